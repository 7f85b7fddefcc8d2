package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.internal.cards.Card;
import java.util.Arrays;

/**
 * Gives each listener, modifier and usable piece its bit in {@link ActiveAbilities}. The bits form lists: one for each
 * seat's usable pieces, then one for each trigger, then one for each stat. Each list starts at a new word.
 */
final class AbilityIndex {
    static final int FIRST_TRIGGER = CompiledRules.SEATS;

    private static final Entry[] NO_ENTRIES = {};

    /** A listener or a modifier, by its list and its index there. */
    record Entry(int list, int index) {}

    final int firstStat;
    /** The first word of each list, and then the number of words. */
    final int[] starts;
    /** Each piece's modifiers, and those of its listeners that answer even when it is flipped. */
    final Entry[][] lasting;
    /** Each piece's other listeners. */
    final Entry[][] whileFaceUp;
    /** Each piece's place in {@link CompiledRules#usable}, or -1. */
    final int[] usable;
    /** Whether a piece may be used by others than its holder. */
    final boolean[] shared;
    /** Whether a piece is in any list. */
    final boolean[] isListed;
    /** For each {@link Card.Cost}, the set of usable pieces that cost no more. */
    final long[][] affordable;

    AbilityIndex(Card[] pieces, int[] usablePieces, CompiledEffects effects) {
        firstStat = FIRST_TRIGGER + effects.listeners.length;
        starts = new int[firstStat + effects.modifiers.length + 1];
        if (starts.length > Long.SIZE) {
            throw new IllegalStateException("ActiveAbilities keeps a bit for each list in one long");
        }
        lasting = new Entry[pieces.length][];
        whileFaceUp = new Entry[pieces.length][];
        usable = new int[pieces.length];
        shared = new boolean[pieces.length];
        affordable = new long[Card.Cost.values().length][wordsFor(usablePieces.length)];
        Arrays.fill(lasting, NO_ENTRIES);
        Arrays.fill(whileFaceUp, NO_ENTRIES);
        Arrays.fill(usable, -1);
        for (int i = 0; i < usablePieces.length; i++) {
            Card card = pieces[usablePieces[i]];
            usable[usablePieces[i]] = i;
            shared[usablePieces[i]] = effects.abilities[card.index()].users() != null;
            for (int most = card.use().cost().ordinal(); most < affordable.length; most++) {
                affordable[most][i / Long.SIZE] |= 1L << i;
            }
        }
        int list = 0;
        while (list < FIRST_TRIGGER) {
            reserve(list++, usablePieces.length);
        }
        for (Listener[] listeners : effects.listeners) {
            for (int i = 0; i < listeners.length; i++) {
                add(listeners[i].needsFaceUp() ? whileFaceUp : lasting, listeners[i].piece(), new Entry(list, i));
            }
            reserve(list++, listeners.length);
        }
        for (Modifier[] modifiers : effects.modifiers) {
            for (int i = 0; i < modifiers.length; i++) {
                add(lasting, modifiers[i].piece(), new Entry(list, i));
            }
            reserve(list++, modifiers.length);
        }
        isListed = new boolean[pieces.length];
        for (int piece = 0; piece < pieces.length; piece++) {
            isListed[piece] = usable[piece] >= 0 || lasting[piece].length + whileFaceUp[piece].length > 0;
        }
    }

    private static int wordsFor(int size) {
        return (size + Long.SIZE - 1) / Long.SIZE;
    }

    private void reserve(int list, int size) {
        starts[list + 1] = starts[list] + wordsFor(size);
    }

    private static void add(Entry[][] entries, int piece, Entry entry) {
        int count = entries[piece].length;
        entries[piece] = Arrays.copyOf(entries[piece], count + 1);
        entries[piece][count] = entry;
    }
}
