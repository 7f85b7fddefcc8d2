package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.scoundrel.internal.Rulebook;
import io.dungeonsim.scoundrel.internal.ScoundrelState;
import io.dungeonsim.scoundrel.internal.solver.RoomSearch;
import io.dungeonsim.solver.Budget;

/** Plays the solver's winning line. Where there is none, or none is found, it plays on like {@link Greedy}. */
final class Oracle implements Planner {
    private final RoomSearch search;
    private final Budget budget;
    private final Planner fallback;
    private boolean givenUp;

    Oracle(Rulebook rules, Budget budget) {
        this.budget = budget;
        search = new RoomSearch(rules);
        fallback = new Greedy(rules);
    }

    @Override
    public void plan(ScoundrelState state, MoveList moves) {
        givenUp = givenUp || search.solve(state, budget, moves) != Outcome.WON;
        if (givenUp) {
            fallback.plan(state, moves);
        }
    }

    @Override
    public void forget() {
        givenUp = false;
        fallback.forget();
    }
}
