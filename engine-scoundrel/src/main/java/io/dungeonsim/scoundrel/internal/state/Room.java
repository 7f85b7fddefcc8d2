package io.dungeonsim.scoundrel.internal.state;

import io.dungeonsim.scoundrel.Card;
import java.util.ArrayList;
import java.util.List;

/** Packs a row of up to six cards into a long, a byte each, with the leftmost card lowest. The empty room is 0. */
public final class Room {
    public static final int LARGEST = 6;
    private static final long EACH_BYTE = 0x0101010101010101L;

    private Room() {}

    public static int size(long room) {
        return (Long.SIZE + 7 - Long.numberOfLeadingZeros(room)) >> 3;
    }

    public static int card(long room, int slot) {
        return (int) (room >>> (slot << 3)) & 0xff;
    }

    /** Fills an empty slot. */
    public static long with(long room, int slot, int card) {
        return room | (long) card << (slot << 3);
    }

    /** Returns the slot of the leftmost copy of a card that is in the room. */
    public static int slotOf(long room, int card) {
        return Long.numberOfTrailingZeros(((room ^ card * EACH_BYTE) - EACH_BYTE) & EACH_BYTE << 7) >> 3;
    }

    /** Takes out the leftmost copy of a card, and closes the gap. */
    static long without(long room, int card) {
        // Subtracting one from each byte sets the top bit first in the byte that equals the card.
        long matches = ((room ^ card * EACH_BYTE) - EACH_BYTE) & EACH_BYTE << 7;
        long left = (Long.lowestOneBit(matches) >>> 7) - 1;
        return (room & left) | (room >>> 8 & ~left);
    }

    static long swap(long room, int one, int other) {
        int difference = card(room, one) ^ card(room, other);
        return room ^ with(0, one, difference) ^ with(0, other, difference);
    }

    /** Returns the sum of the monsters' values. */
    static int threat(long room) {
        long monsters = (~room >>> 5 & EACH_BYTE) * 15;
        return (int) (((room & monsters) * EACH_BYTE) >>> 56);
    }

    static List<Card> cards(long room) {
        List<Card> cards = new ArrayList<>();
        for (int slot = 0; slot < size(room); slot++) {
            cards.add(Cards.card(card(room, slot)));
        }
        return List.copyOf(cards);
    }
}
