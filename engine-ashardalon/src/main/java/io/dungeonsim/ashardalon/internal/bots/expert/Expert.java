package io.dungeonsim.ashardalon.internal.bots.expert;

import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.internal.AshardalonState;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.IndexStrategy;

/** The {@code expert} strategy, which plays the moves of a {@link Planner}. */
final class Expert implements IndexStrategy<AshardalonMove, AshardalonView> {
    private final Planner planner;

    Expert(Planner planner) {
        this.planner = planner;
    }

    @Override
    public int chooseIndex(Decision<AshardalonMove, AshardalonView> decision, Rng random) {
        int planned = decision.indexOfCode(planner.memory.takeSquare());
        if (planned >= 0) {
            return planned;
        }
        int rank = planner.choose(((AshardalonState) decision.sample(random)).position(), random);
        return decision.indexOfCode(planner.memory.adopt(planner.ranking.code(rank), planner.ranking.square(rank)));
    }

    @Override
    public void forget() {
        planner.forget();
    }
}
