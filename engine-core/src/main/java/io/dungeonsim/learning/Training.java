package io.dungeonsim.learning;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.game.Game;
import io.dungeonsim.input.BadInputException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Teaches a bot a game under given rules, by self-play. It is immutable, and gives the same bytes on any machine and
 * any number of threads.
 *
 * <pre>{@code
 * BotFile bot = Training.of(game).effort(0.5).run().bot();
 * }</pre>
 *
 * @param <M> the typed move
 * @param <V> the view
 */
public final class Training<M, V> {
    private static final double LEAST_EFFORT = 0.001;
    private static final double MOST_EFFORT = 10_000;
    private static final int MOST_TEST_GAMES = 10_000_000;
    private static final long POLL_MILLIS = 100;

    final Game<M, V, ?> game;
    BotDesign<M, V> design;
    List<Game<M, V, ?>> variants = List.of();
    double variantShare;
    double effort = 1;
    long seed = 1;
    int threads = Runtime.getRuntime().availableProcessors();
    /** The seeds of the last test, or 0 for the plan's. */
    int testGames;

    private @Nullable Duration timeout;
    private @Nullable BotFile start;
    private boolean fromScratch;
    boolean untested;

    private Training(Game<M, V, ?> game, BotDesign<M, V> design) {
        this.game = game;
        this.design = design;
    }

    /** Trains a {@link Trainable} game from its shipped weights, and any other from its view. */
    public static <M, V> Training<M, V> of(Game<M, V, ?> game) {
        return new Training<>(
                game,
                game.seatsCompete() && !(game.type() instanceof Trainable)
                        ? new SelfPlayDesign<>()
                        : ViewDesign.orOwn(game.type()));
    }

    /**
     * Sets how long to train, as a multiple of the games that take about a minute on two cores. The default is 1.
     *
     * @throws BadInputException if it is not between 0.001 and 10,000
     */
    public Training<M, V> effort(double multiple) {
        if (!(multiple >= LEAST_EFFORT && multiple <= MOST_EFFORT)) {
            throw new BadInputException("the effort must be between 0.001 and 10000, not " + multiple);
        }
        Training<M, V> changed = copy();
        changed.effort = multiple;
        return changed;
    }

    /** Sets the seed from which the first weights and the seeds of all games are drawn. The default is 1. */
    public Training<M, V> seed(long value) {
        Training<M, V> changed = copy();
        changed.seed = value;
        return changed;
    }

    /** Sets the number of threads. The default is one for each core. */
    public Training<M, V> threads(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("training needs a thread, not " + count);
        }
        Training<M, V> changed = copy();
        changed.threads = count;
        return changed;
    }

    /**
     * Sets the number of seeds on which the new bot is tested against the old. By default it grows with the effort.
     *
     * @throws BadInputException if it is not between 1 and 10,000,000
     */
    public Training<M, V> testGames(long count) {
        if (count < 1 || count > MOST_TEST_GAMES) {
            throw new BadInputException("a training is tested on 1 to 10,000,000 games, not " + count);
        }
        Training<M, V> changed = copy();
        changed.testGames = (int) count;
        return changed;
    }

    /** Makes the training fail if one game runs longer than a limit. */
    public Training<M, V> timeout(Duration limit) {
        Training<M, V> changed = copy();
        changed.timeout = limit;
        return changed;
    }

    /**
     * Goes on from a bot.
     *
     * @throws BadInputException if it is another game's, or needs a newer release
     */
    public Training<M, V> from(BotFile bot) {
        Training<M, V> changed = copy();
        changed.design = bot.design(game.type());
        changed.start = bot;
        return changed;
    }

    /** Plays no test games, and returns the last weights even if they are worse. Measure such a bot yourself. */
    public Training<M, V> untested() {
        Training<M, V> changed = copy();
        changed.untested = true;
        return changed;
    }

    /** Starts from random weights, even where the game ships trained ones. */
    public Training<M, V> fromScratch() {
        Training<M, V> changed = copy();
        changed.start = null;
        changed.fromScratch = true;
        return changed;
    }

    /**
     * Plays a share of the practice and test games under other rules of the same game, so that the bot learns them too.
     * Each of the list's entries is as likely as the next.
     */
    public Training<M, V> alsoOn(List<? extends Game<M, V, ?>> others, double share) {
        if (others.stream()
                .anyMatch(other -> !other.type().id().equals(game.type().id()))) {
            throw new IllegalArgumentException("a bot learns one game");
        }
        Training<M, V> changed = copy();
        changed.variants = List.copyOf(others);
        changed.variantShare = others.isEmpty() ? 0 : TrainingPlan.share(share);
        return changed;
    }

    /** Returns the bot that the training begins with. Its weights are random unless it was given or shipped. */
    public BotFile firstBot() {
        BotFile first = start != null || fromScratch ? start : design.shipped().orElse(null);
        return first != null ? first : file(untrained(), 0);
    }

    Model untrained() {
        return Model.untrained(design.plan(), Chance.key(Chance.key(seed, 0), Chance.stream("weights")));
    }

    BotFile file(Model model, long games) {
        return BotFile.of(game.type().id(), game.rules(), design.id(), games, model);
    }

    /** Trains, and tests the new bot against the old. */
    public TrainingResult run() {
        return run(TrainingMonitor.NONE);
    }

    /**
     * As {@link #run()}, with progress and cancelling. Interrupting the thread also cancels.
     *
     * @throws TrainingFailedException if a game crashes or runs out of time
     */
    public TrainingResult run(TrainingMonitor monitor) {
        TrainingRun<M, V> run = new TrainingRun<>(this);
        // On a thread of its own, so that even a game that never ends can be cancelled.
        FutureTask<TrainingResult> task = new FutureTask<>(run::train);
        Workers.newThread(task).start();
        try {
            while (!monitor.isCancelled()) {
                TrainingResult result = poll(task);
                run.report(monitor);
                if (result != null) {
                    return result;
                }
                if (timeout != null) {
                    run.workers.requireWithin(timeout);
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } finally {
            run.stop();
        }
        return run.bestSoFar();
    }

    private static @Nullable TrainingResult poll(FutureTask<TrainingResult> task) throws InterruptedException {
        try {
            return task.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException running) {
            return null;
        } catch (ExecutionException failed) {
            throw Workers.unwrap(failed);
        }
    }

    private Training<M, V> copy() {
        Training<M, V> copy = new Training<>(game, design);
        copy.variants = variants;
        copy.variantShare = variantShare;
        copy.effort = effort;
        copy.seed = seed;
        copy.threads = threads;
        copy.testGames = testGames;
        copy.timeout = timeout;
        copy.start = start;
        copy.fromScratch = fromScratch;
        copy.untested = untested;
        return copy;
    }
}
