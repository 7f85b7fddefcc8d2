package io.dungeonsim.ashardalon.internal.bots.v1;

import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.internal.AshardalonState;
import io.dungeonsim.ashardalon.internal.bots.candidates.BotVersion;
import io.dungeonsim.ashardalon.internal.bots.candidates.CandidateGenerator;
import io.dungeonsim.ashardalon.internal.bots.candidates.Candidates;
import io.dungeonsim.ashardalon.internal.bots.candidates.CardProfiles;
import io.dungeonsim.ashardalon.internal.bots.candidates.IdleWatch;
import io.dungeonsim.ashardalon.internal.bots.candidates.TurnMemory;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.IndexStrategy;

/** Version 1 of {@code expert}. It scores candidates with networks, and checks close calls by rollouts. */
public final class ExpertV1 implements IndexStrategy<AshardalonMove, AshardalonView> {
    private static final int IDLE_ROUNDS = 6;

    private final NetworkEvaluator evaluator;
    private final RolloutSearch rollouts;
    private final TurnMemory memory = new TurnMemory();
    private final IdleWatch idle = new IdleWatch();

    public ExpertV1(CompiledRules rules, int worlds) {
        Weights weights = Weights.trained();
        CardProfiles profiles = new CardProfiles(rules, BotVersion.ONE);
        evaluator = new NetworkEvaluator(new CandidateGenerator(rules, profiles), weights);
        rollouts = new RolloutSearch(
                rules, new NetworkEvaluator(new CandidateGenerator(rules, profiles), weights), worlds);
    }

    @Override
    public int chooseIndex(Decision<AshardalonMove, AshardalonView> decision, Rng random) {
        int planned = decision.indexOfCode(memory.takeSquare());
        if (planned >= 0) {
            return planned;
        }
        Position sample = ((AshardalonState) decision.sample(random)).position();
        Candidates candidates = evaluator.evaluate(sample, memory);
        int candidate = idle.idleRounds(sample) >= IDLE_ROUNDS
                ? candidates.best()
                : rollouts.choose(sample, candidates, evaluator, random);
        return decision.indexOfCode(memory.adopt(candidates, candidate));
    }

    @Override
    public void forget() {
        memory.forget();
        idle.forget();
    }
}
