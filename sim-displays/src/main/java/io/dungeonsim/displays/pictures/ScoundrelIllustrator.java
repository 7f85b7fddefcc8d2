package io.dungeonsim.displays.pictures;

import io.dungeonsim.display.Illustrator;
import io.dungeonsim.display.Paint;
import io.dungeonsim.display.Picture;
import io.dungeonsim.display.Sketch;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.CardFace;
import io.dungeonsim.scoundrel.ScoundrelView;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws Scoundrel: the HP bar and the deck, the room's cards, the weapon with its kills, the defeated monsters, and what the rules have written. */
public final class ScoundrelIllustrator implements Illustrator<ScoundrelView> {
    private static final int WIDTH = 460;
    private static final int EDGE = 18;
    private static final int CARD_WIDTH = 97;
    private static final int CARD_HEIGHT = 136;
    private static final int GAP = 12;
    private static final int CARDS_A_ROW = 4;
    private static final int SMALL_WIDTH = 40;
    private static final int SMALL_HEIGHT = 56;
    private static final int NOTE_HEIGHT = 17;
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
        int notesTop = below + (view.pack().isEmpty() ? 190 : 284);
        List<String> notes = notes(view);
        int height = notesTop + (notes.isEmpty() ? 0 : notes.size() * NOTE_HEIGHT + 10);
        String description = view.hp() + " of " + view.maxHp() + " HP. Room: " + view.room() + ". Weapon: "
                + view.weapon().map(Card::toString).orElse("none") + ".";
        Sketch table = new Sketch()
                .box(0, 0, WIDTH, height, 10, Paint.fill(0x17402f))
                .place(EDGE, EDGE, health(view))
                .place(WIDTH - EDGE - SMALL_WIDTH, EDGE - 2, deck(view))
                .place(EDGE, 100, room(view))
                .place(EDGE, below + 12, weapon(view))
                .place(EDGE, below + 106, defeated(view));
        if (!view.pack().isEmpty()) {
            table.place(EDGE, below + 200, pack(view));
        }
        for (int i = 0; i < notes.size(); i++) {
            table.text(EDGE, notesTop + 8 + i * NOTE_HEIGHT, notes.get(i), Drawing.left(13, Drawing.WHITE));
        }
        return List.of(table.toPicture(description, WIDTH, height));
    }

    /** Returns the lines that give the counters, the open question, and the text of each face-up card. */
    private static List<String> notes(ScoundrelView view) {
        List<String> notes = new ArrayList<>();
        if (!view.counters().isEmpty()) {
            notes.add(view.counters().entrySet().stream()
                    .map(counter -> Drawing.capitalised(counter.getKey()) + " " + counter.getValue())
                    .collect(Collectors.joining(" · ")));
        }
        view.question().ifPresent(question -> notes.add(question.name() + " asks: " + question.prompt()));
        Stream.of(view.roomFaces().stream(), view.weaponFace().stream(), view.pack().stream())
                .flatMap(faces -> faces)
                .filter(face -> !face.text().isEmpty())
                .map(face -> (face.name().isEmpty() ? face.card() : face.name()) + ": " + face.text())
                .distinct()
                .forEach(notes::add);
        return notes.stream()
                .flatMap(note -> Drawing.wrap(note, 13, WIDTH - 2 * EDGE).stream())
                .toList();
    }

    private static Sketch pack(ScoundrelView view) {
        Sketch pack =
                new Sketch().text(0, 0, "Pack", Drawing.left(14, Drawing.WHITE).withBold());
        for (int i = 0; i < view.pack().size(); i++) {
            CardFace face = view.pack().get(i);
            int x = i * (CARD_WIDTH + GAP);
            String name = Drawing.fit(face.name(), 12, CARD_WIDTH - SMALL_WIDTH);
            pack.place(x, 10, small(face.card()))
                    .text(x + SMALL_WIDTH + 5, 34, name, Drawing.left(12, Drawing.WHITE))
                    .text(x + SMALL_WIDTH + 5, 50, "Value " + face.value(), Drawing.left(12, PALE));
        }
        return pack;
    }

    /** Draws the cards {@code weapon}, {@code room/N}, {@code pack/N}, {@code kills/N} and {@code defeated/N}. */
    @Override
    public Map<String, Picture> pieces(ScoundrelView view) {
        Map<String, Picture> pieces = new LinkedHashMap<>();
        view.weaponFace().ifPresent(weapon -> pieces.put("weapon", piece(weapon)));
        for (int i = 0; i < view.room().size(); i++) {
            pieces.put("room/" + i, piece(view.roomFaces().get(i)));
        }
        for (int i = 0; i < view.pack().size(); i++) {
            pieces.put("pack/" + i, piece(view.pack().get(i)));
        }
        putSmall(pieces, "kills/", view.weaponKills());
        putSmall(pieces, "defeated/", view.defeated());
        return pieces;
    }

    private static Picture piece(CardFace face) {
        return face(face).toPicture(face.card().toString(), CARD_WIDTH, CARD_HEIGHT);
    }

    private static void putSmall(Map<String, Picture> pieces, String pile, List<Card> cards) {
        for (int i = 0; i < cards.size(); i++) {
            Card card = cards.get(i);
            pieces.put(pile + i, small(card).toPicture(card.toString(), SMALL_WIDTH, SMALL_HEIGHT));
        }
    }

    @Override
    public String turn(ScoundrelView view) {
        return (view.dungeons() > 1 ? "Dungeon " + view.dungeon() + ", room " : "Room ") + view.roomNumber();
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
        String choices = view.question().isPresent()
                ? "answer the question"
                : view.cardsToPlay() == 0
                        ? "Score " + view.score()
                        : view.cardsToPlay() + " to play · " + (view.canFlee() ? "may flee" : "cannot flee")
                                + (view.potionsLeft() == 0 ? " · potions will not heal" : "");
        Sketch room = new Sketch()
                .text(
                        0,
                        0,
                        "Room " + view.roomNumber()
                                + (view.dungeons() > 1 ? " · dungeon " + view.dungeon() + "/" + view.dungeons() : ""),
                        Drawing.left(14, Drawing.WHITE).withBold())
                .text(WIDTH - 2 * EDGE, 0, choices, Drawing.right(13, PALE));
        for (int i = 0; i < Math.max(CARDS_A_ROW, view.room().size()); i++) {
            int x = i % CARDS_A_ROW * (CARD_WIDTH + GAP);
            int y = 10 + i / CARDS_A_ROW * (CARD_HEIGHT + GAP);
            if (i < view.room().size()) {
                room.place(x, y, new Sketch().place(0, 0, face(view.roomFaces().get(i))));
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
        String limit = view.weaponLimit() >= view.freshLimit()
                ? "Fights any monster"
                : view.weaponLimit() < (view.freshLimit() == Card.HIGHEST_VALUE ? 1 : 2)
                        ? "Too worn to fight"
                        : "Fights monsters up to " + view.weaponLimit();
        CardFace held = view.weaponFace().orElseThrow();
        String value = held.value() == held.card().value() ? "" : "Value " + held.value() + " · ";
        return slot.text(WIDTH - 2 * EDGE, 0, value + limit, Drawing.right(13, PALE))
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

    private static Sketch face(CardFace face) {
        Card card = face.card();
        int ink = colour(card);
        String suit = symbol(card);
        String role = Drawing.capitalised(face.role().toString()) + (face.value() == 0 ? "" : " " + face.value());
        boolean named = !face.name().isEmpty();
        Sketch drawn = new Sketch()
                .box(1, 3, CARD_WIDTH, CARD_HEIGHT, 8, Paint.fill(0).withOpacity(0.3))
                .box(0, 0, CARD_WIDTH, CARD_HEIGHT, 8, Paint.fill(PAPER))
                .text(8, 25, rank(card), Drawing.left(22, ink).withBold())
                .text(CARD_WIDTH - 8, 24, suit, Drawing.right(20, ink))
                .text(CARD_WIDTH / 2.0, named ? 78 : 90, suit, Drawing.centred(named ? 52 : 68, ink))
                .text(CARD_WIDTH / 2.0, 123, role, Drawing.centred(13, ink).withBold());
        return named
                ? drawn.text(
                        CARD_WIDTH / 2.0,
                        104,
                        Drawing.fit(face.name(), 13, CARD_WIDTH - 8),
                        Drawing.centred(13, ink).withBold())
                : drawn;
    }

    private static Sketch small(Card card) {
        return new Sketch()
                .box(0, 0, SMALL_WIDTH, SMALL_HEIGHT, 5, Paint.fill(PAPER).withLine(0x77736a, 0.8))
                .text(8.5, 15, rank(card), Drawing.centred(12, colour(card)).withBold())
                .text(8.5, 28, symbol(card), Drawing.centred(14, colour(card)))
                .text(30, 50, symbol(card), Drawing.centred(21, colour(card)));
    }

    private static String rank(Card card) {
        return card.isJoker() ? card.toString().replace("joker", "J") : card.rank();
    }

    // The selector keeps phones from drawing the suit as an emoji.
    private static String symbol(Card card) {
        return (card.isJoker() ? "\u2605" : card.suit().symbol()) + "\uFE0E";
    }

    private static int colour(Card card) {
        return card.isJoker() ? 0x6b3fa0 : card.isMonster() ? 0x1b1d22 : 0xc0202a;
    }
}
