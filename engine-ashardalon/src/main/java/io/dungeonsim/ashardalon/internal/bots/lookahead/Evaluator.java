package io.dungeonsim.ashardalon.internal.bots.lookahead;

import io.dungeonsim.ashardalon.internal.state.Position;

/** Values the positions at which a {@link MoveSearch} stops. More is better. */
public interface Evaluator {
    /**
     * Values a position that is between two steps of a phase.
     *
     * @param finished whether to assume that the active hero takes no more actions
     * @param unseenItems the items that the party has gained, but that were taken out of the position unseen
     */
    float value(Position position, boolean finished, int unseenItems);

    /** Values a position that has just left a dungeon, which it may spoil. */
    float ending(Position position, boolean won);
}
