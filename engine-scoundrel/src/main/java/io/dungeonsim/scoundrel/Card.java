package io.dungeonsim.scoundrel;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.scoundrel.internal.CardText;
import java.util.List;
import java.util.Objects;

/**
 * A playing card.
 *
 * @param value 2 to 14, where the jack is 11 and the ace 14
 * @param suit what the card does
 */
public record Card(int value, Suit suit) {
    /** Refuses a value outside 2 to 14. */
    public Card {
        Objects.requireNonNull(suit, "suit");
        if (value < 2 || value > 14) {
            throw new BadInputException("a card's value is 2 to 14, not " + value);
        }
    }

    /**
     * Reads a card such as {@code 10S} or {@code AC}. Lower case and suit symbols are read too.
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
        return suit == Suit.CLUBS || suit == Suit.SPADES;
    }

    /** Returns whether this is a diamond. */
    public boolean isWeapon() {
        return suit == Suit.DIAMONDS;
    }

    /** Returns whether this is a heart. */
    public boolean isPotion() {
        return suit == Suit.HEARTS;
    }

    /** Returns what the card's corner shows: {@code 2} to {@code 10}, {@code J}, {@code Q}, {@code K} or {@code A}. */
    public String rank() {
        return CardText.rank(value);
    }

    /** Returns the card as it is written, such as {@code 10S}. */
    @Override
    public String toString() {
        return rank() + suit.name().charAt(0);
    }
}
