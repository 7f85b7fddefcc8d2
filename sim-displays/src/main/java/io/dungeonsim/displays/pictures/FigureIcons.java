package io.dungeonsim.displays.pictures;

import com.google.common.base.Splitter;
import io.dungeonsim.ashardalon.AshardalonView.Card;
import io.dungeonsim.ashardalon.AshardalonView.Figure;
import io.dungeonsim.ashardalon.AshardalonView.Hero;
import io.dungeonsim.ashardalon.AshardalonView.HeroStatus;
import io.dungeonsim.ashardalon.AshardalonView.Token;
import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.display.Paint;
import io.dungeonsim.display.Sketch;
import java.util.List;
import java.util.Locale;

/** Draws Ashardalon's figures and tokens around their centres. Each kind has its own outline as well as its colour. */
final class FigureIcons {
    private static final int[] SEAT_COLOURS = {0x1f66c9, 0x0d7d6c, 0x7a48c4, 0x9c5a00, 0x3d5a73};
    private static final Paint SHADOW = Paint.fill(0).withOpacity(0.3);

    private FigureIcons() {}

    static Sketch hero(Hero hero) {
        return hero(hero, hero.status() == HeroStatus.DOWNED);
    }

    static Sketch hero(Hero hero, boolean downed) {
        int colour = downed ? 0x555a64 : SEAT_COLOURS[hero.id().number() % SEAT_COLOURS.length];
        Sketch piece = new Sketch()
                .disc(1, 2, 13, SHADOW)
                .disc(0, 0, 12.5, Paint.fill(colour).withLine(Drawing.WHITE, 2))
                .text(
                        0,
                        5,
                        first(hero.card().name(), 1),
                        Drawing.centred(14, Drawing.WHITE).withBold());
        return downed ? piece.line(Paint.line(Drawing.RED, 2.5), -9, 9, 9, -9) : piece;
    }

    /** Draws a figure, with its initials and its number, on a base of so many squares a side. */
    static Sketch figure(Figure figure, int size) {
        double radius = size * TileDrawing.SQUARE / 2.0 - 1;
        Sketch piece = new Sketch();
        switch (figure.card().kind()) {
            case VILLAIN ->
                piece.polygon(SHADOW, Drawing.star(1, 2, 10, radius + 2, radius * 0.8))
                        .polygon(
                                Paint.fill(0x6d1233).withLine(Drawing.GOLD, 1.5),
                                Drawing.star(0, 0, 10, radius + 2, radius * 0.8));
            case VILLAGER -> piece.box(-11, -12, 22, 24, 8, Paint.fill(0x3f7522).withLine(Drawing.WHITE, 1.5));
            case OBJECT ->
                piece.box(
                        2 - radius,
                        2 - radius,
                        2 * radius - 4,
                        2 * radius - 4,
                        1,
                        Paint.fill(0x4c5363).withLine(Drawing.TEXT, 1.5));
            default ->
                piece.polygon(SHADOW, Drawing.star(1, 2, 3, radius + 1, radius + 1))
                        .polygon(
                                Paint.fill(0xb8261f).withLine(0x3a0a08, 1.5),
                                Drawing.star(0, 0, 3, radius + 1, radius + 1));
        }
        double letters = 11 + (size - 1) * 7;
        return piece.text(
                        0,
                        letters * 0.08,
                        initials(figure.card()),
                        Drawing.centred(letters, Drawing.WHITE).withBold())
                .text(0, letters * 0.86, "#" + figure.id().number(), Drawing.centred(letters * 0.72, Drawing.WHITE));
    }

    static Sketch token(Token token) {
        Card card = token.card();
        if (isDanger(card)) {
            return new Sketch()
                    .polygon(Paint.fill(0xf59a23).withLine(Drawing.DARK, 1.3), 0, -12, 12, 9, -12, 9)
                    .text(0, 7, "!", Drawing.centred(14, Drawing.DARK).withBold());
        }
        Paint paint = Paint.fill(token.portable() ? Drawing.GOLD : 0xcfe3f2).withLine(Drawing.DARK, 1.2);
        Sketch piece = token.portable()
                ? new Sketch().polygon(paint, 0, -13, 13, 0, 0, 13, -13, 0)
                : new Sketch().box(-10, -8, 20, 16, 3, paint);
        return piece.text(
                0, 3.3, initials(card), Drawing.centred(9, Drawing.DARK).withBold());
    }

    /** Draws hit points as a small tag. */
    static Sketch tag(int hp) {
        String number = String.valueOf(hp);
        double width = Math.max(11, Drawing.width(number, 8.5) + 4);
        return new Sketch()
                .box(-width / 2, -5.5, width, 11, 5.5, Paint.fill(Drawing.DARK).withLine(Drawing.WHITE, 0.7))
                .text(0, 3, number, Drawing.centred(8.5, Drawing.WHITE).withBold());
    }

    static boolean isDanger(Card card) {
        return card.kind() == CardKind.TRAP || card.kind() == CardKind.HAZARD;
    }

    private static String initials(Card card) {
        List<String> words = Splitter.on(' ').omitEmptyStrings().splitToList(card.name());
        return words.size() > 1 && !words.get(0).endsWith(",")
                ? (first(words.get(0), 1) + first(words.get(words.size() - 1), 1)).toUpperCase(Locale.ROOT)
                : first(card.name(), 2);
    }

    private static String first(String text, int letters) {
        return text.substring(0, text.offsetByCodePoints(0, Math.min(letters, text.codePointCount(0, text.length()))));
    }
}
