package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.internal.Backports;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Objects;

/**
 * The network of {@code expert@1}. It estimates the log-odds of winning from a position: one hidden layer, and an output for each number of rooms left.
 *
 * <p>It only adds and multiplies floats, in a fixed order, which Java defines to the bit on every machine.
 */
final class ValueNetwork {
    static final int UNITS = 128;
    static final int STAGES = 16;
    static final int ROWS = InputLayout.COUNT + STAGES;
    // Weights are stored as 16-bit multiples of this.
    private static final float QUANTUM = 1f / 2048;

    private final float[][] rows = new float[ROWS][UNITS];

    private static final class Trained {
        static final ValueNetwork NETWORK = read();

        private static ValueNetwork read() {
            try (InputStream in = ValueNetwork.class.getResourceAsStream("expert.weights")) {
                return fromBytes(
                        Backports.readAllBytes(Objects.requireNonNull(in, "the expert's weights are missing")));
            } catch (IOException problem) {
                throw new UncheckedIOException(problem);
            }
        }
    }

    /** Returns the network that all threads share. */
    static ValueNetwork trained() {
        return Trained.NETWORK;
    }

    static ValueNetwork fromBytes(byte[] bytes) {
        if (bytes.length != Short.BYTES * ROWS * UNITS) {
            throw new IllegalArgumentException("these weights are for a network of another shape");
        }
        ValueNetwork network = new ValueNetwork();
        int at = 0;
        for (float[] row : network.rows) {
            for (int unit = 0; unit < UNITS; unit++, at += Short.BYTES) {
                row[unit] = ((bytes[at] << 8) | (bytes[at + 1] & 0xff)) * QUANTUM;
            }
        }
        return network;
    }

    /** Adds some inputs to the hidden units' sums, four at a time, in a loop that the compiler turns into vectors. */
    void accumulate(SparseInputs inputs, float[] sums) {
        for (int i = 0; i < inputs.size(); i += 4) {
            float[] first = rows[inputs.feature(i)];
            float[] second = rows[inputs.feature(i + 1)];
            float[] third = rows[inputs.feature(i + 2)];
            float[] fourth = rows[inputs.feature(i + 3)];
            float a = inputs.value(i);
            float b = inputs.value(i + 1);
            float c = inputs.value(i + 2);
            float d = inputs.value(i + 3);
            for (int unit = 0; unit < sums.length; unit++) {
                sums[unit] += (a * first[unit] + b * second[unit]) + (c * third[unit] + d * fourth[unit]);
            }
        }
    }

    float logOdds(float[] sums, int stage) {
        float[] weights = rows[InputLayout.COUNT + stage];
        float even = 0;
        float odd = 0;
        for (int unit = 0; unit < UNITS; unit += 4) {
            even += activation(sums[unit]) * weights[unit] + activation(sums[unit + 2]) * weights[unit + 2];
            odd += activation(sums[unit + 1]) * weights[unit + 1] + activation(sums[unit + 3]) * weights[unit + 3];
        }
        return even + odd;
    }

    /** Returns twice the positive part of a sum, without a branch. */
    static float activation(float sum) {
        return sum + Math.abs(sum);
    }

    Scorer newScorer() {
        float[] shared = new float[UNITS];
        float[] sums = new float[UNITS];
        return new Scorer() {
            @Override
            public boolean takesEveryInput() {
                return false;
            }

            @Override
            public void setShared(SparseInputs inputs) {
                Arrays.fill(shared, 0);
                accumulate(inputs, shared);
            }

            @Override
            public float logOdds(SparseInputs own, int stage) {
                System.arraycopy(shared, 0, sums, 0, UNITS);
                accumulate(own, sums);
                return ValueNetwork.this.logOdds(sums, stage);
            }
        };
    }
}
