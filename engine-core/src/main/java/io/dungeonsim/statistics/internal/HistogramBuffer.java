package io.dungeonsim.statistics.internal;

/**
 * Buffers the values of several histograms, counting those near 0 in one flat table. In the loop that plays games, this
 * is faster than adding each value to its histogram.
 */
public final class HistogramBuffer {
    private static final int WIDTH = 512;

    private final Histogram[] histograms;
    private final int[] table;

    public HistogramBuffer(Histogram[] histograms) {
        this.histograms = histograms;
        table = new int[histograms.length * WIDTH];
    }

    /** Takes a value for each histogram, fewer than 2^31 times. */
    public void add(int[] values) {
        for (int slot = 0; slot < values.length; slot++) {
            int column = values[slot] + WIDTH / 2;
            if ((column & -WIDTH) == 0) {
                table[slot * WIDTH + column]++;
            } else {
                histograms[slot].add(values[slot]);
            }
        }
    }

    /** Moves the counts into the histograms. */
    public void flush() {
        for (int i = 0; i < table.length; i++) {
            if (table[i] != 0) {
                histograms[i / WIDTH].addSmall(i % WIDTH - WIDTH / 2, table[i]);
                table[i] = 0;
            }
        }
    }
}
