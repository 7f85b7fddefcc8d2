package io.dungeonsim.ashardalon.internal.bots.v1;

import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.internal.AshardalonState;
import io.dungeonsim.ashardalon.internal.bots.candidates.BotVersion;
import io.dungeonsim.ashardalon.internal.bots.candidates.CandidateGenerator;
import io.dungeonsim.ashardalon.internal.bots.candidates.Candidates;
import io.dungeonsim.ashardalon.internal.bots.candidates.CardProfiles;
import io.dungeonsim.ashardalon.internal.bots.candidates.Feature;
import io.dungeonsim.ashardalon.internal.bots.candidates.TurnMemory;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.IndexStrategy;

/** Version 1 of {@code greedy}. It takes the candidate with the most {@link Feature} points, with no look-ahead. */
public final class GreedyV1 implements IndexStrategy<AshardalonMove, AshardalonView> {
    private final CandidateGenerator generator;
    private final TurnMemory memory = new TurnMemory();

    public GreedyV1(CompiledRules rules) {
        generator = new CandidateGenerator(rules, new CardProfiles(rules, BotVersion.ONE));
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
