package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.internal.board.Bits;
import java.util.Arrays;

/**
 * The listeners, modifiers and usable pieces that are in play. {@link Pieces} keeps it up to date, so that a turn need
 * not look through every card. Each {@code next} method returns the first index at or after {@code from}, or -1.
 */
public final class ActiveAbilities {
    private static final int WORD_BITS = 6;

    private final AbilityIndex index;
    private final int[] starts;
    private final long[] words;

    ActiveAbilities(AbilityIndex index) {
        this.index = index;
        starts = index.starts;
        words = new long[starts[starts.length - 1]];
    }

    void clear() {
        Arrays.fill(words, 0);
    }

    void copyFrom(ActiveAbilities other) {
        System.arraycopy(other.words, 0, words, 0, words.length);
    }

    /** Adds the abilities of a piece that enters play under a holder. The same call takes them out again. */
    void toggle(int piece, int holder) {
        for (int bit : index.bits[piece]) {
            flip(bit);
        }
        int usable = index.usable[piece];
        for (int seat = 0; usable >= 0 && seat < CompiledRules.SEATS; seat++) {
            if (seat == holder || holder == Pieces.NOBODY || index.shared[piece]) {
                flip(index.bit(seat, usable));
            }
        }
    }

    private void flip(int bit) {
        words[bit >> WORD_BITS] ^= 1L << bit;
    }

    /** Goes through {@link CompiledRules#usable}, for the pieces that a seat holds or that others than a holder may use. */
    public int nextUsable(int seat, int from) {
        return next(seat, from);
    }

    /** Goes through a trigger's {@link CompiledEffects#listeners}. */
    public int nextListener(int trigger, int from) {
        return next(AbilityIndex.FIRST_TRIGGER + trigger, from);
    }

    /** Goes through a stat's {@link CompiledEffects#modifiers}. */
    public int nextModifier(int stat, int from) {
        return next(index.firstStat + stat, from);
    }

    private int next(int list, int from) {
        int start = starts[list];
        long wanted = -1L << from;
        for (int word = start + (from >> WORD_BITS); word < starts[list + 1]; word++) {
            long found = words[word] & wanted;
            if (found != 0) {
                return (word - start) * Long.SIZE + Bits.first(found);
            }
            wanted = -1L;
        }
        return -1;
    }
}
