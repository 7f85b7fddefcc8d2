package io.dungeonsim.ashardalon.internal.bots.v1;

import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.internal.bots.candidates.CandidateGenerator;
import io.dungeonsim.ashardalon.internal.bots.candidates.Candidates;
import io.dungeonsim.ashardalon.internal.bots.candidates.SparseRows;
import io.dungeonsim.ashardalon.internal.bots.candidates.TurnMemory;
import io.dungeonsim.ashardalon.internal.goals.Goals;
import io.dungeonsim.ashardalon.internal.state.Position;
import java.util.Arrays;

/** Scores candidate moves with the policy network, and values positions with the value network. */
final class NetworkEvaluator {
    /** The most that a lost game earns, for its progress. It keeps the bot trying in a hopeless game. */
    private static final float LOSS_REWARD = 0.25f;

    /** Scales the greedy points up, so that training starts from sound play. */
    private static final float POINTS_SCALE = 2;

    private final Weights weights;
    private final CandidateGenerator generator;
    private final PositionEncoder encoder;
    private final float[] shared = new float[Network.UNITS];
    private final float[] sums = new float[Network.UNITS];
    private float[] scores = new float[64];

    NetworkEvaluator(CandidateGenerator generator, Weights weights) {
        this.weights = weights;
        this.generator = generator;
        encoder = new PositionEncoder(generator);
    }

    /** Lists and scores the candidates of the pending decision. The next call overwrites them. */
    Candidates evaluate(Position position, TurnMemory memory) {
        Candidates candidates = generator.of(position, memory);
        if (scores.length < candidates.size()) {
            scores = new float[2 * candidates.size()];
        }
        // The networks were trained on single dungeons, so they are not used in the shop.
        boolean learnt = candidates.size() > 1 && position.turn.phase() != Phase.SHOP;
        if (learnt) {
            SparseRows encoded = encoder.encode();
            Arrays.fill(shared, 0);
            weights.policy().feed(encoded, 0, shared);
        }
        for (int candidate = 0; candidate < candidates.size(); candidate++) {
            scores[candidate] = POINTS_SCALE * candidates.points(candidate);
            if (learnt) {
                System.arraycopy(shared, 0, sums, 0, sums.length);
                weights.policy().feed(candidates.rows(), candidate, sums);
                scores[candidate] += weights.policy().output(sums);
            }
        }
        return candidates;
    }

    /** Returns a candidate's score. */
    float score(int candidate) {
        return scores[candidate];
    }

    /** Returns the first candidate with the best score. */
    int best(Candidates candidates) {
        int best = 0;
        for (int candidate = 1; candidate < candidates.size(); candidate++) {
            best = scores[candidate] > scores[best] ? candidate : best;
        }
        return best;
    }

    /** Returns the likely {@link #reward} of a position in the middle of a dungeon. */
    float value(Position position) {
        generator.situation().update(position);
        Arrays.fill(sums, 0);
        weights.value().feed(encoder.encode(), 0, sums);
        return sigmoid(weights.value().output(sums));
    }

    /** Turns log-odds into a chance. */
    static float sigmoid(float logOdds) {
        return (float) (1 / (1 + StrictMath.exp(-logOdds)));
    }

    /** Returns what a game that has ended is worth, from 0 to 1. */
    static float reward(Position position) {
        return position.isOver() && position.won() ? 1 : LOSS_REWARD * (float) Goals.progress(position);
    }
}
