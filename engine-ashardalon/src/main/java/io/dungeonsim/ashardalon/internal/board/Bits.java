package io.dungeonsim.ashardalon.internal.board;

/** Operations on sets of tiles or figures, each stored as the bits of a long. */
public final class Bits {
    private Bits() {}

    public static long of(int member) {
        return (long) (~member >>> 31) << member;
    }

    public static boolean has(long set, int member) {
        return (set & of(member)) != 0;
    }

    /** Returns a set with one member put in or taken out. */
    public static long with(long set, int member, boolean present) {
        return (set & ~(1L << member)) | ((present ? 1L : 0L) << member);
    }

    public static int first(long set) {
        return Long.numberOfTrailingZeros(set);
    }

    /** Returns the set without its first member. */
    public static long rest(long set) {
        return set & (set - 1);
    }

    /** Returns all ones if a set has any member, and otherwise 0. It stands in for a branch that is hard to predict. */
    public static long ifAny(long set) {
        return (set | -set) >> 63;
    }

    /** Returns all ones if two numbers are equal, and otherwise 0. */
    public static long ifEqual(int one, int other) {
        return ~ifAny(one ^ other);
    }

    /** Returns the members 0 to {@code count - 1}. */
    public static long below(int count) {
        return count >= Long.SIZE ? -1L : (1L << count) - 1;
    }
}
