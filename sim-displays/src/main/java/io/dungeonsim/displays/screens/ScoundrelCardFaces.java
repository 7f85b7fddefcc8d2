package io.dungeonsim.displays.screens;

import io.dungeonsim.display.TextCanvas;
import io.dungeonsim.display.TextStyle;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.CardFace;
import java.util.List;
import java.util.regex.Pattern;

/** Draws Scoundrel's playing cards: white faces, a hatched back, and overlapping piles. */
final class ScoundrelCardFaces {
    static final int SMALL_WIDTH = 5;

    private static final TextStyle PAPER = TextStyle.PLAIN.withBackground(231);
    private static final TextStyle BLACK_INK = PAPER.withColour(16);
    private static final TextStyle RED_INK = PAPER.withColour(160);
    private static final Pattern WRITTEN = Pattern.compile("\\b(?:[1-9][0-9]?|[JQKA])[CDHS]\\b");
    private static final String STAR = "★";
    private static final int LARGE_PIP_ROOM = 7;

    private ScoundrelCardFaces() {}

    static String name(Card card) {
        return card.isJoker()
                ? card.toString().replace("joker", STAR)
                : card.rank() + card.suit().symbol();
    }

    /** Rewrites the cards in a sentence, such as {@code 10S}, with their suits' symbols. */
    static String withSymbols(String sentence) {
        return WRITTEN.matcher(sentence).replaceAll(card -> name(Card.parse(card.group())));
    }

    static void face(TextCanvas canvas, CardFace face, boolean chosen) {
        Card card = face.card();
        TextStyle ink = Styles.bold(card.isMonster() ? BLACK_INK : RED_INK);
        TextCanvas inside = Widgets.frame(canvas, chosen ? Widgets.DOUBLE : Widgets.ROUND, BLACK_INK);
        inside.write(0, 0, name(card), ink);
        Widgets.right(inside, inside.height() - 1, name(card), ink);
        List<String> pip = pip(face, inside);
        for (int i = 0; i < pip.size(); i++) {
            Widgets.centre(
                    inside, (inside.height() - pip.size() + 1) / 2 + i, Words.fit(pip.get(i), inside.width()), ink);
        }
    }

    static void back(TextCanvas canvas, int cards) {
        TextCanvas inside = Widgets.frame(canvas, Widgets.ROUND, cards > 0 ? Styles.BLUE : Styles.FAINT);
        Widgets.fill(inside, cards > 0 ? "╳" : " ", Styles.BLUE);
        Widgets.centre(inside, inside.height() / 2, cards > 0 ? " " + cards + " " : "empty", Styles.BOLD);
    }

    /** Draws cards that overlap, the last on top. The earliest are left out if they do not fit. */
    static void pile(TextCanvas canvas, List<Card> cards) {
        int step = SMALL_WIDTH - 1;
        int first = Math.max(0, cards.size() - (canvas.width() - 1) / step);
        for (int i = first; i < cards.size(); i++) {
            Card card = cards.get(i);
            TextCanvas inside =
                    Widgets.frame(canvas.region((i - first) * step, 0, SMALL_WIDTH, 3), Widgets.ROUND, BLACK_INK);
            inside.write(0, 0, name(card), card.isMonster() ? BLACK_INK : RED_INK);
        }
    }

    private static List<String> pip(CardFace face, TextCanvas inside) {
        Card card = face.card();
        String role = face.role() + (face.value() == card.value() ? "" : " " + face.value());
        String symbol = card.isJoker() ? STAR : card.suit().symbol();
        if (!face.name().isEmpty()) {
            return List.of(face.name(), role);
        }
        return inside.height() >= LARGE_PIP_ROOM && !card.isJoker() ? largePip(card, role) : List.of(symbol, role);
    }

    private static List<String> largePip(Card card, String role) {
        return switch (card.suit()) {
            case HEARTS -> List.of("▄██▄██▄", "▀█████▀", "  ▀█▀  ", role);
            case DIAMONDS -> List.of("  ▄█▄  ", " █████ ", "  ▀█▀  ", role);
            case SPADES -> List.of("  ▄█▄  ", "▄█████▄", "▀▀▄█▄▀▀", role);
            case CLUBS -> List.of("  ███  ", "██▄█▄██", "▀▀▄█▄▀▀", role);
        };
    }
}
