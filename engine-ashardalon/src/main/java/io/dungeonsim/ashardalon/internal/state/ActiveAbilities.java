package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import java.util.Arrays;

/**
 * The listeners, modifiers and usable pieces that are in play and not spent. {@link Pieces} keeps it up to date, so that a
 * turn need not look through every card. Each list is a set of indexes, given {@link Long#SIZE} at a time.
 */
public final class ActiveAbilities {
    private static final int WORD_BITS = 6;

    private final AbilityIndex index;
    private final int[] starts;
    private final long[] words;
    // A bit for each list that has any member.
    private long filled;

    ActiveAbilities(AbilityIndex index) {
        this.index = index;
        starts = index.starts;
        words = new long[starts[starts.length - 1]];
    }

    void clear() {
        Arrays.fill(words, 0);
        filled = 0;
    }

    void copyFrom(ActiveAbilities other) {
        System.arraycopy(other.words, 0, words, 0, words.length);
        filled = other.filled;
    }

    /** Adds the abilities of a piece that enters play. The same call takes them out again. */
    void toggle(int piece, int holder, boolean faceUp) {
        toggle(index.lasting[piece]);
        if (faceUp) {
            toggleFaceUp(piece, holder);
        }
    }

    /** Adds or takes out the abilities that a piece in play has only while it is face up. */
    void toggleFaceUp(int piece, int holder) {
        toggle(index.whileFaceUp[piece]);
        int usable = index.usable[piece];
        if (usable >= 0) {
            long seats =
                    holder == Pieces.NOBODY || index.shared[piece] ? Bits.below(CompiledRules.SEATS) : 1L << holder;
            for (long rest = seats; rest != 0; rest = Bits.rest(rest)) {
                words[starts[Bits.first(rest)] + (usable >> WORD_BITS)] ^= 1L << usable;
            }
        }
    }

    private void toggle(AbilityIndex.Entry[] entries) {
        for (AbilityIndex.Entry entry : entries) {
            int list = entry.list();
            words[starts[list] + (entry.index() >> WORD_BITS)] ^= 1L << entry.index();
            long members = 0;
            for (int word = starts[list]; word < starts[list + 1]; word++) {
                members |= words[word];
            }
            filled = Bits.with(filled, list, members != 0);
        }
    }

    /**
     * Returns which of the pieces in {@link CompiledRules#usable} a seat holds or shares, and can afford.
     *
     * @param first a multiple of {@link Long#SIZE}: the index that the lowest bit stands for
     * @param most the dearest cost that the seat can pay
     */
    public long usable(int seat, int first, Card.Cost most) {
        return words[starts[seat] + (first >> WORD_BITS)] & index.affordable[most.ordinal()][first >> WORD_BITS];
    }

    public boolean hasListener(int trigger) {
        return Bits.has(filled, AbilityIndex.FIRST_TRIGGER + trigger);
    }

    /** Returns the first of a trigger's {@link CompiledEffects#listeners} at or after an index, or -1. */
    public int nextListener(int trigger, int from) {
        return next(AbilityIndex.FIRST_TRIGGER + trigger, from);
    }

    public boolean hasModifier(int stat) {
        return Bits.has(filled, index.firstStat + stat);
    }

    /** Returns the first of a stat's {@link CompiledEffects#modifiers} at or after an index, or -1. */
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
