package io.dungeonsim.learning;

import io.dungeonsim.learning.Experience.Entry;
import java.util.Arrays;

/** Gathers the value network's gradients by TD(lambda), from the end of a game back to its start. */
final class ValueLearner {
    final Adam optimiser;
    private final Network network;
    private final float lambda;
    private final float[] sums;
    private final float[] unitGradients;

    // For each seat, the return and the value of its next position.
    private float[] returns = new float[1];
    private float[] values = new float[1];

    ValueLearner(Network network, float lambda) {
        this.network = network;
        this.lambda = lambda;
        optimiser = new Adam(network);
        sums = network.newSums();
        unitGradients = network.newSums();
    }

    void learn(Experience game) {
        for (int i = game.entries() - 1; i >= 0; i--) {
            Entry entry = game.entry(i);
            switch (entry.kind) {
                case END -> end(entry);
                case EXAMPLE -> correct(game.inputs, entry, entry.value);
                case POSITION -> position(game.inputs, entry);
            }
        }
    }

    void learn(RecentExamples.Example example) {
        correct(example.inputs(), example.entry(), example.entry().value);
    }

    private void end(Entry end) {
        if (end.seat >= returns.length) {
            returns = Arrays.copyOf(returns, end.seat + 1);
            values = Arrays.copyOf(values, end.seat + 1);
        }
        returns[end.seat] = end.value;
        values[end.seat] = end.value;
    }

    private void position(Inputs inputs, Entry position) {
        int seat = position.seat;
        float share = Float.isNaN(position.lambda) ? lambda : position.lambda;
        float next = Float.isNaN(position.value) ? values[seat] : position.value;
        returns[seat] = share * returns[seat] + (1 - share) * next;
        values[seat] = correct(inputs, position, returns[seat]);
    }

    /** Follows the cross-entropy toward a target, and returns the value before the change. */
    private float correct(Inputs inputs, Entry entry, float target) {
        network.reset(sums);
        network.add(inputs, entry.from, entry.to, sums);
        float value = Network.chance(network.output(sums, entry.output));
        optimiser.backpropagateOutput(sums, entry.output, target - value, unitGradients);
        optimiser.backpropagateInputs(inputs, entry.from, entry.to, unitGradients);
        return value;
    }
}
