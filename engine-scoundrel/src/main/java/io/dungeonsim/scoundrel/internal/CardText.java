package io.dungeonsim.scoundrel.internal;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.Suit;
import io.dungeonsim.scoundrel.internal.state.Cards;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.StringTokenizer;

/** Parses and formats cards written as text, such as {@code 10S}. */
public final class CardText {
    private static final List<String> RANKS = List.of("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A");
    // Letters, solid symbols and outlined symbols, each in the order of Suit.
    private static final String SUITS = "CSDH\u2663\u2660\u2666\u2665\u2667\u2664\u2662\u2661";

    private CardText() {}

    public static String rank(int value) {
        return RANKS.get(value - Cards.LOWEST);
    }

    public static Card parse(String text) {
        Optional<Card> card = find(text);
        if (card.isEmpty()) {
            throw new BadInputException(Spelling.quote(text) + " is not a card; " + explainer(text));
        }
        return card.get();
    }

    public static List<Card> parseAll(String text) {
        List<Card> cards = new ArrayList<>();
        StringTokenizer words = new StringTokenizer(Spelling.tidy(text), " ,");
        while (words.hasMoreTokens()) {
            cards.add(parse(words.nextToken()));
        }
        return List.copyOf(cards);
    }

    static Optional<Card> find(String text) {
        // Phone keyboards add a variation selector after a suit symbol.
        String plain =
                Spelling.tidy(text).replace("\uFE0F", "").replace("\uFE0E", "").toUpperCase(Locale.ROOT);
        if (plain.isEmpty()) {
            return Optional.empty();
        }
        int rank = RANKS.indexOf(plain.substring(0, plain.length() - 1));
        int suit = SUITS.indexOf(plain.charAt(plain.length() - 1));
        return rank < 0 || suit < 0
                ? Optional.empty()
                : Optional.of(new Card(rank + Cards.LOWEST, Suit.values()[suit % Suit.values().length]));
    }

    static String join(List<Card> cards) {
        StringJoiner joined = new StringJoiner(" ");
        cards.forEach(card -> joined.add(card.toString()));
        return joined.toString();
    }

    private static String explainer(String text) {
        String tidy = Spelling.tidy(text);
        int gap = tidy.indexOf(' ');
        return gap > 0 && find(tidy.substring(0, gap)).isPresent()
                ? "put commas between the cards of a list"
                : "write 2 to 10, J, Q, K or A, then C, S, D or H, as in 10S";
    }
}
