package io.dungeonsim.game;

import java.util.List;

/**
 * A game's views as a fixed row of numbers, and its moves as a fixed set of actions, for reinforcement learning. The
 * names depend only on the rules. It is immutable and thread-safe.
 *
 * @param <M> the typed move
 * @param <V> the view
 */
public interface Encoding<M, V> {
    /** What {@link #action} returns for a move that has no action of its own. The environment finds it one. */
    int NO_ACTION = -1;

    /** Returns the name of each number of an observation. */
    List<String> observationNames();

    /** Writes a view's numbers from index 0, into an array that holds zeros. */
    void observe(V view, float[] values);

    /** Returns the name of each action. */
    List<String> actionNames();

    /** Returns the action of a legal move, or {@link #NO_ACTION}. */
    int action(V view, M move);

    /**
     * Does what {@link #observe} and {@link #action} would, straight from a state, where building the view costs too
     * much. It must give the same numbers, so test it against them. It is asked only if {@link #coversEveryMove()}.
     *
     * @param actions an empty list, which gets the action of each legal move
     * @return false, with nothing written, if the view must be used
     */
    default boolean encodeState(State<M, V, ?> state, MoveList legal, float[] values, MoveList actions) {
        return false;
    }

    /** Returns whether every legal move always has an action that no other shares, so that none need be spare. */
    default boolean coversEveryMove() {
        return false;
    }
}
