package io.dungeonsim.displays.pictures;

import io.dungeonsim.display.Illustrator;
import io.dungeonsim.display.Paint;
import io.dungeonsim.display.Picture;
import io.dungeonsim.display.Sketch;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.ScoundrelView;
import java.util.List;

/** Draws Scoundrel: the HP bar and the deck, the room's cards, the weapon with its kills, and the defeated monsters. */
public final class ScoundrelIllustrator implements Illustrator<ScoundrelView> {
    private static final int WIDTH = 460;
    private static final int EDGE = 18;
    private static final int CARD_WIDTH = 97;
    private static final int CARD_HEIGHT = 136;
    private static final int GAP = 12;
    private static final int CARDS_A_ROW = 4;
    private static final int SMALL_WIDTH = 40;
    private static final int SMALL_HEIGHT = 56;
    private static final int PAPER = 0xfbf9f4;
    private static final int PALE = 0xb7d3c6;
    private static final Paint EMPTY_PLACE = Paint.line(0x4d7f6c, 1.2).withDashes();

    @Override
    public String gameId() {
        return "scoundrel";
    }

    @Override
    public Class<ScoundrelView> viewType() {
        return ScoundrelView.class;
    }

    @Override
    public List<Picture> draw(ScoundrelView view) {
        int rows = Math.max(1, (view.room().size() + CARDS_A_ROW - 1) / CARDS_A_ROW);
        int below = 116 + rows * (CARD_HEIGHT + GAP);
        int height = below + 190;
        String description = view.hp() + " of " + view.maxHp() + " HP. Room: " + view.room() + ". Weapon: "
                + view.weapon().map(Card::toString).orElse("none") + ".";
        return List.of(new Sketch()
                .box(0, 0, WIDTH, height, 10, Paint.fill(0x17402f))
                .place(EDGE, EDGE, health(view))
                .place(WIDTH - EDGE - SMALL_WIDTH, EDGE - 2, deck(view))
                .place(EDGE, 100, room(view))
                .place(EDGE, below + 12, weapon(view))
                .place(EDGE, below + 106, defeated(view))
                .toPicture(description, WIDTH, height));
    }

    @Override
    public String turn(ScoundrelView view) {
        return "Room " + view.roomNumber();
    }

    private static Sketch health(ScoundrelView view) {
        return new Sketch()
                .text(
                        0,
                        20,
                        view.hp() + " / " + view.maxHp() + " HP",
                        Drawing.left(22, Drawing.WHITE).withBold())
                .box(-2, 29, 264, 18, 9, Paint.fill(Drawing.DARK))
                .place(0, 31, Drawing.health(260, 14, view.hp(), view.maxHp()));
    }

    private static Sketch deck(ScoundrelView view) {
        int fled = view.fled().stream().mapToInt(List::size).sum();
        Sketch deck = new Sketch()
                .text(
                        -10,
                        24,
                        view.deckSize() + " in the deck",
                        Drawing.right(14, Drawing.WHITE).withBold())
                .text(-10, 42, fled + " of them fled", Drawing.right(12, PALE));
        if (view.deckSize() == 0) {
            return deck.box(0, 0, SMALL_WIDTH, SMALL_HEIGHT, 5, EMPTY_PLACE);
        }
        Sketch back = new Sketch()
                .box(0, 0, SMALL_WIDTH, SMALL_HEIGHT, 5, Paint.fill(0x8c2230).withLine(PAPER, 2));
        for (int y = 6; y <= 40; y += 11) {
            back.line(Paint.line(0xd98a92, 1), 5, y, 20, y + 11, 35, y)
                    .line(Paint.line(0xd98a92, 1), 5, y + 11, 20, y, 35, y + 11);
        }
        return deck.place(0, 0, back);
    }

