package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.internal.cards.Card;
import java.util.Arrays;

/**
 * Gives each listener, modifier and usable piece its bit in {@link ActiveAbilities}. The bits form lists: one for each
 * seat's usable pieces, then one for each trigger, then one for each stat. Each list starts at a new word.
 */
final class AbilityIndex {
    private static final int[] NO_BITS = {};

    static final int FIRST_TRIGGER = CompiledRules.SEATS;
    final int firstStat;

    /** The first word of each list, and then the number of words. */
    final int[] starts;

    /** The bits of each piece's listeners and modifiers. */
    final int[][] bits;

    /** Each piece's place in {@link CompiledRules#usable}, or -1. */
    final int[] usable;

    /** Whether a piece may be used by others than its holder. */
    final boolean[] shared;

    AbilityIndex(Card[] pieces, int[] usablePieces, CompiledEffects effects) {
        firstStat = FIRST_TRIGGER + effects.listeners.length;
        starts = new int[firstStat + effects.modifiers.length + 1];
        bits = new int[pieces.length][];
        usable = new int[pieces.length];
        shared = new boolean[pieces.length];
        Arrays.fill(bits, NO_BITS);
        Arrays.fill(usable, -1);
        for (int i = 0; i < usablePieces.length; i++) {
            int piece = usablePieces[i];
            usable[piece] = i;
            shared[piece] = effects.abilities[pieces[piece].index()].users() != null;
        }
        int list = 0;
        while (list < FIRST_TRIGGER) {
            reserve(list++, usablePieces.length);
        }
        for (Listener[] listeners : effects.listeners) {
            for (int i = 0; i < listeners.length; i++) {
                add(listeners[i].piece(), list, i);
            }
            reserve(list++, listeners.length);
        }
        for (Modifier[] modifiers : effects.modifiers) {
            for (int i = 0; i < modifiers.length; i++) {
                add(modifiers[i].piece(), list, i);
            }
            reserve(list++, modifiers.length);
        }
    }

    private void reserve(int list, int size) {
        starts[list + 1] = starts[list] + (size + Long.SIZE - 1) / Long.SIZE;
    }

    private void add(int piece, int list, int entry) {
        int count = bits[piece].length;
        bits[piece] = Arrays.copyOf(bits[piece], count + 1);
        bits[piece][count] = bit(list, entry);
    }

    int bit(int list, int entry) {
        return starts[list] * Long.SIZE + entry;
    }
}
