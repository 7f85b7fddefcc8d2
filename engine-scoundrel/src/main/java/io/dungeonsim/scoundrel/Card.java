package io.dungeonsim.scoundrel;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.scoundrel.internal.CardText;
import java.util.List;
import java.util.Objects;

/**
 * A playing card, as it is printed. A {@link CardFace} says what it is under rules that change cards.
 *
 * @param value 1 to 99, where the jack is 11 and the ace 14; or 0 for a joker
 * @param suit what the card does; for a joker, only which of the four jokers it is
 */
public record Card(int value, Suit suit) {
    /** The card written {@code joker}. The others are {@code joker2} to {@code joker4}. */
    public static final Card JOKER = new Card(0, Suit.CLUBS);

    /** The highest value that a card can have. */
    public static final int HIGHEST_VALUE = 99;

    /** Refuses a value outside 0 to 99. */
    public Card {
        Objects.requireNonNull(suit, "suit");
        if (value < 0 || value > HIGHEST_VALUE) {
            throw new BadInputException("a card's value is 1 to 99, or 0 for a joker, not " + value);
        }
    }

    /**
     * Reads a card such as {@code 10S}, {@code AC} or {@code joker}. Lower case and suit symbols are read too.
     *
     * @throws BadInputException if the text is not a card
     */
    public static Card parse(String text) {
        return CardText.parse(text);
    }

    /**
     * Reads cards split by spaces or commas.
     *
     * @throws BadInputException if one is not a card
     */
    public static List<Card> parseAll(String text) {
        return CardText.parseAll(text);
    }

    /** Returns whether this is a club or a spade. */
    public boolean isMonster() {
        return !isJoker() && (suit == Suit.CLUBS || suit == Suit.SPADES);
    }

    /** Returns whether this is a diamond. */
    public boolean isWeapon() {
        return !isJoker() && suit == Suit.DIAMONDS;
    }

    /** Returns whether this is a heart. */
    public boolean isPotion() {
        return !isJoker() && suit == Suit.HEARTS;
    }

    /** Returns whether this is a joker, which does only what the rules write on it. */
    public boolean isJoker() {
        return value == 0;
    }

    /** Returns what the card's corner shows: its number, {@code J}, {@code Q}, {@code K}, {@code A} or {@code joker}. */
    public String rank() {
        return CardText.rank(value);
    }

    /** Returns the card as it is written, such as {@code 10S}. */
    @Override
    public String toString() {
        return isJoker()
                ? CardText.JOKERS.get(suit.ordinal())
                : rank() + suit.name().charAt(0);
    }
}
