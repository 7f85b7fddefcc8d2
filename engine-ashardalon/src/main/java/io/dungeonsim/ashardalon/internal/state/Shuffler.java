package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.chance.Chance;
import java.util.Arrays;

/**
 * Orders cards by a hash of card and copy, so that taking one card out leaves the others in order. It is scratch space
 * that a position's decks share.
 */
final class Shuffler {
    private static final int BUCKET_BITS = 7;
    private static final int BUCKETS = 1 << BUCKET_BITS;

    private final long[] idHashes;
    private final long[] ranks;
    private final long[] sorted;
    private final byte[] copies;
    private final short[] ends = new short[BUCKETS + 1];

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
        depths = new int[largest];
        dealt = new short[largest];
    }

    /** Shuffles the first {@code size} cards. */
    void shuffle(short[] cards, int size, long key) {
        if (size < 2) {
            return;
        }
        // Hashes are uniform, so after bucketing by their top bits the insertion sort has little to do.
        Arrays.fill(ends, (short) 0);
        for (int i = 0; i < size; i++) {
            short card = cards[i];
            long rank = Chance.bits(key ^ idHashes[card], copies[card]++) << Short.SIZE | card;
            ranks[i] = rank;
            ends[bucket(rank) + 1]++;
        }
        short total = 0;
        for (int bucket = 1; bucket < BUCKETS; bucket++) {
            total += ends[bucket];
            ends[bucket] = total;
        }
        for (int i = 0; i < size; i++) {
            sorted[ends[bucket(ranks[i])]++] = ranks[i];
        }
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

    private static int bucket(long rank) {
        return (int) (rank >> (Long.SIZE - BUCKET_BITS)) + BUCKETS / 2;
    }
}
