package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.chance.Chance;
import java.util.Arrays;

/**
 * Orders cards by a hash of card and copy, so that taking one card out leaves the others in order. It is scratch space
 * that a position's decks share.
 */
final class Shuffler {
    private static final int WORD_BITS = 6;

    private final long[] idHashes;
    private final long[] ranks;
    private final long[] sorted;
    private final byte[] copies;
    // A row of slots, a bit for each, and how many are taken before each word of them.
    private final long[] taken;
    private final int[] takenBefore;
    private final int[] slots;

    /** Room for a deck to note the depths of its pinned cards. */
    final int[] depths;

    /** Room for a deck to lay out its new order. */
    final short[] dealt;

    Shuffler(CompiledRules rules) {
        int largest = Arrays.stream(rules.deckPieces)
                .mapToInt(deck -> deck.length)
                .max()
                .orElse(0);
        idHashes = rules.idHashes;
        ranks = new long[largest];
        sorted = new long[largest];
        copies = new byte[idHashes.length];
        taken = new long[1 << wordBits(largest)];
        takenBefore = new int[taken.length];
        slots = new int[largest];
        depths = new int[largest];
        dealt = new short[largest];
    }

    /** Shuffles the first {@code size} cards. */
    void shuffle(short[] cards, int size, long key) {
        if (size < 2) {
            return;
        }
        for (int i = 0; i < size; i++) {
            short card = cards[i];
            ranks[i] = Chance.bits(key ^ idHashes[card], copies[card]++) << Short.SIZE | card;
        }
        sortRoughly(size);
        for (int i = 1; i < size; i++) {
            long rank = sorted[i];
            int at = i;
            for (; at > 0 && sorted[at - 1] > rank; at--) {
                sorted[at] = sorted[at - 1];
            }
            sorted[at] = rank;
        }
        for (int i = 0; i < size; i++) {
            cards[i] = (short) sorted[i];
            copies[cards[i]] = 0;
        }
    }

    /**
     * Gives each rank the slot that its top bits name, or a free one nearby, and lists the ranks by slot. Ranks are
     * uniform and slots are many, so this leaves the insertion sort little to do.
     */
    private void sortRoughly(int size) {
        int wordBits = wordBits(size);
        int words = 1 << wordBits;
        Arrays.fill(taken, 0, words, 0);
        for (int i = 0; i < size; i++) {
            int wanted = (int) ((ranks[i] ^ Long.MIN_VALUE) >>> (Long.SIZE - WORD_BITS - wordBits));
            int word = wanted >> WORD_BITS;
            while (taken[word] == -1L) {
                word = (word + 1) & (words - 1);
            }
            int bit = (wanted + Bits.first(Long.rotateRight(~taken[word], wanted))) & (Long.SIZE - 1);
            taken[word] |= 1L << bit;
            slots[i] = word << WORD_BITS | bit;
        }
        for (int word = 1; word < words; word++) {
            takenBefore[word] = takenBefore[word - 1] + Long.bitCount(taken[word - 1]);
        }
        for (int i = 0; i < size; i++) {
            int word = slots[i] >> WORD_BITS;
            sorted[takenBefore[word] + Long.bitCount(taken[word] & ((1L << slots[i]) - 1))] = ranks[i];
        }
    }

    /** Returns the logarithm of the number of words, which gives each card 16 to 32 slots. */
    private static int wordBits(int size) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(size / 4);
    }
}
