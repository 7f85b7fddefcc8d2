package io.dungeonsim.scoundrel.internal.scripted;

import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.Suit;

/**
 * Encodes cards and moves as ints. A card is its suit times 128 plus its printed value, and is never 0. A move is its
 * verb plus its card or answer. Stored checksums depend on this encoding, so it must not change.
 */
public final class Codes {
    public static final int NONE = 0;
    /** One more than the highest card. */
    public static final int CARDS = 512;

    public static final int FLEE = 0;
    static final int BAREHAND = CARDS;
    static final int FIGHT = 2 * CARDS;
    static final int EQUIP = 3 * CARDS;
    static final int DRINK = 4 * CARDS;
    static final int USE = 5 * CARDS;
    static final int ANSWER = 6 * CARDS;

    private static final int SUIT_SHIFT = 7;
    private static final int JOKER = 100;
    private static final Card[] BY_CODE = new Card[CARDS];

    static {
        for (Suit suit : Suit.values()) {
            for (int value = 0; value <= Card.HIGHEST_VALUE; value++) {
                BY_CODE[of(value, suit)] = new Card(value, suit);
            }
        }
    }

    private Codes() {}

    public static int of(Card card) {
        return of(card.value(), card.suit());
    }

    static int of(int value, Suit suit) {
        return suit.ordinal() << SUIT_SHIFT | (value == 0 ? JOKER : value);
    }

    static boolean isCard(int code) {
        int value = code & ((1 << SUIT_SHIFT) - 1);
        return value > 0 && value <= JOKER;
    }

    static Card card(int code) {
        return BY_CODE[code];
    }

    public static boolean isUseOrAnswer(int move) {
        return move >= USE;
    }

    static int verb(int move) {
        return move & -CARDS;
    }

    /** Returns a move's card or answer. */
    static int object(int move) {
        return move & (CARDS - 1);
    }

    /** Returns a move that is not an answer. */
    static ScoundrelMove move(int move) {
        return switch (verb(move)) {
            case BAREHAND -> new ScoundrelMove.Barehand(card(object(move)));
            case FIGHT -> new ScoundrelMove.Fight(card(object(move)));
            case EQUIP -> new ScoundrelMove.Equip(card(object(move)));
            case DRINK -> new ScoundrelMove.Drink(card(object(move)));
            case USE -> new ScoundrelMove.Use(card(object(move)));
            default -> new ScoundrelMove.Flee();
        };
    }
}
