package io.dungeonsim.benchmarks.training;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.scoundrel.internal.strategy.InputLayout;
import io.dungeonsim.scoundrel.internal.strategy.PositionEvaluator;
import io.dungeonsim.scoundrel.internal.strategy.SparseInputs;
import io.dungeonsim.scoundrel.internal.strategy.ValueNetwork;
import java.util.ArrayList;
import java.util.List;

/** Improves Scoundrel's value network after each game, by TD(lambda) over the positions that the game went through. */
final class ScoundrelLearner {
    private static final float LAMBDA = 0.5f;
    private static final float OUTPUT_RATE = 0.1f;
    private static final int UNITS = ValueNetwork.UNITS;

    private final ValueNetwork network = new ValueNetwork();
    private final List<Position> positions = new ArrayList<>();
    private final float[] gradient = new float[UNITS];
    private int count;

    private static final class Position {
        final SparseInputs inputs = new SparseInputs();
        final float[] activations = new float[UNITS];
        int stage;
        float winChance;
    }

    ScoundrelLearner(Rng random) {
        for (int feature = 0; feature < InputLayout.COUNT; feature++) {
            scatter(network.input(feature), feature < InputLayout.QUANTITIES ? 0.3f : 0.03f, random);
        }
        // All stages start alike, so that a unit means the same in each.
        float[] output = new float[UNITS];
        scatter(output, 0.1f, random);
        for (int stage = 0; stage < ValueNetwork.STAGES; stage++) {
            System.arraycopy(output, 0, network.output(stage), 0, UNITS);
        }
    }

    ValueNetwork network() {
        return network;
    }

    void remember(PositionEvaluator evaluator) {
        if (count == positions.size()) {
            positions.add(new Position());
        }
        Position position = positions.get(count++);
        position.inputs.clear();
        append(evaluator.deckInputs(), position.inputs);
        append(evaluator.playerInputs(), position.inputs);
        float[] sums = evaluator.sums();
        for (int unit = 0; unit < UNITS; unit++) {
            position.activations[unit] = ValueNetwork.activation(sums[unit]);
        }
        position.stage = evaluator.stage();
        position.winChance = (float) (1 / (1 + StrictMath.exp(-evaluator.logOdds())));
    }

    /** Moves each remembered position's value toward those after it, and the last toward the reward. */
    void learn(float reward, float rate) {
        float target = reward;
        while (count > 0) {
            Position position = positions.get(--count);
            descend(position, rate * (target - position.winChance));
            target = LAMBDA * target + (1 - LAMBDA) * position.winChance;
        }
    }

    private void descend(Position position, float step) {
        float[] output = network.output(position.stage);
        float[] activations = position.activations;
        for (int unit = 0; unit < UNITS; unit++) {
            // The factor is 1 for an active unit and 0 for the others, without a branch.
            gradient[unit] = Math.min(1, activations[unit] * Float.MAX_VALUE) * output[unit];
        }
        addScaled(output, activations, OUTPUT_RATE * step);
        for (int i = 0; i < position.inputs.size(); i++) {
            addScaled(network.input(position.inputs.feature(i)), gradient, step * position.inputs.value(i));
        }
    }

    private static void addScaled(float[] weights, float[] change, float scale) {
        for (int unit = 0; unit < weights.length; unit++) {
            weights[unit] += scale * change[unit];
        }
    }

    private static void append(SparseInputs from, SparseInputs to) {
        for (int i = 0; i < from.size(); i++) {
            to.add(from.feature(i), from.value(i));
        }
    }

    private static void scatter(float[] weights, float spread, Rng random) {
        for (int unit = 0; unit < weights.length; unit++) {
            weights[unit] = (float) (2 * random.nextDouble() - 1) * spread;
        }
    }
}
