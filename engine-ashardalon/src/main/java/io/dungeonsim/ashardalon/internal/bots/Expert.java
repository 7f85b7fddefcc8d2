package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.internal.AshardalonState;
import io.dungeonsim.ashardalon.internal.content.Box;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tally;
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

    Expert(Box box, Weights weights, int worlds) {
        CardProfiles profiles = new CardProfiles(box);
        evaluator = new NetworkEvaluator(new CandidateGenerator(box, profiles), weights);
        rollouts = new RolloutSearch(box, new NetworkEvaluator(new CandidateGenerator(box, profiles), weights), worlds);
    }

    @Override
    public int chooseIndex(Decision<AshardalonMove, AshardalonView> decision, Rng random) {
        int planned = decision.indexOfCode(memory.takeSquare());
        if (planned >= 0) {
            return planned;
        }
        Table sample = ((AshardalonState) decision.sample(random)).table();
        Candidates candidates = evaluator.evaluate(sample, memory);
        int candidate = isIdling(sample) ? candidates.best() : rollouts.choose(sample, candidates, evaluator, random);
        return decision.indexOfCode(memory.adopt(candidates, candidate));
    }

    // If waiting is safe, a short look-ahead puts off every risk forever. The greedy choice does not.
    private boolean isIdling(Table table) {
        int done = table.counted(Tally.TILES) + table.counted(Tally.DAMAGE_DEALT);
        if (done != progress) {
            progress = done;
            turnOfLastProgress = table.counted(Tally.TURNS);
        }
        return table.counted(Tally.TURNS) - turnOfLastProgress >= IDLE_ROUNDS * table.seats();
    }

    @Override
    public void forget() {
        memory.forget();
        progress = -1;
    }
}
