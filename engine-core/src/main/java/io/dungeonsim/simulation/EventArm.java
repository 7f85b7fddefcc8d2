package io.dungeonsim.simulation;

import io.dungeonsim.game.Game;
import io.dungeonsim.strategy.StrategySpec;
import java.util.function.Consumer;

/**
 * An arm in which a strategy plays a game, so that its events can be searched and counted. Its last metric is {@code
 * decisions}, which its workers write into the last slot of a result, however many slots there are.
 *
 * @param <M> the typed move
 * @param <V> the view
 */
public interface EventArm<M, V> extends Arm {
    /**
     * Returns the arm in which a strategy plays each seed from the start.
     *
     * @throws io.dungeonsim.input.BadInputException if the strategy names a seat that the game does not have
     */
    static <M, V> EventArm<M, V> of(Game<M, V, ?> game, StrategySpec<M, V> strategy) {
        strategy.requireSeatsOf(game);
        return new GameArm<>(game, strategy);
    }

    /** Returns the game. */
    Game<M, V, ?> game();

    /** Returns who plays. */
    StrategySpec<M, V> strategy();

    /** Returns a new worker that passes every event of each game to a listener, from the set-up on. */
    Worker newWorker(Consumer<Object> events);
}
