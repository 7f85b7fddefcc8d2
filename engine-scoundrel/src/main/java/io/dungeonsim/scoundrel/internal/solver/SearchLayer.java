package io.dungeonsim.scoundrel.internal.solver;

import io.dungeonsim.scoundrel.internal.state.Player;
import java.util.Arrays;

/**
 * The search's positions at one depth, between two rooms. Each is a deck, a carried card and a player. A position is
 * dropped if another has the same cards and a player who dominates its own. Decks are compared in full, so no hash
 * collision can change a verdict.
 */
final class SearchLayer {
    private static final int END = -1;
    private static final int FIRST_CAPACITY = 64;
    private static final long DOMINATED = Long.MIN_VALUE;

    private int deckSize;
    private int decks;
    private byte[] cards = new byte[0];
    private int[] hashes = new int[FIRST_CAPACITY];
    private int[] tags = new int[FIRST_CAPACITY];
    private int[] heads = new int[FIRST_CAPACITY];
    private int[] slots = new int[2 * FIRST_CAPACITY];
    private int slotCount;

    private int positions;
    private int[] deckOf = new int[FIRST_CAPACITY];
    private int[] next = new int[FIRST_CAPACITY];
    private long[] steps = new long[FIRST_CAPACITY];
    private int[] parents = new int[FIRST_CAPACITY];
    // The negated estimate is in the high half and the position in the low half, so sorting puts the best first.
    private long[] ranks = new long[FIRST_CAPACITY];

    void clear(int deckSize) {
        this.deckSize = deckSize;
        decks = 0;
        positions = 0;
        slotCount = 2 * FIRST_CAPACITY;
        Arrays.fill(slots, 0, slotCount, END);
    }

    int deckSize() {
        return deckSize;
    }

    /** Returns the memory in use. It is computed from the contents, so it is the same on every machine. */
    long bytes() {
        return (long) decks * (deckSize + 24) + 28L * positions;
    }

    /** Returns the number of a deck, adding it if it is new. Decks with different tags are kept apart. */
    int deck(byte[] deck, int tag) {
        int hash = tag;
        for (int i = 0; i < deckSize; i++) {
            hash = hash * 61 + deck[i];
        }
        hash *= 0x9e3779b1;
        hash ^= hash >>> 15;
        int slot = hash & (slotCount - 1);
        for (; slots[slot] != END; slot = (slot + 1) & (slotCount - 1)) {
            int known = slots[slot];
            if (hashes[known] == hash && tags[known] == tag && holds(known, deck)) {
                return known;
            }
        }
        makeRoomForDeck();
        System.arraycopy(deck, 0, cards, offset(decks), deckSize);
        hashes[decks] = hash;
        tags[decks] = tag;
        heads[decks] = END;
        slots[slot] = decks++;
        if (2 * decks > slotCount) {
            rehash();
        }
        return decks - 1;
    }

    /** Adds a position, reached by a {@link Step} from a parent in the {@link StepTree}, unless it is dominated. */
    void offer(int deck, long step, int parent, int estimate) {
        int player = Step.player(step);
        int before = END;
        for (int other = heads[deck]; other != END; other = next[other]) {
            if (Step.carried(steps[other]) == Step.carried(step)) {
                if (Player.dominates(Step.player(steps[other]), player)) {
                    return;
                }
                if (Player.dominates(player, Step.player(steps[other]))) {
                    unlink(deck, before, other);
                    continue;
                }
            }
            before = other;
        }
        makeRoomForPosition();
        deckOf[positions] = deck;
        steps[positions] = step;
        parents[positions] = parent;
        ranks[positions] = (long) -estimate << Integer.SIZE | positions;
        next[positions] = heads[deck];
        heads[deck] = positions++;
    }

    /** Closes the layer and counts its undominated positions. If there are over {@code width}, sorts the best first. */
    int rank(int width) {
        int kept = 0;
        for (int position = 0; position < positions; position++) {
            if (ranks[position] != DOMINATED) {
                ranks[kept++] = ranks[position];
            }
        }
        if (kept > width) {
            Arrays.sort(ranks, 0, kept);
        }
        return kept;
    }

    long step(int rank) {
        return steps[(int) ranks[rank]];
    }

    int parent(int rank) {
        return parents[(int) ranks[rank]];
    }

    byte[] cards() {
        return cards;
    }

    /** Returns where a position's deck starts in {@link #cards}. */
    int deckStart(int rank) {
        return offset(deckOf[(int) ranks[rank]]);
    }

    private int offset(int deck) {
        return deck * deckSize;
    }

    private void unlink(int deck, int before, int position) {
        ranks[position] = DOMINATED;
        if (before == END) {
            heads[deck] = next[position];
        } else {
            next[before] = next[position];
        }
    }

    private boolean holds(int known, byte[] deck) {
        int from = offset(known);
        for (int i = 0; i < deckSize; i++) {
            if (cards[from + i] != deck[i]) {
                return false;
            }
        }
        return true;
    }

    private void makeRoomForDeck() {
        if (offset(decks + 1) > cards.length) {
            cards = Arrays.copyOf(cards, grown(offset(decks + 1)));
        }
        if (decks == hashes.length) {
            hashes = Arrays.copyOf(hashes, grown(decks));
            tags = Arrays.copyOf(tags, hashes.length);
            heads = Arrays.copyOf(heads, hashes.length);
        }
    }

    private void makeRoomForPosition() {
        if (positions == steps.length) {
            steps = Arrays.copyOf(steps, grown(positions));
            deckOf = Arrays.copyOf(deckOf, steps.length);
            next = Arrays.copyOf(next, steps.length);
            parents = Arrays.copyOf(parents, steps.length);
            ranks = Arrays.copyOf(ranks, steps.length);
        }
    }

    private void rehash() {
        slotCount *= 2;
        if (slotCount > slots.length) {
            slots = new int[slotCount];
        }
        Arrays.fill(slots, 0, slotCount, END);
        for (int deck = 0; deck < decks; deck++) {
            int slot = hashes[deck] & (slotCount - 1);
            while (slots[slot] != END) {
                slot = (slot + 1) & (slotCount - 1);
            }
            slots[slot] = deck;
        }
    }

    static int grown(int length) {
        return length + length / 2;
    }
}
