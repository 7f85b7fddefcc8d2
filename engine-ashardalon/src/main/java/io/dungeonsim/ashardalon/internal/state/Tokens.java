package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.cards.Card;
import java.util.Arrays;

/** The tokens and markers. Each belongs to a piece, and lies on a square or is borne by a hero. */
public final class Tokens {
    public static final int MAX = 250;

    private final CompiledRules rules;
    private short[] pieces = new short[8];
    // A square, or the complement of the bearer's seat.
    private short[] places = new short[8];
    private int count;

    Tokens(CompiledRules rules) {
        this.rules = rules;
    }

    public void clear() {
        count = 0;
    }

    void copyFrom(Tokens other) {
        count = other.count;
        if (pieces.length < count) {
            pieces = new short[other.pieces.length];
            places = new short[other.pieces.length];
        }
        System.arraycopy(other.pieces, 0, pieces, 0, count);
        System.arraycopy(other.places, 0, places, 0, count);
    }

    /** Returns the place of a token that a hero bears. */
    public static int onHero(int seat) {
        return ~seat;
    }

    void add(int piece, int place) {
        if (count == pieces.length) {
            pieces = Arrays.copyOf(pieces, count * 2);
            places = Arrays.copyOf(places, count * 2);
        }
        pieces[count] = (short) piece;
        places[count++] = (short) place;
    }

    void remove(int token) {
        count--;
        System.arraycopy(pieces, token + 1, pieces, token, count - token);
        System.arraycopy(places, token + 1, places, token, count - token);
    }

    public int count() {
        return count;
    }

    public int piece(int token) {
        return pieces[token];
    }

    public Card card(int token) {
        return rules.pieces[pieces[token]];
    }

    /** Returns a token's square, or less than 0 if a hero bears it. */
    public int place(int token) {
        return places[token];
    }

    /** Returns the cells of its tile that a token on the map covers. */
    public int cells(int token) {
        return Squares.block(
                places[token] & 3, places[token] >> 2 & 3, card(token).size());
    }

    public int countOf(int piece) {
        int found = 0;
        for (int token = 0; token < count; token++) {
            found += pieces[token] == piece ? 1 : 0;
        }
        return found;
    }

    public int countAt(int piece, int place) {
        int found = 0;
        for (int token = 0; token < count; token++) {
            found += pieces[token] == piece && places[token] == place ? 1 : 0;
        }
        return found;
    }

    public long bearers(int piece) {
        long heroes = 0;
        for (int token = 0; token < count; token++) {
            heroes |= pieces[token] == piece ? Bits.of(~places[token]) : 0;
        }
        return heroes;
    }

    /** Returns the tiles with a token of a piece. */
    public long tiles(int piece) {
        long tiles = 0;
        for (int token = 0; token < count; token++) {
            tiles |= pieces[token] == piece ? Bits.of(Squares.tile(places[token])) : 0;
        }
        return tiles;
    }

    /** Returns the cells of a tile under tokens of a piece. */
    public int cellsOn(int piece, int tile) {
        int cells = 0;
        for (int token = 0; token < count; token++) {
            cells |= pieces[token] == piece && Squares.tile(places[token]) == tile ? cells(token) : 0;
        }
        return cells;
    }

    /** Returns the tiles with a trap or hazard marker. */
    public long marked() {
        long tiles = 0;
        for (int token = 0; token < count; token++) {
            tiles |= card(token).marksTile() ? Bits.of(Squares.tile(places[token])) : 0;
        }
        return tiles;
    }

    /** Returns whether a token lies on the map and can be picked up. */
    public boolean isPortable(int token) {
        return places[token] >= 0 && card(token).token().portable();
    }
}
