package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.internal.state.Code;
import java.util.Arrays;

/** The answers worth weighing at one decision, each with its features. The buffers are reused. */
public final class Options {
    private int size;
    private int[] codes = new int[32];
    private int[] squares = new int[32];
    private float[] points = new float[32];

    // Row i holds the features of answer i, and the last is still open.
    private final Rows rows = new Rows();

    void clear() {
        size = 0;
        rows.clear();
    }

    /** Starts an answer, which the features added next describe. */
    void offer(int code) {
        offer(code, Code.NONE);
    }

    /** Starts an answer that is followed by a walk to a square, given as a move's code. */
    void offer(int code, int square) {
        if (size == codes.length) {
            codes = Arrays.copyOf(codes, size * 2);
            squares = Arrays.copyOf(squares, size * 2);
            points = Arrays.copyOf(points, size * 2);
        }
        codes[size] = code;
        squares[size] = square;
        points[size++] = 0;
        rows.startRow();
    }

    void add(Feature feature, float value) {
        rows.add(feature.ordinal(), value);
        points[size - 1] += feature.points * value;
    }

    void add(Feature feature, boolean holds) {
        if (holds) {
            add(feature, 1);
        }
    }

    public int size() {
        return size;
    }

    public int code(int option) {
        return codes[option];
    }

    /** Returns the code of the square that an answer goes on to, or {@link Code#NONE}. */
    public int square(int option) {
        return squares[option];
    }

    /** Returns what a beginner thinks of an answer. */
    public float points(int option) {
        return points[option];
    }

    /** Returns the features, a row for each answer. */
    public Rows rows() {
        return rows;
    }

    /** Returns the first of the answers with the most points. */
    int favourite() {
        int best = 0;
        for (int option = 1; option < size; option++) {
            best = points[option] > points[best] ? option : best;
        }
        return best;
    }
}
