package io.dungeonsim.ashardalon.internal.board;

/** Operations on sets of tiles or figures, each stored as the bits of a long. */
public final class Bits {
    private Bits() {}

    public static long of(int member) {
        return member < 0 ? 0 : 1L << member;
    }

    public static boolean has(long set, int member) {
        return member >= 0 && (set >>> member & 1) != 0;
    }

    public static int first(long set) {
        return Long.numberOfTrailingZeros(set);
    }

    /** Returns the set without its first member. */
    public static long rest(long set) {
        return set & (set - 1);
    }

    /** Returns the members 0 to {@code count - 1}. */
    public static long below(int count) {
        return count >= Long.SIZE ? -1L : (1L << count) - 1;
    }
}
