package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.scoundrel.internal.state.ScoundrelState;

/** Counts flees in a row, so that a planner stops fleeing where the rules set no limit. */
final class FleeStreak {
    private int played = -1;
    private int fleesBefore;

    /** Returns whether a flee is legal, leaves enough moves to win, and can still bring up a new room. */
    boolean allowsFlee(ScoundrelState state) {
        return state.canFlee()
                && state.flees() < state.rules().maxFlees()
                && length(state) < state.deck().size() + state.rules().roomSize;
    }

    /** Returns the number of flees since a card was played, as far as earlier calls have seen. */
    int length(ScoundrelState state) {
        if (played != state.played()) {
            played = state.played();
            fleesBefore = state.flees();
        }
        return state.flees() - fleesBefore;
    }

    void forget() {
        played = -1;
    }
}
