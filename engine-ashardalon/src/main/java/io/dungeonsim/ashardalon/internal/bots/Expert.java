package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.internal.AshardalonState;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.GameMetric;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.IndexStrategy;

/** The {@code expert} strategy. It scores candidates with networks, and checks close calls by rollouts. */
final class Expert implements IndexStrategy<AshardalonMove, AshardalonView> {
    private static final int IDLE_ROUNDS = 6;

    private final NetworkEvaluator evaluator;
    private final RolloutSearch rollouts;
    private final TurnMemory memory = new TurnMemory();

    // The tiles laid plus the damage dealt, and the turn in which that last grew.
    private int progress = -1;
    private int turnOfLastProgress;

    Expert(CompiledRules rules, Weights weights, int worlds) {
        CardProfiles profiles = new CardProfiles(rules);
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
        int candidate = isIdling(sample) ? candidates.best() : rollouts.choose(sample, candidates, evaluator, random);
        return decision.indexOfCode(memory.adopt(candidates, candidate));
    }

    // If waiting is safe, a short look-ahead puts off every risk forever. The greedy choice does not.
    private boolean isIdling(Position position) {
        int done = position.counted(GameMetric.TILES) + position.counted(GameMetric.DAMAGE_DEALT);
        if (done != progress) {
            progress = done;
            turnOfLastProgress = position.counted(GameMetric.TURNS);
        }
        return position.counted(GameMetric.TURNS) - turnOfLastProgress >= IDLE_ROUNDS * position.seats();
    }

    @Override
    public void forget() {
        memory.forget();
        progress = -1;
    }
}
