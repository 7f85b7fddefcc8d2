package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.scoundrel.internal.ScoundrelState;

/** Stops a planner from fleeing for ever where the rules would let it. */
final class FleeStreak {
    private int played = -1;
    private int fleesBefore;

    /** Returns whether the room can be fled with moves to spare, and flees in a row have not yet shown every room that they can. */
    boolean allowsFlee(ScoundrelState state) {
        return state.canFlee()
                && state.flees() < state.rules().mostFlees()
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
