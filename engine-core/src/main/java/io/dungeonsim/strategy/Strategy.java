package io.dungeonsim.strategy;

import io.dungeonsim.chance.Rng;

/**
 * Chooses moves from what a player may know.
 *
 * <p>To keep games reproducible, a strategy takes all its chance from the generator that it is handed, is budgeted in
 * iterations and never in time, uses {@link StrictMath}, and carries nothing from one game to the next.
 *
 * @param <M> the typed move
 * @param <V> the view
 */
@FunctionalInterface
public interface Strategy<M, V> {
    /** Returns one of the decision's moves. The decision is valid only during this call. */
    M choose(Decision<M, V> decision, Rng random);

    /** Returns the index of the chosen move. This is what a {@link Bot} calls. */
    default int chooseIndex(Decision<M, V> decision, Rng random) {
        return decision.indexOf(choose(decision, random));
    }

    /**
     * Drops any plan or memory. It is called before each game, and whenever the next decision does not follow from the
     * strategy's last choice, as after a mistake or an undo.
     */
    default void forget() {}
}
