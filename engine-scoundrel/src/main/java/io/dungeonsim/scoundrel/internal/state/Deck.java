package io.dungeonsim.scoundrel.internal.state;

import io.dungeonsim.chance.Chance;

/**
 * The face-down cards, in a ring buffer: first those never dealt, then the fled rooms.
 *
 * <p>The shuffle runs forward and one card at a time, as each is drawn, so a short game pays for few draws and gets the
 * same cards as a full shuffle would give.
 */
public final class Deck implements KnownDeck {

    private final CompiledRules rules;
    private final byte[] ring;
    private final short[] copies = new short[Cards.CODES];
    private long seed;
    private long key;
    private int top;
    private int size;
    private int unseen;
    private boolean shuffling;

    Deck(CompiledRules rules) {
        this.rules = rules;
        ring = new byte[rules.deckSize()];
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int unseen() {
        return unseen;
    }

    /** Returns the card at a depth. Until {@link #reveal} is called, the unseen cards are not in dealing order. */
    @Override
    public int card(int depth) {
        return ring[place(depth)];
    }

    @Override
    public int endOfFledRoom(int depth) {
        return depth + (size - 1 - depth) % rules.roomSize + 1;
    }

    /** Shuffles the unseen cards now, into the order in which they would have been drawn. For solvers only. */
    public void reveal() {
        for (int depth = 0; shuffling && depth < unseen; depth++) {
            swap(top + depth, top + depth + Chance.below(key, (long) top + depth, unseen - depth));
        }
        shuffling = false;
    }

    /** Copies the cards of a revealed deck into an array, top first. */
    public void store(byte[] to, int offset) {
        int head = Math.min(size, ring.length - top);
        System.arraycopy(ring, top, to, offset, head);
        System.arraycopy(ring, 0, to, offset + head, size - head);
    }

    /** Replaces the deck with cards in a known order, top first. The shuffles of later flees do not change. */
    public void load(byte[] from, int offset, int count) {
        System.arraycopy(from, offset, ring, 0, count);
        top = 0;
        size = count;
        unseen = 0;
    }

    void reset(long seed) {
        System.arraycopy(rules.cards, 0, ring, 0, ring.length);
        top = 0;
        size = ring.length;
        unseen = size;
        shuffling = rules.shuffle;
        reseed(seed);
    }

    void copyFrom(Deck other) {
        System.arraycopy(other.ring, 0, ring, 0, ring.length);
        seed = other.seed;
        key = other.key;
        top = other.top;
        size = other.size;
        unseen = other.unseen;
        shuffling = other.shuffling;
    }

    /** Takes cards off the top, packed as a {@link Room}. */
    long draw(int count) {
        // Locals, because the compiler cannot keep fields in registers across the writes to the ring.
        byte[] cards = ring;
        int place = top;
        int toShuffle = shuffling ? unseen : 0;
        long drawn = 0;
        for (int shift = 0; shift != count * Byte.SIZE; shift += Byte.SIZE, toShuffle--) {
            int from = toShuffle > 0 ? place + Chance.below(key, place, toShuffle) : place;
            drawn |= (long) cards[from] << shift;
            cards[from] = cards[place];
            place = place + 1 == cards.length ? 0 : place + 1;
        }
        top = place;
        size -= count;
        unseen = Math.max(0, unseen - count);
        return drawn;
    }

    /** Puts a full room at the bottom. Its shuffle depends on the number of earlier flees, not on when they came. */
    void putUnder(long room, int earlierFlees) {
        long order = rules.fleeShuffled ? shuffled(room, SharedRules.fleeKey(seed, earlierFlees)) : room;
        for (; order != 0; order >>>= 8) {
            ring[place(size++)] = (byte) order;
        }
    }

    /** Reshuffles the cards whose order the player does not know. */
    void resample(long seed) {
        reseed(seed);
        shuffling = true;
        sort(0, unseen);
        for (int start = unseen; rules.fleeShuffled && start < size; start = endOfFledRoom(start)) {
            int end = endOfFledRoom(start);
            sort(start, end);
            for (int depth = start; depth < end - 1; depth++) {
                // Draw numbers below the ring's length belong to the unseen cards.
                swap(place(depth), place(depth + Chance.below(key, (long) ring.length + depth, end - depth)));
            }
        }
    }

    private void reseed(long seed) {
        this.seed = seed;
        key = SharedRules.deckKey(seed);
    }

    private long shuffled(long room, long fleeKey) {
        long order = room;
        for (int slot = 0; slot < rules.roomSize - 1; slot++) {
            order = Room.swap(order, slot, slot + Chance.below(fleeKey, slot, rules.roomSize - slot));
        }
        return order;
    }

    private void sort(int start, int end) {
        long present = 0;
        for (int depth = start; depth < end; depth++) {
            copies[card(depth)]++;
            present |= 1L << card(depth);
        }
        for (int depth = start; depth < end; depth++) {
            int card = Long.numberOfTrailingZeros(present);
            ring[place(depth)] = (byte) card;
            if (--copies[card] == 0) {
                present &= present - 1;
            }
        }
    }

    private void swap(int one, int other) {
        byte card = ring[one];
        ring[one] = ring[other];
        ring[other] = card;
    }

    private int place(int depth) {
        int place = top + depth;
        return place < ring.length ? place : place - ring.length;
    }
}
