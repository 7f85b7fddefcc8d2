package io.dungeonsim.chance;

/**
 * SplitMix64 as pure functions, so that a state keeps its chance in plain longs.
 *
 * <p>A game names each source of chance once with {@link #stream}, makes a key from it and the seed with {@link #key},
 * and reads draw number {@code i} of that key with {@link #below}. Draws are addressed by number, so one extra draw
 * never shifts the others. The values are frozen: stored replays depend on them.
 */
public final class Chance {
    static final long GAMMA = 0x9e3779b97f4a7c15L;
    private static final long LOW_HALF = 0xffffffffL;

    private Chance() {}

    /** Returns the id of a named stream, such as {@code "deck"}, or of a card id. Keep it in a constant or a table. */
    public static long stream(String name) {
        long id = name.length();
        for (int i = 0; i < name.length(); i++) {
            id = bits(id, name.charAt(i));
        }
        return id;
    }

    /** Returns the key of a stream under a seed. Apply it again to a key and a number for a sub-stream. */
    public static long key(long seed, long stream) {
        return mix(mix(seed + GAMMA) ^ stream);
    }

    /** Returns 64 random bits: output number {@code index}, from 0, of SplitMix64 seeded with {@code key}. */
    public static long bits(long key, long index) {
        return mix(key + (index + 1) * GAMMA);
    }

    /** Returns draw number {@code index} of a key, uniform from 0 to {@code bound - 1}. The bound must be positive. */
    public static int below(long key, long index, int bound) {
        return bounded(bits(key, index), bound);
    }

    // Lemire's multiply-and-reject method.
    static int bounded(long bits, int bound) {
        long product = (bits >>> 32) * bound;
        if ((product & LOW_HALF) < bound) {
            return redrawn(bits, bound);
        }
        return (int) (product >>> 32);
    }

    // A rejected draw is hashed again, so that it uses up no later draw of its stream.
    private static int redrawn(long bits, int bound) {
        long threshold = (1L << 32) % bound;
        long draw = bits;
        while ((((draw >>> 32) * bound) & LOW_HALF) < threshold) {
            draw = mix(draw + GAMMA);
        }
        return (int) (((draw >>> 32) * bound) >>> 32);
    }

    static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }
}
