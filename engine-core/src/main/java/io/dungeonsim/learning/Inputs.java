package io.dungeonsim.learning;

import java.util.Arrays;

/**
 * A reusable list of a {@link Network}'s inputs that are not zero. Values of about -2 to 2 learn best. An input that is
 * added twice counts twice.
 */
public final class Inputs {
    // Far above any usual value, so that a designer's huge number cannot swamp a network.
    private static final float LIMIT = 16;

    int[] indices = new int[64];
    float[] values = new float[64];
    int size;

    /** Makes an empty list. */
    public Inputs() {}

    /** Empties the list. */
    public void clear() {
        size = 0;
    }

    /** Adds an input with the value 1. */
    public void add(int index) {
        add(index, 1);
    }

    /** Adds an input, unless its value is 0. A value beyond -16 or 16 is cut to that. */
    public void add(int index, float value) {
        if (value != 0) {
            reserve(1);
            indices[size] = index;
            values[size++] = value > LIMIT ? LIMIT : value < -LIMIT ? -LIMIT : value;
        }
    }

    /** Adds every input of another list. */
    public void addAll(Inputs other) {
        reserve(other.size);
        System.arraycopy(other.indices, 0, indices, size, other.size);
        System.arraycopy(other.values, 0, values, size, other.size);
        size += other.size;
    }

    /** Returns the number of inputs added. */
    public int size() {
        return size;
    }

    private void reserve(int more) {
        if (size + more > indices.length) {
            indices = Arrays.copyOf(indices, 2 * (size + more));
            values = Arrays.copyOf(values, indices.length);
        }
    }
}
