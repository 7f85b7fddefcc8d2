package io.dungeonsim.ashardalon.internal.bots.lookahead;

import io.dungeonsim.ashardalon.internal.bots.candidates.Candidates;

/** A copy of a decision's candidates, from the most points to the fewest. It outlives the generator's next call. */
public final class Ranking {
    private int size;
    private int[] codes = new int[32];
    private int[] squares = new int[32];
    private int[] indexes = new int[32];
    private float[] points = new float[32];

    /** Replaces the contents. Candidates with equal points keep their order. */
    public void rank(Candidates candidates) {
        size = candidates.size();
        if (size > codes.length) {
            codes = new int[2 * size];
            squares = new int[2 * size];
            indexes = new int[2 * size];
            points = new float[2 * size];
        }
        for (int candidate = 0; candidate < size; candidate++) {
            int at = candidate;
            for (; at > 0 && candidates.points(indexes[at - 1]) < candidates.points(candidate); at--) {
                indexes[at] = indexes[at - 1];
            }
            indexes[at] = candidate;
        }
        for (int rank = 0; rank < size; rank++) {
            codes[rank] = candidates.code(indexes[rank]);
            squares[rank] = candidates.square(indexes[rank]);
            points[rank] = candidates.points(indexes[rank]);
        }
    }

    public int size() {
        return size;
    }

    public int code(int rank) {
        return codes[rank];
    }

    public int square(int rank) {
        return squares[rank];
    }

    public float points(int rank) {
        return points[rank];
    }

    /** Returns the number that the candidate of a rank had before ranking. */
    public int index(int rank) {
        return indexes[rank];
    }

    /** Returns the first rank with a move, or -1. */
    public int find(int code) {
        for (int rank = 0; rank < size; rank++) {
            if (codes[rank] == code) {
                return rank;
            }
        }
        return -1;
    }
}
