package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.chance.Chance;
import java.util.Arrays;

/**
 * A face-down pile of card indexes, and what the players know of its order. A card is "pinned" if they know that it
 * lies at one of a set of depths. Any other card could be anywhere else.
 */
public final class Deck {

    private static final int MAX_TRIES = 200;
    private static final short[] NO_CARDS = {};
    private static final long[] NO_DEPTHS = {};

    final long stream;
    /** Counts shuffles, so that each has its own key. */
    int shuffles;

    // The top card is the last.
    private final short[] order;
    private int size;
    private short[] pinned = NO_CARDS;
    private long[] depths = NO_DEPTHS;
    private int pins;

    Deck(String name, int capacity) {
        stream = Chance.stream(name);
        order = new short[capacity];
    }

    void copyFrom(Deck other) {
        shuffles = other.shuffles;
        size = other.size;
        pins = other.pins;
        System.arraycopy(other.order, 0, order, 0, size);
        if (pins > 0) {
            reserve(pins);
            System.arraycopy(other.pinned, 0, pinned, 0, pins);
            System.arraycopy(other.depths, 0, depths, 0, pins);
        }
    }

    private void reserve(int count) {
        if (pinned.length < count) {
            pinned = Arrays.copyOf(pinned, count + 4);
            depths = Arrays.copyOf(depths, count + 4);
        }
    }

    public int size() {
        return size;
    }

    /** Returns the card at a depth, where the top is 0. Only a sample's order may guide a strategy. */
    public int peek(int depth) {
        return order[size - 1 - depth];
    }

    /** Returns the number of pinned cards. */
    public int pins() {
        return pins;
    }

    /** Returns the depths, as bits, at which the players know that a pinned card may lie. */
    public long depthsOfPin(int pin) {
        return depths[pin];
    }

    void clear() {
        size = 0;
        pins = 0;
    }

    /** Adds a card on top without the players' knowing. */
    void push(int card) {
        order[size++] = (short) card;
    }

    /** Adds a card at the bottom without the players' knowing. */
    void addAtBottom(int card) {
        System.arraycopy(order, 0, order, 1, size++);
        order[0] = (short) card;
    }

    /** Moves a copy of a card from deeper down to a depth without the players' knowing, if there is one. */
    boolean raise(int card, int depth) {
        int to = size - 1 - depth;
        for (int at = to; at >= 0; at--) {
            if (order[at] == card) {
                System.arraycopy(order, at + 1, order, at, to - at);
                order[to] = (short) card;
                return true;
            }
        }
        return false;
    }

    private void lift(int card) {
        int at = indexOf(card);
        System.arraycopy(order, at + 1, order, at, size - at - 1);
        order[size - 1] = (short) card;
    }

    private int indexOf(int card) {
        int at = 0;
        while (order[at] != card) {
            at++;
        }
        return at;
    }

    int drawTop() {
        int card = order[--size];
        unpin(card, 1);
        for (int i = 0; i < pins; i++) {
            depths[i] >>>= 1;
        }
        return card;
    }

    int drawBottom() {
        int card = order[0];
        System.arraycopy(order, 1, order, 0, --size);
        unpin(card, size < Long.SIZE ? 1L << size : 0);
        for (int i = 0; i < pins; i++) {
            depths[i] &= Bits.below(size);
        }
        return card;
    }

    /** Takes a card out without showing where it lay. */
    void remove(int card) {
        long from = -1L;
        for (int i = 0; i < pins; i++) {
            from = pinned[i] == card && depths[i] != 0 ? depths[i] : from;
        }
        lift(card);
        size--;
        unpin(card, from);
        long mayStay = Bits.below(Long.SIZE - 1 - Long.numberOfLeadingZeros(from));
        long mayRise = ~Bits.below(Bits.first(from) + 1);
        for (int i = 0; i < pins; i++) {
            depths[i] = ((depths[i] & mayStay) | (depths[i] & mayRise) >>> 1) & Bits.below(size);
        }
    }

