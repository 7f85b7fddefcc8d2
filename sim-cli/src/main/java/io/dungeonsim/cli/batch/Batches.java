package io.dungeonsim.cli.batch;

import io.dungeonsim.app.checkpoint.Checkpoint;
import io.dungeonsim.app.checkpoint.RowLog;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.cli.session.Session;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.GameRow;
import io.dungeonsim.simulation.Monitor;
import io.dungeonsim.simulation.Progress;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.simulation.Tally;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The backend of one command, with what surrounds it: Ctrl-C, the progress bar, the checkpoint and the games' CSV. */
public final class Batches implements Backend, AutoCloseable {
    private final Session session;
    private final Backend backend;
    private final @Nullable Checkpoint checkpoint;
    private final @Nullable GamesCsv gamesCsv;
    private final ProgressDisplay display;
    private boolean sound;

    Batches(Subcommand command, Backend workers, Optional<Path> checkpointFile, Optional<Path> csvFile) {
        session = command.session();
        display = new ProgressDisplay(session);
        session.interrupt().defer();
        checkpoint = checkpointFile.isEmpty()
                ? null
                : Checkpoint.open(
                        checkpointFile.get(), WorkIdentity.of(command), csvFile.isPresent(), workers, session::error);
        backend = checkpoint == null ? workers : checkpoint;
        Optional<RowLog> kept = checkpoint == null ? Optional.empty() : checkpoint.rows();
        gamesCsv = csvFile.isEmpty() ? null : new GamesCsv(csvFile.get(), kept);
    }

    /** Plays one arm with everything wired. The options choose the seeds. */
    public Summary simulate(Arm arm, UnaryOperator<Simulation> options) {
        Simulation simulation = options.apply(Simulation.of(arm))
                .backend(this)
                .onProgress(this::showProgress)
                .cancelWhen(this::isCancelled);
        rows(arm).ifPresent(simulation::onGame);
        return simulation.run();
    }

    /** Returns what takes an arm's games in seed order, if {@code --games-csv} was given. */
    public Optional<Consumer<GameRow>> rows(Arm arm) {
        return gamesCsv == null ? Optional.empty() : Optional.of(gamesCsv.writer(arm));
    }

    /** The same for several arms: each row comes with its arm's label, for a last column {@code arm}. */
    public Optional<BiConsumer<String, GameRow>> labelledRows(Arm arm) {
        return gamesCsv == null ? Optional.empty() : Optional.of(gamesCsv.labelledWriter(arm));
    }

    public void showProgress(Progress progress) {
        display.show(progress);
    }

    /** Returns whether Ctrl-C was pressed. The exit code then becomes 130 by itself. */
    public boolean isCancelled() {
        return session.interrupt().isRequested();
    }

    @Override
    public Tally run(Batch batch, Monitor monitor) {
        sound = false;
        Tally tally = backend.run(batch, monitor);
        sound = true;
        return tally;
    }

    /** Clears the progress bar and completes the files. After an error, an earlier CSV is left as it was. */
    @Override
    public void close() {
        display.close();
        try (Checkpoint saved = checkpoint;
                GamesCsv csv = gamesCsv) {
            if (csv != null && sound) {
                csv.publish();
            }
            if (saved != null && isCancelled() && sound) {
                session.error("interrupted; the same command resumes after " + Figures.count(saved.games(), "game"));
            }
        }
    }
}
