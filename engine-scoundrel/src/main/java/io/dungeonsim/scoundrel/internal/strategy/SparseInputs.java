package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.learning.Inputs;
import java.util.Arrays;

/** The inputs of a network that are not zero. */
final class SparseInputs {
    private int[] features = new int[64];
    private float[] values = new float[64];
    private int size;

    public void clear() {
        size = 0;
    }

    public void add(int feature, float value) {
        if (size == features.length) {
            features = Arrays.copyOf(features, 2 * size);
            values = Arrays.copyOf(values, 2 * size);
        }
        features[size] = feature;
        values[size] = value;
        size += value == 0 ? 0 : 1;
    }

    public int size() {
        return size;
    }

    /** Returns an input's feature. Past the end, the list reads as zeros. */
    public int feature(int index) {
        return index < size ? features[index] : 0;
    }

    public float value(int index) {
        return index < size ? values[index] : 0;
    }

    void addTo(Inputs inputs) {
        for (int i = 0; i < size; i++) {
            inputs.add(features[i], values[i]);
        }
    }
}
