package io.dungeonsim.ashardalon.internal.bots.v1;

import io.dungeonsim.internal.Backports;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The expert's two trained networks.
 *
 * @param policy corrects a candidate's greedy points, given the position
 * @param value gives the log-odds of winning from a position
 */
record Weights(Network policy, Network value) {
    private static final int BYTES = 2 * (PositionEncoder.INPUTS + 1) * Network.UNITS * Float.BYTES;

    private static final class Shipped {
        static final Weights WEIGHTS = read();

        private static Weights read() {
            try (InputStream in = Objects.requireNonNull(Weights.class.getResourceAsStream("expert.weights"))) {
                return of(Backports.readAllBytes(in));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** Returns the weights that come with the game, which must not be changed. */
    static Weights trained() {
        return Shipped.WEIGHTS;
    }

    static Weights of(byte[] bytes) {
        if (bytes.length != BYTES) {
            throw new IllegalStateException("The expert's weights do not fit its features");
        }
        Weights weights = new Weights(new Network(), new Network());
        FloatBuffer floats = ByteBuffer.wrap(bytes).asFloatBuffer();
        weights.rows().forEach(floats::get);
        return weights;
    }

    private Stream<float[]> rows() {
        return Stream.of(policy, value).flatMap(network -> Arrays.stream(network.weights));
    }
}
