package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.Phase;

/** Whose turn it is, and what has been done in it. */
public final class Turn {
    public Phase phase = Phase.SETUP;
    /** The seat of the active hero. */
    public int active;

    public int actionsUsed;
    public boolean attacked;
    /** Whether the active hero has changed squares in this Hero Phase. */
    public boolean moved;
    /** What is left of a move that stopped beside a door or something to pick up. */
    public int stepsLeft;

    public long adjacentAtStart;
    public boolean encounterDue;
    public int treasuresDrawn;

    public void begin(int seat) {
        active = seat;
        actionsUsed = 0;
        attacked = false;
        moved = false;
        stepsLeft = 0;
        adjacentAtStart = 0;
        encounterDue = true;
        treasuresDrawn = 0;
    }

    void copyFrom(Turn other) {
        phase = other.phase;
        active = other.active;
        actionsUsed = other.actionsUsed;
        attacked = other.attacked;
        moved = other.moved;
        stepsLeft = other.stepsLeft;
        adjacentAtStart = other.adjacentAtStart;
        encounterDue = other.encounterDue;
        treasuresDrawn = other.treasuresDrawn;
    }
}
