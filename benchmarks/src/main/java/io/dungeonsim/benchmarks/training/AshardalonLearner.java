package io.dungeonsim.benchmarks.training;

import io.dungeonsim.ashardalon.internal.bots.Instinct;
import io.dungeonsim.ashardalon.internal.bots.Network;
import io.dungeonsim.ashardalon.internal.bots.Options;
import io.dungeonsim.ashardalon.internal.bots.Outlook;
import io.dungeonsim.ashardalon.internal.bots.Rows;
import io.dungeonsim.ashardalon.internal.bots.Weights;
import io.dungeonsim.chance.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * An actor and a critic. The policy plays by the softmax of its scores, and moves toward the options that turned out
 * better than the value network expected; the value network learns the same returns, which fade turn by turn into its
 * own estimates.
 */
final class AshardalonLearner {
    private static final float FADE = 0.7f;
    private static final float FIRST_CURIOSITY = 0.002f;
    private static final float DIFFICULTY_RATE = 0.003f;
    private static final float NEGLIGIBLE = 0.003f;

    /** How much easier one set of rules is than it looks before its goal is found, in log-odds. It is not shipped. */
    static final class Difficulty {
        private float offset;
    }

    /**
     * A decision of the game under way.
     *
     * @param row its outlook, which its options follow
     */
    // Steps are never compared.
    @SuppressWarnings("ArrayRecordComponent")
    private record Step(int row, float[] chances, int chosen, int turn, boolean searching) {}

    private final Rng random;
    private final Weights weights = new Weights(new Network(), new Network());
    private final Descent policy;
    private final Descent value;
    private final Rows rows = new Rows();
    private final List<Step> steps = new ArrayList<>();
    private final float[] shared = new float[Network.UNITS];
    private final float[] sums = new float[Network.UNITS];
    private final float[] blame = new float[Network.UNITS];
    private final float[] sharedBlame = new float[Network.UNITS];

    AshardalonLearner(Rng random) {
        this.random = random;
        policy = new Descent(weights.policy(), random);
        value = new Descent(weights.value(), random);
    }

    Weights weights() {
        return weights;
    }

    /** Draws one of the options that an instinct has just scored, and remembers the decision. */
    int choose(Instinct instinct, Options options, int turn) {
        float[] chances = new float[options.size()];
        float top = instinct.score(instinct.favourite(options));
        float total = 0;
        for (int option = 0; option < chances.length; option++) {
            chances[option] = (float) StrictMath.exp(instinct.score(option) - top);
            total += chances[option];
        }
        int row = rows.size();
        keep(instinct.notes(), 0);
        double draw = random.nextDouble();
        int chosen = 0;
        for (int option = 0; option < chances.length; option++) {
            keep(options.rows(), option);
            chances[option] /= total;
            chosen = draw >= 0 ? option : chosen;
            draw -= chances[option];
        }
        steps.add(new Step(row, chances, chosen, turn, instinct.isSearching()));
        return chosen;
    }

    private void keep(Rows from, int row) {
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
            float expected = Instinct.chance(weights.value().output(sums) + (step.searching ? difficulty.offset : 0));
            float surprise = outcome - expected;
            value.blameUnits(sums, surprise, blame);
            value.blameInputs(rows, step.row, blame);
            difficulty.offset += step.searching ? DIFFICULTY_RATE * surprise : 0;
            reinforce(step, surprise, FIRST_CURIOSITY * (0.25f + 0.75f * left));
            if (i > 0 && steps.get(i - 1).turn != step.turn) {
                outcome = expected + FADE * surprise;
            }
        }
        steps.clear();
        rows.clear();
    }

    private void reinforce(Step step, float advantage, float curiosity) {
        if (step.chances[step.chosen] > 1 - NEGLIGIBLE) {
            return;
        }
        float[] logs = new float[step.chances.length];
        float entropy = 0;
        for (int option = 0; option < logs.length; option++) {
            logs[option] = step.chances[option] < NEGLIGIBLE ? 0 : (float) StrictMath.log(step.chances[option]);
            entropy -= step.chances[option] * logs[option];
        }
        Arrays.fill(shared, 0);
        Arrays.fill(sharedBlame, 0);
        weights.policy().feed(rows, step.row, shared);
        for (int option = 0; option < logs.length; option++) {
            float chance = step.chances[option];
            if (option == step.chosen || chance >= NEGLIGIBLE) {
                float push = advantage * ((option == step.chosen ? 1 : 0) - chance)
                        - curiosity * chance * (logs[option] + entropy);
                System.arraycopy(shared, 0, sums, 0, sums.length);
                weights.policy().feed(rows, step.row + 1 + option, sums);
                policy.blameUnits(sums, push, blame);
                policy.blameInputs(rows, step.row + 1 + option, blame);
                for (int unit = 1; unit < blame.length; unit++) {
                    sharedBlame[unit] += blame[unit];
                }
            }
        }
        policy.blameInputs(rows, step.row, sharedBlame);
    }

    /** Applies the gradients gathered since the last step. */
    void step(float rate) {
        policy.step(rate);
        value.step(rate);
    }

    /** Gathers one network's gradients, and follows them with Adam. */
    private static final class Descent {
        private static final float MOMENTUM = 0.9f;
        private static final float MEMORY = 0.998f;

        private final float[][] weights;
        private final float[][] gradients = new float[Outlook.INPUTS + 1][Network.UNITS];
        private final float[][] means = new float[Outlook.INPUTS + 1][Network.UNITS];
        private final float[][] squares = new float[Outlook.INPUTS + 1][Network.UNITS];
        private float unfilled = 1;

        Descent(Network network, Rng random) {
            weights = network.weights;
            for (int input = 0; input < weights.length; input++) {
                for (int unit = 1; unit < Network.UNITS; unit++) {
                    weights[input][unit] =
                            (float) (random.nextDouble() - 0.5) * (input == Outlook.INPUTS ? 0.1f : 0.5f);
                }
            }
        }

        /** Takes the wanted change of the output, and writes that of each unit's sum. */
        void blameUnits(float[] sums, float push, float[] blame) {
            float[] line = weights[Outlook.INPUTS];
            float[] gradient = gradients[Outlook.INPUTS];
            blame[0] = push;
            for (int unit = 1; unit < Network.UNITS; unit++) {
                float slope = push + push * Math.copySign(1, sums[unit]);
                gradient[unit] += slope * sums[unit];
                blame[unit] = slope * line[unit];
            }
        }

        void blameInputs(Rows rows, int row, float[] blame) {
            for (int entry = rows.start(row), end = rows.end(row); entry < end; entry++) {
                float[] gradient = gradients[rows.input(entry)];
                float input = rows.value(entry);
                for (int unit = 0; unit < Network.UNITS; unit++) {
                    gradient[unit] += input * blame[unit];
                }
            }
        }

        void step(float rate) {
            unfilled *= MEMORY;
            for (int input = 0; input < weights.length; input++) {
                for (int unit = 0; unit < Network.UNITS; unit++) {
                    float gradient = gradients[input][unit];
                    gradients[input][unit] = 0;
                    means[input][unit] += (1 - MOMENTUM) * (gradient - means[input][unit]);
                    squares[input][unit] += (1 - MEMORY) * (gradient * gradient - squares[input][unit]);
                    float size = (float) Math.sqrt(squares[input][unit] / (1 - unfilled)) + 1e-4f;
                    // The linear unit has whole points to move, and the output row only fractions.
                    float pace = unit == 0 ? 4 : input == Outlook.INPUTS ? 0.5f : 1;
                    weights[input][unit] += rate * pace * means[input][unit] / size;
                }
            }
        }
    }
}
