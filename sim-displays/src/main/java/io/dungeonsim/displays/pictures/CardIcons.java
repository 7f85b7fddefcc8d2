package io.dungeonsim.displays.pictures;

import io.dungeonsim.display.Paint;
import io.dungeonsim.display.Sketch;
import io.dungeonsim.dungeoncards.Card;
import io.dungeonsim.dungeoncards.CardKind;

/** The emblems on the cards of Dungeon Cards, each about 44 units wide and drawn around its centre. */
final class CardIcons {
    private CardIcons() {}

    static Sketch hero(int colour, int ground) {
        return new Sketch()
                .polygon(Paint.fill(colour), -16, 20, -17, -6, -11, -16, 0, -21, 11, -16, 17, -6, 16, 20, 0, 15)
                .polygon(Paint.fill(ground), -12, -4, 12, -4, 12, 2, 3, 3, 3, 17, -3, 17, -3, 3, -12, 2);
    }

    /** Returns the emblem of a built-in monster, or else that of the card's kind. */
    static Sketch of(Card card, int colour, int ground) {
        Paint solid = Paint.fill(colour);
        Paint hole = Paint.fill(ground);
        Sketch icon = new Sketch();
        return switch (card.kind() == CardKind.MONSTER ? card.id() : "") {
            case "slime" ->
                icon.disc(0, 0, 17, solid)
                        .polygon(solid, -17, 0, 17, 0, 19, 11, -19, 11)
                        .box(-24, 9, 48, 9, 4.5, solid)
                        .disc(-6, 0, 3.5, hole)
                        .disc(6, 0, 3.5, hole)
                        .box(-4, 8, 8, 2.5, 1, hole);
            case "rat" ->
                glare(
                        icon.disc(-14, -12, 9, solid)
                                .disc(14, -12, 9, solid)
                                .disc(-14, -12, 4.5, hole)
                                .disc(14, -12, 4.5, hole)
                                .disc(0, -1, 14, solid)
                                .polygon(solid, -13, 4, 13, 4, 0, 22)
                                .line(Paint.line(colour, 1.5), -20, 9, 0, 14, 20, 9)
                                .line(Paint.line(colour, 1.5), -19, 19, 0, 14, 19, 19),
                        hole);
            case "bat" ->
                icon.polygon(
                                solid, 0, 18, -8, 8, -14, 12, -19, 4, -29, 7, -26, -7, -16, -15, -8, -5, -7, -18, -2,
                                -11, 2, -11, 7, -18, 8, -5, 16, -15, 26, -7, 29, 7, 19, 4, 14, 12, 8, 8)
                        .disc(-3.5, -4, 2, hole)
                        .disc(3.5, -4, 2, hole);
            case "spider" -> {
                for (int side = -1; side <= 1; side += 2) {
                    icon.line(
                                    Paint.line(colour, 2.5),
                                    side * 17,
                                    -21,
                                    side * 14,
                                    -8,
                                    0,
                                    0,
                                    side * 15,
                                    11,
                                    side * 16,
                                    22)
                            .line(
                                    Paint.line(colour, 2.5),
                                    side * 26,
                                    -9,
                                    side * 19,
                                    -3,
                                    0,
                                    1,
                                    side * 21,
                                    4,
                                    side * 26,
                                    13);
                }
                yield icon.disc(0, -5, 11, solid)
                        .disc(0, 9, 7.5, solid)
                        .disc(-3, 10, 1.8, hole)
                        .disc(3, 10, 1.8, hole);
            }
            default -> of(card.kind(), colour, ground);
        };
    }

