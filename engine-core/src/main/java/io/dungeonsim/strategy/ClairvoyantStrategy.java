package io.dungeonsim.strategy;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.State;

/**
 * A strategy that sees hidden cards and future chance. Its win rate is a ceiling, not a player's, and every output
 * labels it so.
 *
 * @param <M> the typed move
 * @param <V> the view
 */
@FunctionalInterface
public interface ClairvoyantStrategy<M, V> {
    /** Returns the index of one of the decision's moves, given a copy of the true state that it may change. */
    int chooseIndex(Decision<M, V> decision, State<M, V, ?> truth, Rng random);

    /** Drops any plan or memory; see {@link Strategy#forget()}. */
    default void forget() {}
}
