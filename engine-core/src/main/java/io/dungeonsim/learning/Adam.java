package io.dungeonsim.learning;

import java.util.Arrays;

/** Gathers one network's gradients and follows them with Adam. A row changes only in the steps that used it. */
final class Adam {
    private static final float BETA1 = 0.8f;
    private static final float BETA2 = 0.995f;
    private static final float EPSILON = 1e-3f;
    // Keeps the averages of an idle unit from sinking into subnormal numbers, which are very slow.
    private static final float FLOOR = 1e-15f;
    // An output's row sees every unit at once, so the same step would move the result much further.
    private static final float OUTPUT_PACE = 0.5f;

    final Network network;
    private final float[][] gradients;
    private final float[][] means;
    private final float[][] squares;
    private final float[] beta2Powers;
    private final boolean[] used;
    private final boolean[] unpublished;
    private final int biases;

    Adam(Network network) {
        this.network = network;
        Shape shape = network.shape();
        gradients = new float[shape.rows()][shape.units()];
        means = new float[shape.rows()][shape.units()];
        squares = new float[shape.rows()][shape.units()];
        beta2Powers = new float[shape.rows()];
        Arrays.fill(beta2Powers, 1);
        used = new boolean[shape.rows()];
        unpublished = new boolean[shape.rows()];
        biases = shape.inputs();
    }

    /** Takes the gradient of an output, and writes the gradient of each unit's sum. */
    void backpropagateOutput(float[] sums, int output, float gradient, float[] unitGradients) {
        int row = biases + 1 + output;
        float[] weights = network.rows[row];
        float[] own = gradients[row];
        used[row] = true;
        used[biases] = true;
        for (int unit = 0; unit < sums.length; unit++) {
            float active = Network.rectify(sums[unit]);
            own[unit] += gradient * active;
            // The quotient is 1 for an active unit and 0 for the others, in a form that becomes vectors.
            unitGradients[unit] = 2 * gradient * weights[unit] * (active / (active + FLOOR));
        }
        own[0] = 0;
        unitGradients[0] = gradient;
        Network.addScaled(gradients[biases], unitGradients, 1);
    }

    void backpropagateInputs(Inputs inputs, int from, int to, float[] unitGradients) {
        for (int i = from; i < to; i++) {
            int row = inputs.indices[i];
            float value = inputs.values[i];
            if (value > network.highest[row]) {
                network.highest[row] = value;
            } else if (value < network.lowest[row]) {
                network.lowest[row] = value;
            }
            used[row] = true;
            Network.addScaled(gradients[row], unitGradients, value);
        }
    }

    void step(float rate) {
        for (int row = 0; row < used.length; row++) {
            if (used[row]) {
                used[row] = false;
                unpublished[row] = true;
                beta2Powers[row] = Math.max(FLOOR, beta2Powers[row] * BETA2);
                average(gradients[row], means[row], squares[row]);
                float pace = row > biases ? OUTPUT_PACE * rate : rate;
                move(network.rows[row], means[row], squares[row], pace, 1 / (1 - beta2Powers[row]));
            }
        }
    }

    /** Copies the rows that have changed into the network that practice games are played with. */
    void publish(Network target) {
        for (int row = 0; row < unpublished.length; row++) {
            if (unpublished[row]) {
                unpublished[row] = false;
                System.arraycopy(network.rows[row], 0, target.rows[row], 0, target.rows[row].length);
            }
        }
    }

    private static void average(float[] gradients, float[] means, float[] squares) {
        for (int unit = 0; unit < gradients.length; unit++) {
            float gradient = gradients[unit] + FLOOR;
            means[unit] = BETA1 * means[unit] + (1 - BETA1) * gradient;
            squares[unit] = BETA2 * squares[unit] + (1 - BETA2) * (gradient * gradient + FLOOR);
        }
        Arrays.fill(gradients, 0);
    }

    private static void move(float[] weights, float[] means, float[] squares, float rate, float correction) {
        for (int unit = 0; unit < weights.length; unit++) {
            weights[unit] += rate * means[unit] / ((float) Math.sqrt(squares[unit] * correction) + EPSILON);
        }
    }
}