    private static Sketch room(ScoundrelView view) {
        String choices = view.room().isEmpty() || view.hp() <= 0
                ? "Score " + view.score()
                : view.cardsToPlay() + " to play · " + (view.canFlee() ? "may flee" : "cannot flee")
                        + (view.potionsLeft() == 0 ? " · potions will not heal" : "");
        Sketch room = new Sketch()
                .text(
                        0,
                        0,
                        "Room " + view.roomNumber(),
                        Drawing.left(14, Drawing.WHITE).withBold())
                .text(WIDTH - 2 * EDGE, 0, choices, Drawing.right(13, PALE));
        for (int i = 0; i < Math.max(CARDS_A_ROW, view.room().size()); i++) {
            int x = i % CARDS_A_ROW * (CARD_WIDTH + GAP);
            int y = 10 + i / CARDS_A_ROW * (CARD_HEIGHT + GAP);
            if (i < view.room().size()) {
                room.place(x, y, new Sketch().place(0, 0, face(view.room().get(i))));
            } else {
                room.box(x, y, CARD_WIDTH, CARD_HEIGHT, 8, EMPTY_PLACE);
            }
        }
        return room;
    }

    private static Sketch weapon(ScoundrelView view) {
        Sketch slot = new Sketch()
                .text(0, 0, "Weapon", Drawing.left(14, Drawing.WHITE).withBold());
        if (view.weapon().isEmpty()) {
            return slot.box(0, 10, SMALL_WIDTH, SMALL_HEIGHT, 5, EMPTY_PLACE)
                    .text(52, 42, "Bare hands", Drawing.left(13, PALE));
        }
        String limit = view.weaponLimit() >= 14
                ? "Fights any monster"
                : view.weaponLimit() < 2 ? "Too worn to fight" : "Fights monsters up to " + view.weaponLimit();
        return slot.text(WIDTH - 2 * EDGE, 0, limit, Drawing.right(13, PALE))
                .place(0, 10, small(view.weapon().get()))
                .place(56, 10, fan(view.weaponKills(), WIDTH - 2 * EDGE - 56));
    }

    private static Sketch defeated(ScoundrelView view) {
        Sketch pile = new Sketch()
                .text(0, 0, "Defeated", Drawing.left(14, Drawing.WHITE).withBold())
                .text(WIDTH - 2 * EDGE, 0, String.valueOf(view.defeated().size()), Drawing.right(13, PALE));
        return view.defeated().isEmpty()
                ? pile.box(0, 10, SMALL_WIDTH, SMALL_HEIGHT, 5, EMPTY_PLACE)
                : pile.place(0, 10, fan(view.defeated(), WIDTH - 2 * EDGE));
    }

    /** Overlaps cards as much as it takes to fit them in a width. */
    private static Sketch fan(List<Card> cards, double room) {
        double step = Math.min(22, (room - SMALL_WIDTH) / Math.max(1, cards.size() - 1));
        Sketch fan = new Sketch();
        for (int i = 0; i < cards.size(); i++) {
            fan.place(i * step, 0, small(cards.get(i)));
        }
        return fan;
    }

    private static Sketch face(Card card) {
        int ink = colour(card);
        String suit = symbol(card);
        String role = card.isMonster() ? "Monster " : card.isWeapon() ? "Weapon " : "Potion ";
        return new Sketch()
                .box(1, 3, CARD_WIDTH, CARD_HEIGHT, 8, Paint.fill(0).withOpacity(0.3))
                .box(0, 0, CARD_WIDTH, CARD_HEIGHT, 8, Paint.fill(PAPER))
                .text(8, 25, card.rank(), Drawing.left(22, ink).withBold())
                .text(CARD_WIDTH - 8, 24, suit, Drawing.right(20, ink))
                .text(CARD_WIDTH / 2.0, 90, suit, Drawing.centred(68, ink))
                .text(
                        CARD_WIDTH / 2.0,
                        123,
                        role + card.value(),
                        Drawing.centred(13, ink).withBold());
    }

    private static Sketch small(Card card) {
        return new Sketch()
                .box(0, 0, SMALL_WIDTH, SMALL_HEIGHT, 5, Paint.fill(PAPER).withLine(0x77736a, 0.8))
                .text(8.5, 15, card.rank(), Drawing.centred(12, colour(card)).withBold())
                .text(8.5, 28, symbol(card), Drawing.centred(14, colour(card)))
                .text(30, 50, symbol(card), Drawing.centred(21, colour(card)));
    }

    // The selector keeps phones from drawing the suit as an emoji.
    private static String symbol(Card card) {
        return card.suit().symbol() + "\uFE0E";
    }

    private static int colour(Card card) {
        return card.isMonster() ? 0x1b1d22 : 0xc0202a;
    }
}