    /** Moves the bottom card to the top, unseen. */
    public void cycle() {
        if (size > 0) {
            lift(order[0]);
            for (int i = 0; i < pins; i++) {
                long wraps = size <= Long.SIZE ? depths[i] >>> (size - 1) & 1 : 0;
                depths[i] = (depths[i] << 1 | wraps) & Bits.below(size);
            }
        }
    }

    /** Puts a known card under so many others. */
    void insert(int card, int depth) {
        int at = size - depth;
        System.arraycopy(order, at, order, at + 1, depth);
        order[at] = (short) card;
        size++;
        for (int i = 0; i < pins; i++) {
            depths[i] = (depths[i] & Bits.below(depth)) | (depths[i] & ~Bits.below(depth)) << 1;
        }
        if (depth < Long.SIZE) {
            reserve(pins + 1);
            pinned[pins] = (short) card;
            depths[pins++] = 1L << depth;
        }
    }

    /** Shuffles a run of cards among themselves. */
    void mix(int depth, int count, long key) {
        int bottom = size - depth - count;
        for (int i = count - 1; i > 0; i--) {
            swap(bottom + i, bottom + Chance.below(key, i, i + 1));
        }
        long run = Bits.below(depth + count) & ~Bits.below(depth);
        for (int i = 0; i < pins; i++) {
            depths[i] |= (depths[i] & run) == 0 ? 0 : run;
        }
    }

    void shuffle(Shuffler shuffler, long key) {
        shuffler.shuffle(order, size, key);
    }

    /** Deals a new order that fits what is known. It does not depend on the old order. */
    void resample(Shuffler shuffler, long key) {
        if (pins == 0) {
            shuffle(shuffler, key);
            return;
        }
        int[] chosen = shuffler.depths;
        int attempt = 0;
        while (!chooseDepths(chosen, Chance.key(key, attempt)) && attempt < MAX_TRIES) {
            attempt++;
        }
        int total = size;
        short[] dealt = shuffler.dealt;
        Arrays.fill(dealt, 0, total, (short) -1);
        for (int i = 0; i < pins; i++) {
            if (chosen[i] >= 0) {
                dealt[total - 1 - chosen[i]] = pinned[i];
                lift(pinned[i]);
                size--;
            }
        }
        shuffle(shuffler, key);
        for (int i = 0; i < total; i++) {
            dealt[i] = dealt[i] < 0 ? order[--size] : dealt[i];
        }
        size = total;
        System.arraycopy(dealt, 0, order, 0, size);
    }

    // The latest pins are the most exact, so they choose first. A pin with no depth left gets -1.
    private boolean chooseDepths(int[] chosen, long key) {
        long taken = ~Bits.below(size);
        boolean fits = true;
        for (int i = pins - 1; i >= 0; i--) {
            long free = depths[i] & ~taken;
            for (int skip = free == 0 ? 0 : Chance.below(key, i, Long.bitCount(free)); skip > 0; skip--) {
                free = Bits.rest(free);
            }
            chosen[i] = free == 0 ? -1 : Bits.first(free);
            taken |= Bits.of(chosen[i]);
            fits &= free != 0;
        }
        return fits;
    }

    /** Removes the pin of a card that was just taken, unless the copy taken may have been one that is not pinned. */
    private void unpin(int card, long from) {
        int found = -1;
        int spare = 0;
        for (int i = 0; i < pins; i++) {
            if (pinned[i] == card) {
                found = found < 0 || (depths[i] & from) != 0 ? i : found;
                spare--;
            }
        }
        for (int i = 0; found >= 0 && i < size; i++) {
            spare += order[i] == card ? 1 : 0;
        }
        if (found >= 0 && (spare < 0 || (depths[found] & from) != 0)) {
            pins--;
            System.arraycopy(pinned, found + 1, pinned, found, pins - found);
            System.arraycopy(depths, found + 1, depths, found, pins - found);
        }
    }

    private void swap(int one, int other) {
        short card = order[one];
        order[one] = order[other];
        order[other] = card;
    }
}
