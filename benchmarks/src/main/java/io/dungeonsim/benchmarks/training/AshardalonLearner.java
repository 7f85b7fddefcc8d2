package io.dungeonsim.benchmarks.training;

import io.dungeonsim.ashardalon.internal.bots.Candidates;
import io.dungeonsim.ashardalon.internal.bots.Network;
import io.dungeonsim.ashardalon.internal.bots.NetworkEvaluator;
import io.dungeonsim.ashardalon.internal.bots.PositionEncoder;
import io.dungeonsim.ashardalon.internal.bots.SparseRows;
import io.dungeonsim.ashardalon.internal.bots.Weights;
import io.dungeonsim.chance.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Trains Ashardalon's two networks by the actor-critic method. The policy picks candidates by the softmax of its
 * scores, and moves toward those that did better than the value network expected. The value network learns
 * lambda-returns, taken turn by turn.
 */
final class AshardalonLearner {
    private static final float LAMBDA = 0.7f;
    private static final float FIRST_ENTROPY_BONUS = 0.002f;
    private static final float DIFFICULTY_RATE = 0.003f;
    private static final float NEGLIGIBLE = 0.003f;

    /** A learnt offset, in log-odds, for how easy one set of rules is before its goal is found. It is not shipped. */
    static final class Difficulty {
        private float offset;
    }

    /**
     * A decision of the game under way.
     *
     * @param row the row of its position; its candidates' rows follow
     */
    // Steps are never compared.
    @SuppressWarnings("ArrayRecordComponent")
    private record Step(int row, float[] chances, int chosen, int turn, boolean searching) {}

    private final Rng random;
    private final Weights weights = new Weights(new Network(), new Network());
    private final Adam policy;
    private final Adam value;
    private final SparseRows rows = new SparseRows();
    private final List<Step> steps = new ArrayList<>();
    private final float[] shared = new float[Network.UNITS];
    private final float[] sums = new float[Network.UNITS];
    private final float[] unitGradients = new float[Network.UNITS];
    private final float[] sharedGradients = new float[Network.UNITS];

    AshardalonLearner(Rng random) {
        this.random = random;
        policy = new Adam(weights.policy(), random);
        value = new Adam(weights.value(), random);
    }

    Weights weights() {
        return weights;
    }

    /** Draws one of the candidates that the evaluator has just scored, and remembers the decision. */
    int choose(NetworkEvaluator evaluator, Candidates candidates, int turn) {
        float[] chances = new float[candidates.size()];
        float top = evaluator.score(evaluator.best(candidates));
        float total = 0;
        for (int candidate = 0; candidate < chances.length; candidate++) {
            chances[candidate] = (float) StrictMath.exp(evaluator.score(candidate) - top);
            total += chances[candidate];
        }
        int row = rows.size();
        keep(evaluator.position(), 0);
        double draw = random.nextDouble();
        int chosen = 0;
        for (int candidate = 0; candidate < chances.length; candidate++) {
            keep(candidates.rows(), candidate);
            chances[candidate] /= total;
            chosen = draw >= 0 ? candidate : chosen;
            draw -= chances[candidate];
        }
        steps.add(new Step(row, chances, chosen, turn, evaluator.isSearching()));
        return chosen;
    }

    private void keep(SparseRows from, int row) {
        rows.startRow();
        for (int entry = from.start(row); entry < from.end(row); entry++) {
            rows.add(from.input(entry), from.value(entry));
        }
    }

