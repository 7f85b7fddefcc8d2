package io.dungeonsim.strategy;

import io.dungeonsim.chance.Rng;

/**
 * Chooses moves from what a player may know.
 *
 * <p>To keep games reproducible, a strategy takes all its chance from the generator that it is handed, is budgeted in
 * iterations and never in time, uses {@link StrictMath}, and carries nothing from one game to the next.
 *
 * <p>To hear events and the end of each game, also implement {@link GameObserver}. To release a file or a process, also
 * implement {@link AutoCloseable}. An instance is closed once, after its last game or a crash. If it is stuck in a game,
 * another thread closes it.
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
     * strategy's last choice, as after a mistake, an undo, or a move by another strategy in the same party. An
     * opponent's move is no reason.
     */
    default void forget() {}
}
