package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.scoundrel.internal.ScoundrelState;

/** Decides a whole room at once. */
public interface Planner {
    /** The plan that flees. */
    long FLEE = 0;

    /** The answer where every plan is fatal and the room cannot be fled. */
    long DOOMED = -1;

    /** Returns {@link #FLEE}, {@link #DOOMED}, or the moves for the rest of the room, a byte each, the first lowest. */
    long plan(ScoundrelState state);

    /** Drops anything remembered from earlier rooms. */
    default void forget() {}
}
