package io.dungeonsim.game;

import io.dungeonsim.chance.Chance;

/** A running hash of a position. Its encoding is frozen, because replay files store the result after each move. */
public final class Checksum {
    private long hash;

    private Checksum() {}

    /** Returns the checksum of a state, as eight hexadecimal digits. */
    public static String of(State<?, ?, ?> state) {
        Checksum sum = new Checksum();
        state.checksum(sum);
        // The extra bit keeps the leading zeros.
        return Long.toHexString(sum.hash >>> 32 | 1L << 32).substring(1);
    }

    /** Adds a number. */
    public Checksum add(long value) {
        hash = Chance.key(hash, value);
        return this;
    }

    /** Adds a flag, as 1 or 0. */
    public Checksum add(boolean value) {
        return add(value ? 1 : 0);
    }

    /** Adds a name, such as a card's id. */
    public Checksum add(String value) {
        return add(Chance.stream(value));
    }
}
