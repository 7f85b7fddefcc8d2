package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.game.MoveList;
import io.dungeonsim.scoundrel.internal.state.ScoundrelState;

/** A strategy that plans the moves of at least one whole room at once. */
interface Planner {
    /** Adds the next moves to an empty list. Adds none where every plan is fatal and the room cannot be fled. */
    void plan(ScoundrelState state, MoveList moves);

    /** Drops anything remembered from earlier rooms. */
    void forget();
}
