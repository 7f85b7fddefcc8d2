package io.dungeonsim.ashardalon.internal.bots.candidates;

import io.dungeonsim.ashardalon.internal.state.MoveCode;
import java.util.Arrays;
import java.util.Set;

/** The candidate moves of one decision, each with its features and greedy points. The buffers are reused. */
public final class Candidates {
    private static final Feature[] FEATURES = Feature.values();

    private int size;
    private int[] codes = new int[32];
    private int[] squares = new int[32];
    private float[] points = new float[32];

    // Row i holds the features of candidate i. New features go into the last row.
    private final SparseRows rows = new SparseRows();

    void clear() {
        size = 0;
        rows.clear();
    }

    /** Starts a candidate. The features added next describe it. */
    void offer(int code) {
        offer(code, MoveCode.NONE);
    }

    /** Starts a candidate that is followed by a walk. The square is given as a move's code. */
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

    public int code(int candidate) {
        return codes[candidate];
    }

    /** Returns the code of the square that a candidate walks to, or {@link MoveCode#NONE}. */
    public int square(int candidate) {
        return squares[candidate];
    }

    /** Returns the sum of a candidate's features, each weighted by its {@link Feature#points}. */
    public float points(int candidate) {
        return points[candidate];
    }

    /** Returns the part of a candidate's points that comes from some of its features. */
    public float points(int candidate, Set<Feature> features) {
        float sum = 0;
        for (int entry = rows.start(candidate); entry < rows.end(candidate); entry++) {
            Feature feature = FEATURES[rows.input(entry)];
            sum += features.contains(feature) ? feature.points * rows.value(entry) : 0;
        }
        return sum;
    }

    /** Returns the features, a row for each candidate. */
    public SparseRows rows() {
        return rows;
    }

    /** Returns the first candidate with the most points. */
    public int best() {
        int best = 0;
        for (int candidate = 1; candidate < size; candidate++) {
            best = points[candidate] > points[best] ? candidate : best;
        }
        return best;
    }
}
