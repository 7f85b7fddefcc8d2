package io.dungeonsim.simulation;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.Metric;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;

/**
 * Something that turns a seed into an outcome and metrics: a strategy playing a game, or a solver. It is immutable and
 * thread-safe, and a seed's result depends on nothing but the seed.
 */
public interface Arm {
    /** Plays seeds on one thread. A worker that throws has crashed that game, and is replaced by a new one. */
    @FunctionalInterface
    interface Worker {
        /** Plays one seed, and sets the result's outcome and every one of its metrics. */
        void play(long seed, Result result);

        /**
         * Releases what the worker holds. It is called after its last game, which may have crashed, and from another
         * thread if that game is stuck.
         */
        default void close() {}
    }

    /** Returns the arm in which a strategy plays a game. */
    static <M, V> Arm of(Game<M, V, ?> game, StrategySpec<M, V> strategy) {
        return EventArm.of(game, strategy);
    }

    /**
     * Rebuilds an arm made by {@link #of} from its definition, with the games and strategies of a class loader.
     *
     * @throws io.dungeonsim.input.BadInputException if it is of another kind, or names what the loader lacks
     */
    static Arm parse(String definition, ClassLoader loader) {
        return GameArm.parse(definition, loader);
    }

    /**
     * Returns all that the results depend on, as text from which another process could rebuild this arm. Its first line
     * names its kind, which is {@code game} for {@link #of}.
     */
    String definition();

    /** Returns the metrics in the order of {@link Result#metrics()}. Output lists {@code decisions} first. */
    List<Metric> metrics();

    /** Returns the name of the metric that ranks games with the same outcome; higher is better. */
    String scoreMetric();

    /** Returns a new worker. A {@link io.dungeonsim.input.BadInputException} from here stops the whole batch. */
    Worker newWorker();
}
