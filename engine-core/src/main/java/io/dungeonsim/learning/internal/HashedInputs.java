package io.dungeonsim.learning.internal;

import io.dungeonsim.learning.Inputs;

/** Gathers hashed inputs in whole numbers, so that the order in which they come makes no difference. */
final class HashedInputs {
    private static final int BITS = 13;
    static final int SIZE = 1 << BITS;
    private static final int ONE = 1024;
    private static final long MAGNITUDE = Long.MIN_VALUE;
    private static final double LARGEST = 1e15;
    private static final int EXACT_BELOW = 8;

    private final int[] totals = new int[SIZE];
    private final long[] used = new long[SIZE / Long.SIZE];

    /** Returns the hash of a path with one more step. */
    static long path(long parent, long step) {
        long hash = (parent + 0x9e3779b97f4a7c15L + step * 0xd1342543de82ef95L) * 0xbf58476d1ce4e5b9L;
        return hash ^ (hash >>> 29);
    }

    void addWord(long path, long word) {
        add(path(path, word), ONE);
    }

    /**
     * Adds a number of unknown scale. One input grows slowly with it, and it is shared between the two nearest marks of
     * a ruler: each whole number below 8, and then four marks to each doubling.
     */
    void addNumber(long path, double value) {
        double size = Math.abs(value) <= LARGEST ? Math.abs(value) : LARGEST;
        int sign = value < 0 ? -1 : 1;
        long whole = (long) size;
        int shift = whole < EXACT_BELOW ? 0 : Long.SIZE - Long.numberOfLeadingZeros(whole) - 3;
        long below = whole >> shift << shift;
        int upper = (int) (ONE * (size - below) / (1L << shift));
        add(path(path, sign * below), ONE - upper);
        if (upper > 0) {
            add(path(path, sign * (below + (1L << shift))), upper);
        }
        int mark = 4 * shift + (int) (whole >> shift);
        add(path(path, MAGNITUDE), sign * (mark * ONE + upper) / 8);
    }

    /** Moves what has been gathered into the inputs, and returns a hash of it. */
    long drainTo(Inputs inputs) {
        inputs.clear();
        long hash = 0;
        for (int word = 0; word < used.length; word++) {
            for (long bits = used[word]; bits != 0; bits &= bits - 1) {
                int index = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
                float total = totals[index] / (float) ONE;
                // A long list adds to one input many times.
                inputs.add(
                        index, Math.abs(total) <= 1 ? total : Math.copySign((float) Math.sqrt(Math.abs(total)), total));
                hash = path(hash, (long) index << Integer.SIZE ^ totals[index]);
                totals[index] = 0;
            }
            used[word] = 0;
        }
        return hash;
    }

    private void add(long hash, int amount) {
        int index = (int) (hash >>> (Long.SIZE - BITS));
        totals[index] += amount;
        used[index / Long.SIZE] |= 1L << index;
    }
}
