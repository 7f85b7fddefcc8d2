package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.scoundrel.internal.solver.RoomSearch;
import io.dungeonsim.scoundrel.internal.state.CompiledRules;
import io.dungeonsim.scoundrel.internal.state.ScoundrelState;
import io.dungeonsim.solver.Budget;

/** The {@code oracle} strategy. It plays the solver's winning line, or like {@link Greedy} if none is found. */
final class Oracle implements Planner {
    private final RoomSearch search;
    private final Budget budget;
    private final Planner fallback;
    private boolean givenUp;

    Oracle(CompiledRules rules, Budget budget) {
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
