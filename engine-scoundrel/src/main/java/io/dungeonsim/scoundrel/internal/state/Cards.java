package io.dungeonsim.scoundrel.internal.state;

import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.Suit;

/**
 * Encodes cards and moves as small ints. A card is its suit times 16 plus its value, so a set of cards fits in a long.
 * A move is the card that it plays, plus {@link #WITH_WEAPON} for a fight with the weapon. Stored checksums depend on
 * this encoding, so it must not change.
 */
public final class Cards {
    public static final int NONE = 0;
    public static final int FLEE = 0;
    public static final int WITH_WEAPON = 64;
    public static final int LOWEST = 2;
    public static final int HIGHEST = 14;
    public static final int SPADES = 16;
    public static final int DIAMONDS = 32;
    public static final int HEARTS = 48;
    /** One more than the highest card. */
    public static final int CODES = 64;

    private static final Card[] CARDS = new Card[CODES];
    private static final ScoundrelMove[] MOVES = new ScoundrelMove[2 * CODES];

    static {
        MOVES[FLEE] = new ScoundrelMove.Flee();
        for (Suit suit : Suit.values()) {
            for (int value = LOWEST; value <= HIGHEST; value++) {
                Card card = new Card(value, suit);
                int code = code(card);
                CARDS[code] = card;
                if (card.isMonster()) {
                    MOVES[code] = new ScoundrelMove.Barehand(card);
                    MOVES[code | WITH_WEAPON] = new ScoundrelMove.Fight(card);
                } else {
                    MOVES[code] = card.isWeapon() ? new ScoundrelMove.Equip(card) : new ScoundrelMove.Drink(card);
                }
            }
        }
    }

    private Cards() {}

    public static int code(Card card) {
        return card.suit().ordinal() << 4 | card.value();
    }

    public static int code(ScoundrelMove move) {
        for (int code = 0; code < MOVES.length; code++) {
            if (move.equals(MOVES[code])) {
                return code;
            }
        }
        throw new IllegalArgumentException("no room can offer the move " + move);
    }

    static Card card(int code) {
        return CARDS[code];
    }

    public static ScoundrelMove move(int code) {
        return MOVES[code];
    }

    /** Returns the card that a move plays. */
    public static int of(int move) {
        return move & (CODES - 1);
    }

    public static boolean contains(long set, int card) {
        return ((set >>> card) & 1) != 0;
    }

    public static int value(int card) {
        return card & 15;
    }

    public static boolean isMonster(int card) {
        return (card & DIAMONDS) == 0;
    }

    public static boolean isWeapon(int card) {
        return (card & HEARTS) == DIAMONDS;
    }

    public static boolean isPotion(int card) {
        return (card & HEARTS) == HEARTS;
    }

    /** Returns a monster's value, or 0 for any other card. */
    public static int threat(int card) {
        return value(card) & ((card >> 5 & 1) - 1);
    }

    /** Returns the card with spades as clubs, since the two play alike. */
    public static int kind(int card) {
        return isMonster(card) ? value(card) : card;
    }
}
