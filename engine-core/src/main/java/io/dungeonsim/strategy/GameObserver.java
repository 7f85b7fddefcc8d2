package io.dungeonsim.strategy;

import io.dungeonsim.chance.Rng;
import java.util.List;

/**
 * What a strategy also implements to follow a game from its start to its end, and so keep a memory of it.
 *
 * <p>Where seats compete, each seat has its own instance of a strategy, which hears only what that seat sees. After an
 * undo, the game is started again and its events are repeated. A game that crashes or is given up has no end.
 *
 * @param <V> the view
 * @param <E> the event
 */
public interface GameObserver<V, E> {
    /**
     * Starts a game, before its first event. Clear any memory here.
     *
     * @param seats the seats that this instance plays; just one where seats compete
     * @param random chance for this game and these seats, valid during this call
     */
    default void startGame(List<Integer> seats, Rng random) {}

    /** Hears an event of the set-up or of any seat's move. The move may still be in progress. */
    default void hear(E event) {}

    /** Hears how the game ended, by the rules or at the decision limit. */
    default void endGame(Ending<V> ending) {}
}
