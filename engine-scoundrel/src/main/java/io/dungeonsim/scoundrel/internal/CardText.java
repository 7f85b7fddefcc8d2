package io.dungeonsim.scoundrel.internal;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.CardFace;
import io.dungeonsim.scoundrel.Suit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringTokenizer;

/** Parses and formats cards written as text, such as {@code 10S}. */
public final class CardText {
    /** The jokers, in the order of {@link Suit}. */
    public static final List<String> JOKERS = List.of("joker", "joker2", "joker3", "joker4");

    private static final int JACK = 11;
    private static final List<String> FACES = List.of("J", "Q", "K", "A");
    // Letters, solid symbols and outlined symbols, each in the order of Suit.
    private static final String SUITS = "CSDH\u2663\u2660\u2666\u2665\u2667\u2664\u2662\u2661";

    private CardText() {}

    public static String rank(int value) {
        if (value == 0) {
            return JOKERS.get(0);
        }
        return value >= JACK && value < JACK + FACES.size() ? FACES.get(value - JACK) : Integer.toString(value);
    }

    public static Card parse(String text) {
        Optional<Card> card = find(text);
        if (!card.isPresent()) {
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
        int joker = JOKERS.indexOf(plain.toLowerCase(Locale.ROOT));
        if (joker >= 0) {
            return Optional.of(new Card(0, Suit.values()[joker]));
        }
        int value = value(plain.substring(0, plain.length() - 1));
        int suit = SUITS.indexOf(plain.charAt(plain.length() - 1));
        return value < 0 || suit < 0
                ? Optional.empty()
                : Optional.of(new Card(value, Suit.values()[suit % Suit.values().length]));
    }

    static String join(List<Card> cards) {
        return String.join(" ", cards.stream().map(Card::toString).collect(toUnmodifiableList()));
    }

    private static int value(String rank) {
        if (FACES.contains(rank)) {
            return JACK + FACES.indexOf(rank);
        }
        boolean number = !rank.isEmpty()
                && rank.length() <= 2
                && rank.charAt(0) != '0'
                && rank.chars().allMatch(digit -> digit >= '0' && digit <= '9');
        return number ? Integer.parseInt(rank) : -1;
    }

    private static String explainer(String text) {
        String tidy = Spelling.tidy(text);
        int gap = tidy.indexOf(' ');
        Optional<String> joker = Spelling.nearest(tidy, JOKERS);
        if (joker.isPresent()) {
            return "did you mean '" + joker.get() + "'?";
        }
        return gap > 0 && find(tidy.substring(0, gap)).isPresent()
                ? "put commas between the cards of a list"
                : "write 1 to 99, J, Q, K or A, then C, S, D or H, as in 10S";
    }

    /** Returns a card with its name, if it has one, as in {@code Blacksmith (JD)}. */
    static String label(CardFace face) {
        return face.name().isEmpty() ? face.card().toString() : face.name() + " (" + face.card() + ")";
    }

    /** Writes a move's card in its usual form. An option's name is left alone, since it need not be a card. */
    static String respell(String move) {
        int gap = move.indexOf(' ');
        String verb = move.substring(0, gap + 1).toLowerCase(Locale.ROOT);
        return verb.equals("option ")
                ? move
                : find(move.substring(gap + 1)).map(card -> verb + card).orElse(move);
    }
}
