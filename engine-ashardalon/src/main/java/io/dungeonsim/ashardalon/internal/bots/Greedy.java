package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.internal.AshardalonState;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.IndexStrategy;

/** The {@code greedy} strategy. It takes the candidate with the most {@link Feature} points, with no look-ahead. */
final class Greedy implements IndexStrategy<AshardalonMove, AshardalonView> {
    private final CandidateGenerator generator;
    private final TurnMemory memory = new TurnMemory();

    Greedy(CompiledRules rules) {
        generator = new CandidateGenerator(rules);
    }

    @Override
    public int chooseIndex(Decision<AshardalonMove, AshardalonView> decision, Rng random) {
        int planned = decision.indexOfCode(memory.takeSquare());
        if (planned >= 0) {
            return planned;
        }
        Candidates candidates = generator.of(((AshardalonState) decision.sample(random)).position(), memory);
        return decision.indexOfCode(memory.adopt(candidates, candidates.best()));
    }

    @Override
    public void forget() {
        memory.forget();
    }
}
