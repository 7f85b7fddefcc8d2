package io.dungeonsim.app.jobs;

import io.dungeonsim.app.batch.BatchRequest;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.control.CommandFailedException;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.game.Game;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.learning.BotFile;
import io.dungeonsim.learning.Training;
import io.dungeonsim.learning.TrainingFailedException;
import io.dungeonsim.learning.TrainingMonitor;
import io.dungeonsim.learning.TrainingResult;
import io.dungeonsim.simulation.Progress;
import io.dungeonsim.strategy.StrategySpec;
import java.util.Optional;

/**
 * Runs a job's trainings.
 *
 * @param effort a multiple of the games that take about a minute on two cores
 * @param threads how many of this machine's threads to use
 */
public record BotTrainer(double effort, int threads) {
    private static final int PROGRESS_LINES = 5;

    /** Prepares a training, which checks the effort. */
    <M, V> Training<M, V> prepare(Game<M, V, ?> game, BatchRequest batch) {
        Training<M, V> training =
                Training.of(game).effort(effort).seed(batch.seed()).threads(threads);
        return batch.timeout().map(training::timeout).orElse(training);
    }

    /** Returns the bot that the user chose to start from, if any. A strategy that does not learn is refused. */
    static Optional<BotFile> chosenBot(Setup<?, ?, ?> setup) {
        StrategySpec<?, ?> chosen = setup.strategy().unseated();
        // Filling some seats leaves the standard strategy in the others, which the user did not choose.
        boolean seatsOnly = !chosen.label().equals(setup.strategy().label())
                && chosen.type().equals(setup.catalog().standard(setup.type()).type());
        if (!setup.hasChosenStrategy() || seatsOnly) {
            return Optional.empty();
        }
        return Optional.of(BotFile.playedBy(chosen)
                .orElseThrow(() -> new BadInputException(
                        chosen + " cannot be trained; leave out --strategy, or name a .bot file to go on from")));
    }

    /** Trains with a progress bar and, if asked, a few lines that say how the practice games are going. */
    static TrainingResult run(Training<?, ?> training, JobMonitor monitor, boolean withLines) {
        monitor.gamesStarted();
        try {
            return training.run(new Reporter(monitor, withLines));
        } catch (TrainingFailedException failed) {
            StackTraceElement[] where = failed.getCause() == null
                    ? new StackTraceElement[0]
                    : failed.getCause().getStackTrace();
            throw new CommandFailedException(
                    failed.getMessage() + (where.length == 0 ? "" : ", at " + where[0]), failed);
        } finally {
            monitor.gamesEnded();
        }
    }

    private static final class Reporter implements TrainingMonitor {
        private final JobMonitor monitor;
        private int lines;

        Reporter(JobMonitor monitor, boolean withLines) {
            this.monitor = monitor;
            lines = withLines ? 0 : PROGRESS_LINES;
        }

        @Override
        public void progress(double done, long games, double winRate) {
            if (games > 0) {
                monitor.progress(new Progress(games, (long) (games / done)));
            }
            int due = Math.min(PROGRESS_LINES - 1, (int) (done * PROGRESS_LINES));
            if (due > lines) {
                lines = due;
                monitor.inform(Figures.percent(done, 0) + " done: " + Figures.count(games, "practice game")
                        + ", lately winning " + Figures.percent(winRate));
            }
        }

        @Override
        public boolean isCancelled() {
            return monitor.isCancelled();
        }
    }
}
