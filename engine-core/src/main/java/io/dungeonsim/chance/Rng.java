package io.dungeonsim.chance;

import java.util.List;

/** A sequential SplitMix64 generator: the source of chance that a strategy is handed. It belongs to one thread. */
public final class Rng {
    private long state;

    /** Starts the sequence of a key. */
    public Rng(long key) {
        state = key;
    }

    /** Continues from output number {@code index} of a key's sequence. */
    public void seek(long key, long index) {
        state = key + index * Chance.GAMMA;
    }

    /** Returns the next 64 bits. */
    public long nextLong() {
        state += Chance.GAMMA;
        return Chance.mix(state);
    }

    /** Returns a uniform number from 0 to {@code bound - 1}, without bias. */
    public int below(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("the bound must be positive, not " + bound);
        }
        return Chance.bounded(nextLong(), bound);
    }

    /** Returns a uniform number from 0 up to, but not including, 1. */
    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1.0p-53;
    }

    /** Returns a uniformly chosen element of a list that is not empty. */
    public <T> T pick(List<T> items) {
        return items.get(below(items.size()));
    }
}
