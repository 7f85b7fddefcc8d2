package io.dungeonsim.ashardalon.internal.bots.candidates;

import java.util.Arrays;

/** Sparse rows of numbered inputs, written one after another. */
public final class SparseRows {
    // Far above any printed card, so that a designer's huge number cannot swamp a network.
    private static final float LIMIT = 8;

    private int[] starts = new int[32];
    private int[] inputs = new int[256];
    private float[] values = new float[256];
    private int rows;
    private int entries;

    public void clear() {
        rows = 0;
        entries = 0;
    }

    public void startRow() {
        if (rows == starts.length) {
            starts = Arrays.copyOf(starts, rows * 2);
        }
        starts[rows++] = entries;
    }

    /** Adds an input to the last row. */
    public void add(int input, float value) {
        if (value != 0) {
            if (entries == inputs.length) {
                inputs = Arrays.copyOf(inputs, entries * 2);
                values = Arrays.copyOf(values, entries * 2);
            }
            inputs[entries] = input;
            values[entries++] = value > LIMIT ? LIMIT : value < -LIMIT ? -LIMIT : value;
        }
    }

    public int size() {
        return rows;
    }

    /** Returns the first entry of a row. */
    public int start(int row) {
        return starts[row];
    }

    /** Returns the entry after the last of a row. */
    public int end(int row) {
        return row + 1 < rows ? starts[row + 1] : entries;
    }

    public int input(int entry) {
        return inputs[entry];
    }

    public float value(int entry) {
        return values[entry];
    }
}