    static Sketch of(CardKind kind, int colour, int ground) {
        Paint solid = Paint.fill(colour);
        Paint hole = Paint.fill(ground);
        Paint stroke = Paint.line(colour, 3);
        Sketch icon = new Sketch();
        return switch (kind) {
            case MONSTER ->
                glare(icon.disc(0, 2, 18, solid).polygon(solid, -17, -2, -19, -21, 0, -10, 19, -21, 17, -2), hole)
                        .polygon(hole, -10, 8, 10, 8, 7, 15, 3.5, 10, 0, 15, -3.5, 10, -7, 15);
            case SKELETON ->
                icon.disc(0, -4, 17, solid)
                        .box(-10, 6, 20, 14, 3, solid)
                        .disc(-7, -3, 5, hole)
                        .disc(7, -3, 5, hole)
                        .line(Paint.line(ground, 2), -4, 21, -4, 12, 4, 12, 4, 21);
            case GHOST ->
                icon.disc(0, -4, 17, solid)
                        .polygon(solid, -17, -4, 17, -4, 17, 21, 9, 14, 0, 21, -9, 14, -17, 21)
                        .disc(-6, -4, 3.5, hole)
                        .disc(6, -4, 3.5, hole);
            case DRAGON ->
                glare(
                        icon.polygon(
                                solid, 0, 22, -8, 15, -12, 5, -24, 0, -16, -5, -20, -22, -7, -11, 0, -18, 7, -11, 20,
                                -22, 16, -5, 24, 0, 12, 5, 8, 15),
                        hole);
            case MIMIC ->
                icon.box(-20, -17, 40, 35, 6, solid)
                        .polygon(
                                hole, -20, -2, -13, -7, -7, -1, 0, -7, 7, -1, 13, -7, 20, -2, 13, 9, 7, 3, 0, 9, -7, 3,
                                -13, 9);
            case CHEST ->
                icon.box(-20, -16, 40, 33, 6, solid)
                        .box(-20, -4, 40, 3, 0, hole)
                        .box(-4, -6, 8, 12, 2, hole);
            case WEAPON ->
                icon.polygon(solid, 19, -20, 18, -11, -5, 11, -11, 5, 10, -19)
                        .line(Paint.line(colour, 4), -17, 1, -1, 17)
                        .line(Paint.line(colour, 5), -8, 8, -18, 18);
            case SHIELD ->
                icon.polygon(solid, 0, -21, 18, -15, 16, 5, 9, 15, 0, 22, -9, 15, -16, 5, -18, -15)
                        .polygon(hole.withOpacity(0.5), 0, -16, 13, -11, 12, 4, 6, 12, 0, 16);
            case POTION ->
                icon.disc(0, 6, 15, solid)
                        .box(-5, -18, 10, 14, 0, solid)
                        .box(-8, -21, 16, 5, 2, solid)
                        .box(-7, 4, 14, 4, 0, hole)
                        .box(-2, -1, 4, 14, 0, hole);
            case GOLD ->
                icon.disc(0, 0, 19, solid)
                        .disc(0, 0, 14, Paint.line(ground, 1.5))
                        .polygon(hole, Drawing.star(0, 0, 5, 9, 4));
            case FIREBALL ->
                icon.disc(0, 7, 14, solid)
                        .polygon(solid, -14, 6, -13, -12, -6, -5, 1, -22, 7, -6, 13, -13, 14, 6)
                        .disc(0, 10, 6, hole);
            case TELEPORT ->
                icon.disc(0, 0, 19, stroke.withDashes()).disc(0, 0, 11, stroke).disc(0, 0, 4, solid);
            case POISON ->
                icon.disc(0, 7, 14, solid)
                        .polygon(solid, -12, 0, 0, -22, 12, 0)
                        .line(Paint.line(ground, 3), -6, 1, 6, 13)
                        .line(Paint.line(ground, 3), 6, 1, -6, 13);
            case SPIKE_TRAP -> icon.polygon(solid, -22, 18, -14, -10, -7, 11, 0, -19, 7, 11, 14, -10, 22, 18);
            case CURSE ->
                icon.polygon(solid, -23, 0, -10, -11, 0, -13, 10, -11, 23, 0, 10, 11, 0, 13, -10, 11)
                        .disc(0, 0, 9, hole)
                        .box(-1.5, -7, 3, 14, 1.5, solid);
            case PIT -> icon.polygon(Paint.fill(0).withLine(colour, 2.5), Drawing.star(0, 0, 8, 21, 16));
            case SPECIAL -> icon.polygon(solid, Drawing.star(0, 1, 5, 22, 9));
            case EXIT ->
                icon.polygon(solid, -20, -17, -8, -17, -8, -7, 2, -7, 2, 2, 11, 2, 11, 11, 21, 11, 21, 19, -20, 19);
        };
    }

    private static Sketch glare(Sketch face, Paint eye) {
        return face.polygon(eye, -12, -6, -3, -1, -10, 2).polygon(eye, 12, -6, 3, -1, 10, 2);
    }
}
