package io.dungeonsim.scoundrel.internal.scripted;

import io.dungeonsim.scoundrel.Zone;
import java.util.Arrays;

/** The face-up cards with their present values, each in a place that effects can name. */
public final class Table {
    /** The room has the places from 0 to one below this. Effects can make it larger than it was dealt. */
    static final int ROOM_PLACES = 8;

    static final int IN_PLAY = ROOM_PLACES;
    public static final int WEAPON = IN_PLAY + 1;
    /** The first place of the pack. */
    public static final int PACK = WEAPON + 1;

    static final int PACK_PLACES = 4;
    static final int PLACES = PACK + PACK_PLACES;

    private static final int USUAL_ROOM = 4;
    private static final int VALUE_SHIFT = 16;
    private static final int CARD_BITS = (1 << VALUE_SHIFT) - 1;
    private static final long EACH_BYTE = 0x0101010101010101L;

    // A card with its value above it, or 0 for an empty place.
    private final int[] pieces = new int[PLACES];
    // The low byte of each card in the room, so that one is found without a loop.
    private long lowBytes;
    private int roomSize;
    private int packSize;

    public int card(int place) {
        return pieces[place] & CARD_BITS;
    }

    public int value(int place) {
        return pieces[place] >>> VALUE_SHIFT;
    }

    public int roomSize() {
        return roomSize;
    }

    public int packSize() {
        return packSize;
    }

    static Zone zone(int place) {
        return place < IN_PLAY
                ? Zone.ROOM
                : place == IN_PLAY ? Zone.IN_PLAY : place == WEAPON ? Zone.WEAPON : Zone.PACK;
    }

    /** Returns a place's position within its zone. */
    static int index(int place) {
        return place < IN_PLAY ? place : Math.max(0, place - PACK);
    }

    /** Returns the first place in the room that holds a card, or else the first in the pack. */
    int find(int card) {
        // Subtracting one from each byte sets the top bit first in the byte that matches. No earlier place can hold the
        // card.
        long differences = lowBytes ^ (card & 0xff) * EACH_BYTE;
        int place = Long.numberOfTrailingZeros((differences - EACH_BYTE) & ~differences & EACH_BYTE << 7) >>> 3;
        while (card(place) != card || place == IN_PLAY || place == WEAPON) {
            place++;
        }
        return place;
    }

    void put(int place, int card, int value) {
        pieces[place] = card | value << VALUE_SHIFT;
    }

    /** Adds a card to the end of the room, and returns its place. */
    int addToRoom(int card, int value) {
        put(roomSize, card, value);
        lowBytes |= (long) (card & 0xff) << (roomSize << 3);
        return roomSize++;
    }

    /** Adds a card to the end of the pack, and returns its place. */
    int addToPack(int card, int value) {
        put(PACK + packSize, card, value);
        return PACK + packSize++;
    }

    /** Empties a place and closes the gap. Returns the last place from which a card moved down, or the place itself. */
    int remove(int place) {
        if (place >= IN_PLAY) {
            return closeGap(place, place >= PACK ? PACK + --packSize : place);
        }
        long before = (1L << (place << 3)) - 1;
        lowBytes = (lowBytes & before) | (lowBytes >>> 8 & ~before);
        // A usual room closes up with no branch on the place, which the processor could not predict.
        for (int i = 0; i < USUAL_ROOM - 1; i++) {
            pieces[i] = pieces[i + ((place - 1 - i) >>> 31)];
        }
        return closeGap(Math.max(place, USUAL_ROOM - 1), --roomSize);
    }

    private int closeGap(int gap, int last) {
        for (int i = gap; i < last; i++) {
            pieces[i] = pieces[i + 1];
        }
        pieces[last] = 0;
        return last;
    }

    void clearRoom() {
        for (int place = 0; place < ROOM_PLACES; place++) {
            pieces[place] = 0;
        }
        lowBytes = 0;
        roomSize = 0;
    }

    /** Discards the card in play, if there is one. */
    void endPlay() {
        pieces[IN_PLAY] = 0;
    }

    void clear() {
        Arrays.fill(pieces, 0);
        lowBytes = 0;
        roomSize = 0;
        packSize = 0;
    }

    void copyFrom(Table other) {
        System.arraycopy(other.pieces, 0, pieces, 0, PLACES);
        lowBytes = other.lowBytes;
        roomSize = other.roomSize;
        packSize = other.packSize;
    }

    void writeTo(PositionKey out) {
        out.add(roomSize).add(packSize);
        for (int place = 0; place < PLACES; place++) {
            if (pieces[place] != 0 || place == IN_PLAY || place == WEAPON) {
                out.add(card(place) << 7 | value(place));
            }
        }
    }
}
