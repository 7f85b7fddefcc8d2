package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.internal.cards.Card;

/** Whose turn it is, and what has been done in it. */
public final class Turn {
    private Phase phase = Phase.SETUP;
    private int active;
    private int actionsUsed;
    private boolean attacked;
    private boolean moved;
    private int stepsLeft;
    private long adjacentAtStart;
    private boolean encounterDue;
    private int treasuresDrawn;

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

    public Phase phase() {
        return phase;
    }

    void enter(Phase newPhase) {
        phase = newPhase;
    }

    /** Returns the seat of the active hero. */
    public int active() {
        return active;
    }

    public int actionsUsed() {
        return actionsUsed;
    }

    public boolean attacked() {
        return attacked;
    }

    /** Spends an action, which also ends a paused move. What is free spends nothing. */
    public void pay(Card.Cost cost) {
        if (cost != Card.Cost.FREE) {
            actionsUsed++;
            attacked |= cost == Card.Cost.ATTACK;
            stepsLeft = 0;
        }
    }

    /** Returns whether the active hero has changed squares in this Hero Phase. */
    public boolean moved() {
        return moved;
    }

    public void noteMoved(int figure) {
        moved |= figure == active && phase == Phase.HERO;
    }

    /** Returns what is left of a move that paused beside a door or something to pick up. */
    public int stepsLeft() {
        return stepsLeft;
    }

    public void setStepsLeft(int steps) {
        stepsLeft = steps;
    }

    /** Returns the enemies that were beside the active hero as the Hero Phase began. */
    public long adjacentAtStart() {
        return adjacentAtStart;
    }

    public void noteAdjacentAtStart(long enemies) {
        adjacentAtStart = enemies;
    }

    public boolean encounterDue() {
        return encounterDue;
    }

    public void setEncounterDue(boolean due) {
        encounterDue = due;
    }

    /** Returns whether a kill still earns a treasure in this turn, and counts it if so. */
    public boolean claimTreasure(int limit) {
        boolean earned = treasuresDrawn < limit;
        treasuresDrawn += earned ? 1 : 0;
        return earned;
    }
}
