package io.dungeonsim.learning;

import io.dungeonsim.learning.Experience.Entry;
import java.util.Arrays;

/** Gathers the policy network's gradients: toward what a search taught, or by the advantage of a sampled move. */
final class PolicyLearner {
    // A candidate whose chance and target are both below this is not worth its gradient's cost.
    private static final float NEGLIGIBLE = 0.002f;

    final Adam optimiser;
    private final Network network;
    private final float[] shared;
    private final float[] unitGradients;
    private final float[] sharedGradients;
    private float[][] sums = new float[0][];
    private float[] chances = new float[0];
    private float[] logs = new float[0];

    PolicyLearner(Network network) {
        this.network = network;
        optimiser = new Adam(network);
        shared = network.newSums();
        unitGradients = network.newSums();
        sharedGradients = network.newSums();
    }

    /** Learns a game's choices. Its positions must have been learnt first, for their errors. */
    void learn(Experience game, float entropyBonus) {
        for (int i = 0; i < game.entries(); i++) {
            Entry entry = game.entry(i);
            if (entry.kind == Experience.Kind.CHOICE && entry.candidates > 1) {
                learn(game, i, entropyBonus);
            }
        }
    }

    private void learn(Experience game, int at, float entropyBonus) {
        Entry choice = game.entry(at);
        float entropy = score(game, at);
        Arrays.fill(sharedGradients, 0);
        for (int i = 0; i < choice.candidates; i++) {
            Entry candidate = game.entry(at + 1 + i);
            float gradient = 0;
            if (candidate.value >= NEGLIGIBLE || chances[i] >= NEGLIGIBLE || i == choice.sampled) {
                if (!Float.isNaN(candidate.value)) {
                    gradient += candidate.value - chances[i];
                }
                if (choice.sampled >= 0) {
                    gradient += game.entry(choice.position).error * ((i == choice.sampled ? 1 : 0) - chances[i])
                            - entropyBonus * chances[i] * (logs[i] + entropy);
                }
            }
            if (gradient != 0) {
                optimiser.backpropagateOutput(sums[i], 0, gradient, unitGradients);
                optimiser.backpropagateInputs(game.inputs, candidate.from, candidate.to, unitGradients);
                Network.addScaled(sharedGradients, unitGradients, 1);
            }
        }
        optimiser.backpropagateInputs(game.inputs, choice.from, choice.to, sharedGradients);
    }

    /** Fills in each candidate's sums, chance and log of that chance, and returns the entropy. */
    private float score(Experience game, int at) {
        Entry choice = game.entry(at);
        int count = choice.candidates;
        if (count > sums.length) {
            sums = new float[2 * count][shared.length];
            chances = new float[2 * count];
            logs = new float[2 * count];
        }
        network.reset(shared);
        network.add(game.inputs, choice.from, choice.to, shared);
        float top = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            Entry candidate = game.entry(at + 1 + i);
            System.arraycopy(shared, 0, sums[i], 0, shared.length);
            network.add(game.inputs, candidate.from, candidate.to, sums[i]);
            logs[i] = candidate.parameter + network.output(sums[i], 0);
            top = Math.max(top, logs[i]);
        }
        float total = 0;
        for (int i = 0; i < count; i++) {
            chances[i] = Network.exp(logs[i] - top);
            total += chances[i];
        }
        float logTotal = top + (float) StrictMath.log(total);
        float entropy = 0;
        for (int i = 0; i < count; i++) {
            chances[i] /= total;
            logs[i] = Math.max(-30, logs[i] - logTotal);
            entropy -= chances[i] * logs[i];
        }
        return entropy;
    }
}