    /** Gathers the gradients of a finished game, given the share of training that is left. */
    void learn(float reward, Difficulty difficulty, float left) {
        float outcome = reward;
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step step = steps.get(i);
            Arrays.fill(sums, 0);
            weights.value().feed(rows, step.row, sums);
            float expected =
                    NetworkEvaluator.sigmoid(weights.value().output(sums) + (step.searching ? difficulty.offset : 0));
            float error = outcome - expected;
            value.backpropagateOutput(sums, error, unitGradients);
            value.backpropagateInputs(rows, step.row, unitGradients);
            difficulty.offset += step.searching ? DIFFICULTY_RATE * error : 0;
            reinforce(step, error, FIRST_ENTROPY_BONUS * (0.25f + 0.75f * left));
            if (i > 0 && steps.get(i - 1).turn != step.turn) {
                outcome = expected + LAMBDA * error;
            }
        }
        steps.clear();
        rows.clear();
    }

    private void reinforce(Step step, float advantage, float entropyBonus) {
        if (step.chances[step.chosen] > 1 - NEGLIGIBLE) {
            return;
        }
        float[] logs = new float[step.chances.length];
        float entropy = 0;
        for (int candidate = 0; candidate < logs.length; candidate++) {
            logs[candidate] =
                    step.chances[candidate] < NEGLIGIBLE ? 0 : (float) StrictMath.log(step.chances[candidate]);
            entropy -= step.chances[candidate] * logs[candidate];
        }
        Arrays.fill(shared, 0);
        Arrays.fill(sharedGradients, 0);
        weights.policy().feed(rows, step.row, shared);
        for (int candidate = 0; candidate < logs.length; candidate++) {
            float chance = step.chances[candidate];
            if (candidate == step.chosen || chance >= NEGLIGIBLE) {
                float outputGradient = advantage * ((candidate == step.chosen ? 1 : 0) - chance)
                        - entropyBonus * chance * (logs[candidate] + entropy);
                System.arraycopy(shared, 0, sums, 0, sums.length);
                weights.policy().feed(rows, step.row + 1 + candidate, sums);
                policy.backpropagateOutput(sums, outputGradient, unitGradients);
                policy.backpropagateInputs(rows, step.row + 1 + candidate, unitGradients);
                for (int unit = 1; unit < unitGradients.length; unit++) {
                    sharedGradients[unit] += unitGradients[unit];
                }
            }
        }
        policy.backpropagateInputs(rows, step.row, sharedGradients);
    }

    /** Applies the gradients gathered since the last step. */
    void step(float rate) {
        policy.step(rate);
        value.step(rate);
    }

    /** Gathers one network's gradients, and follows them with Adam. */
    private static final class Adam {
        private static final float BETA1 = 0.9f;
        private static final float BETA2 = 0.998f;

        private final float[][] weights;
        private final float[][] gradients = new float[PositionEncoder.INPUTS + 1][Network.UNITS];
        private final float[][] means = new float[PositionEncoder.INPUTS + 1][Network.UNITS];
        private final float[][] squares = new float[PositionEncoder.INPUTS + 1][Network.UNITS];
        private float beta2Power = 1;

        Adam(Network network, Rng random) {
            weights = network.weights;
            for (int input = 0; input < weights.length; input++) {
                for (int unit = 1; unit < Network.UNITS; unit++) {
                    weights[input][unit] =
                            (float) (random.nextDouble() - 0.5) * (input == PositionEncoder.INPUTS ? 0.1f : 0.5f);
                }
            }
        }

        /** Given the gradient of the output, writes the gradient of each unit's sum. */
        void backpropagateOutput(float[] sums, float outputGradient, float[] unitGradients) {
            float[] line = weights[PositionEncoder.INPUTS];
            float[] gradient = gradients[PositionEncoder.INPUTS];
            unitGradients[0] = outputGradient;
            for (int unit = 1; unit < Network.UNITS; unit++) {
                float slope = outputGradient + outputGradient * Math.copySign(1, sums[unit]);
                gradient[unit] += slope * sums[unit];
                unitGradients[unit] = slope * line[unit];
            }
        }

        void backpropagateInputs(SparseRows rows, int row, float[] unitGradients) {
            for (int entry = rows.start(row), end = rows.end(row); entry < end; entry++) {
                float[] gradient = gradients[rows.input(entry)];
                float input = rows.value(entry);
                for (int unit = 0; unit < Network.UNITS; unit++) {
                    gradient[unit] += input * unitGradients[unit];
                }
            }
        }

        void step(float rate) {
            beta2Power *= BETA2;
            for (int input = 0; input < weights.length; input++) {
                for (int unit = 0; unit < Network.UNITS; unit++) {
                    float gradient = gradients[input][unit];
                    gradients[input][unit] = 0;
                    means[input][unit] += (1 - BETA1) * (gradient - means[input][unit]);
                    squares[input][unit] += (1 - BETA2) * (gradient * gradient - squares[input][unit]);
                    float size = (float) Math.sqrt(squares[input][unit] / (1 - beta2Power)) + 1e-4f;
                    // The linear unit's weights must move by whole points, and the output row's only by fractions.
                    float pace = unit == 0 ? 4 : input == PositionEncoder.INPUTS ? 0.5f : 1;
                    weights[input][unit] += rate * pace * means[input][unit] / size;
                }
            }
        }
    }
}
