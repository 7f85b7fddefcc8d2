package io.dungeonsim.simulation;

import io.dungeonsim.game.Game;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.statistics.internal.StoppingSchedule;
import io.dungeonsim.strategy.Strategy;
import io.dungeonsim.strategy.StrategySpec;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays a range of seeds and sums them up. The result is the same on any number of threads.
 *
 * <pre>{@code
 * Summary summary = Simulation.of(game, strategy).seeds(1, 100_000).run();
 * }</pre>
 *
 * <p>This is a builder: each option changes it and returns it. Callbacks come on the thread that calls {@link #run()}.
 */
public final class Simulation {
    private final Arm arm;
    private long firstSeed = 1;
    private long games;
    private boolean gamesGiven;
    private double margin;
    private @Nullable Duration timeout;
    private Backend backend = Backend.threads();
    private @Nullable Consumer<? super Progress> progress;
    private @Nullable Consumer<? super GameRow> rows;
    private @Nullable BooleanSupplier cancelled;

    private Simulation(Arm arm, long games) {
        this.arm = arm;
        this.games = games;
    }

    /** Starts a simulation of a declared strategy, by default of its usual number of games from the seed 1. */
    public static <M, V> Simulation of(Game<M, V, ?> game, StrategySpec<M, V> strategy) {
        return new Simulation(Arm.of(game, strategy), strategy.type().defaultGames());
    }

    /** Starts a simulation of a strategy that keeps no state, since all threads share it. */
    public static <M, V> Simulation of(Game<M, V, ?> game, Strategy<M, V> stateless) {
        return of(game, StrategySpec.of(stateless));
    }

    /** Starts a simulation of any arm, by default of 10,000 games from the seed 1. */
    public static Simulation of(Arm arm) {
        return new Simulation(arm, 10_000);
    }

    /**
     * Plays the seeds from {@code first} to {@code first + count - 1}.
     *
     * @throws BadInputException if the count is below 1, or the last seed does not fit a long
     */
    public Simulation seeds(long first, long count) {
        Batch.checkSeeds(first, count);
        firstSeed = first;
        games = count;
        gamesGiven = true;
        return this;
    }

    /** Starts at a seed, leaving the number of games as it is. */
    public Simulation firstSeed(long first) {
        firstSeed = first;
        return this;
    }

    /**
     * Plays until the win rate's interval has at most this {@link io.dungeonsim.statistics.Estimate#margin() margin},
     * such as 0.005. It stops only at fixed block boundaries. A count given to {@link #seeds} is then the most to play.
     *
     * @throws BadInputException unless the margin is from 0.001% to 50%
     */
    public Simulation precision(double margin) {
        this.margin = StoppingSchedule.checkMargin(margin);
        return this;
    }

    /**
     * Counts a game that takes longer than this as crashed, with the cause {@value Batch#TIMEOUT}, and goes on. By
     * default there is no limit. {@link Batch#withTimeout} says what becomes of the game's thread.
     */
    public Simulation timeout(Duration limit) {
        timeout = limit;
        return this;
    }

    /** Plays on a number of threads; the default is one for each processor. */
    public Simulation threads(int count) {
        return backend(Backend.threads(count));
    }

    /** Hands the work to a backend in place of local threads. */
    public Simulation backend(Backend backend) {
        this.backend = backend;
        return this;
    }

    /** Reports progress several times a second. */
    public Simulation onProgress(Consumer<? super Progress> listener) {
        progress = listener;
        return this;
    }

    /** Hands over each game in seed order while the run goes on. A slow listener holds the workers back. */
    public Simulation onGame(Consumer<? super GameRow> listener) {
        rows = listener;
        return this;
    }

    /** Stops early once a test holds, as interrupting the calling thread does. The summary is then partial. */
    public Simulation cancelWhen(BooleanSupplier test) {
        cancelled = test;
        return this;
    }

    /** Plays the games. One that throws counts as crashed, and the rest go on. */
    public Summary run() {
        long most = margin > 0 && !gamesGiven ? StoppingSchedule.seedsFrom(firstSeed) : games;
        Batch plain = Batch.of(List.of(arm), firstSeed, most);
        Batch limited = timeout == null ? plain : plain.withTimeout(timeout);
        Batch whole = rows == null ? limited : limited.withRows();
        Tally tally = Tally.empty(whole);
        while (tally.games() < most) {
            long played = tally.games();
            double reached = tally.summary(0, false).winRate().margin();
            if (margin > 0 && played > 0 && reached <= margin) {
                break;
            }
            Batch block =
                    margin > 0 ? whole.withSeeds(firstSeed + played, StoppingSchedule.nextBlock(played, most)) : whole;
            long total = margin > 0 ? StoppingSchedule.gamesToShrink(reached, margin, played, most) : most;
            Tally more = backend.run(block, new Listeners(played, total));
            tally = tally.merge(more);
            if (!block.isDoneBy(more)) {
                return tally.summary(0, true);
            }
        }
        return tally.summary(0, false);
    }

    private final class Listeners implements Monitor {
        private final long before;
        private final long total;

        Listeners(long before, long total) {
            this.before = before;
            this.total = total;
        }

        @Override
        public void progress(Tally soFar) {
            if (progress != null) {
                progress.accept(new Progress(before + soFar.games(), total));
            }
        }

        @Override
        public void row(GameRow row) {
            if (rows != null) {
                rows.accept(row);
            }
        }

        @Override
        public boolean isCancelled() {
            return cancelled != null && cancelled.getAsBoolean();
        }
    }
}
