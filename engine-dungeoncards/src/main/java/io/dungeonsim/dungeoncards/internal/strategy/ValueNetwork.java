package io.dungeonsim.dungeoncards.internal.strategy;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.internal.Backports;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Version 1's network. It estimates the chance of clearing the next few floors, with one hidden layer. It uses only float sums and products in
 * a fixed order, and {@link StrictMath}, so it gives the same bits on every JVM.
 */
public final class ValueNetwork {
    public static final String RESOURCE = "expert.weights";
    public static final int WIDTH = 64;

    /** Summing several rows in one loop spreads the loop's cost. */
    static final int ROWS_AT_ONCE = 4;

    // Weights are stored as 16-bit multiples of this.
    private static final float QUANTUM = 1f / 2048;

    public final float[][] rules = new float[FloorProfile.INPUTS][WIDTH];
    public final float[][] facts = new float[PositionFeatures.ROWS][WIDTH];
    public final float[][] heads = new float[2 * FloorProfile.HORIZON][WIDTH];

    /** Returns the weights that release 0.1.0 trained. */
    static ValueNetwork trained() {
        return Trained.NETWORK;
    }

    /** Sums what the rules add to the hidden layer, which is the same all through a floor. */
    public void addRuleInputs(float[] inputs, float[] base) {
        Arrays.fill(base, 0);
        for (int input = 0; input < inputs.length; input++) {
            if (inputs[input] != 0) {
                addScaled(base, rules[input], inputs[input]);
            }
        }
    }

    /** Returns the estimate, and leaves the hidden layer's sums in {@code hidden}. */
    public double value(float[] base, int[] rows, int count, int head, float[] hidden) {
        System.arraycopy(base, 0, hidden, 0, WIDTH);
        for (int i = 0; i < count; i += ROWS_AT_ONCE) {
            add(hidden, facts[rows[i]], facts[rows[i + 1]], facts[rows[i + 2]], facts[rows[i + 3]]);
        }
        float[] weights = heads[head];
        float even = 0;
        float odd = 0;
        for (int i = 0; i < WIDTH; i += 2) {
            // x + |x| is a rectifier that needs no branch.
            even += (hidden[i] + Math.abs(hidden[i])) * weights[i];
            odd += (hidden[i + 1] + Math.abs(hidden[i + 1])) * weights[i + 1];
        }
        return 1 / (1 + StrictMath.exp(-(even + odd)));
    }

    public static void addScaled(float[] sum, float[] row, float scale) {
        for (int i = 0; i < WIDTH; i++) {
            sum[i] += row[i] * scale;
        }
    }

    public List<float[]> allRows() {
        return Stream.of(rules, facts, heads).flatMap(Arrays::stream).collect(toUnmodifiableList());
    }

    private static void add(float[] sum, float[] a, float[] b, float[] c, float[] d) {
        for (int i = 0; i < WIDTH; i++) {
            sum[i] += (a[i] + b[i]) + (c[i] + d[i]);
        }
    }

    private static final class Trained {
        static final ValueNetwork NETWORK = read();

        private static ValueNetwork read() {
            try (InputStream file =
                    Objects.requireNonNull(ValueNetwork.class.getResourceAsStream(RESOURCE), RESOURCE)) {
                ByteBuffer bytes = ByteBuffer.wrap(Backports.readAllBytes(file));
                ValueNetwork network = new ValueNetwork();
                if (bytes.remaining() != network.allRows().size() * WIDTH * Short.BYTES) {
                    throw new IllegalStateException(RESOURCE + " does not fit the network; train it again");
                }
                for (float[] row : network.allRows()) {
                    for (int i = 0; i < WIDTH; i++) {
                        row[i] = bytes.getShort() * QUANTUM;
                    }
                }
                return network;
            } catch (IOException problem) {
                throw new UncheckedIOException(problem);
            }
        }
    }
}
