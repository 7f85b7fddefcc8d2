package io.dungeonsim.displays.pictures;

import io.dungeonsim.display.Illustrator;
import io.dungeonsim.display.Paint;
import io.dungeonsim.display.Picture;
import io.dungeonsim.display.Sketch;
import io.dungeonsim.dungeoncards.Card;
import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.Cell;
import io.dungeonsim.dungeoncards.DungeonCardsView;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws Dungeon Cards: the hero's numbers, the floor's progress, and the grid in the cards' colours. */
public final class DungeonCardsIllustrator implements Illustrator<DungeonCardsView> {
    private static final int EDGE = 10;
    private static final int CARD_WIDTH = 126;
    private static final int CARD_HEIGHT = 124;
    private static final int GAP = 9;
    private static final int INNER = 3 * CARD_WIDTH + 2 * GAP;
    private static final int GRID_TOP = 112;
    private static final int GRID_BOTTOM = GRID_TOP + 3 * CARD_HEIGHT + 2 * GAP;
    private static final int NOTE_SIZE = 12;
    private static final int NOTE_HEIGHT = 16;
    private static final int MOST_NOTES = 16;
    private static final int CYAN = 0x45d6e6;

    /** A card's bright colour, and the dark one behind it. */
    private record Colours(int bright, int ground) {}

    @Override
    public String gameId() {
        return "dungeoncards";
    }

    @Override
    public Class<DungeonCardsView> viewType() {
        return DungeonCardsView.class;
    }

    @Override
    public List<Picture> draw(DungeonCardsView view) {
        Sketch board = new Sketch().place(EDGE, EDGE, numbers(view)).place(EDGE, 82, progress(view));
        for (Cell cell : Cell.values()) {
            Card card = view.cards().get(cell);
            if (card == null && cell != view.hero()) {
                continue;
            }
            board.place(
                    EDGE + cell.column() * (CARD_WIDTH + GAP),
                    GRID_TOP + cell.row() * (CARD_HEIGHT + GAP),
                    new Sketch().place(0, 0, card == null ? hero(view) : card(card)));
        }
        board.text(
                EDGE + INNER / 2.0,
                GRID_BOTTOM + 21,
                Drawing.fit(remarks(view), 12.5, INNER),
                Drawing.centred(13, Drawing.TEXT));
        List<String> notes = notes(view);
        for (int line = 0; line < notes.size(); line++) {
            board.text(
                    EDGE,
                    GRID_BOTTOM + 40 + line * NOTE_HEIGHT,
                    notes.get(line),
                    Drawing.left(NOTE_SIZE, Drawing.TEXT));
        }
        String grid = view.cards().entrySet().stream()
                .map(entry -> entry.getKey() + ": " + entry.getValue().name() + " " + detail(entry.getValue()))
                .collect(Collectors.joining(", "));
        String description = (isWon(view) ? "Won. " : "") + "Floor " + view.floor() + ", " + view.hp() + " HP. "
                + view.hero() + ": the hero, " + grid;
        return List.of(board.toPicture(description, INNER + 2 * EDGE, GRID_BOTTOM + 30 + notes.size() * NOTE_HEIGHT));
    }

    /** Returns the lines under the grid: the open question, and the text of each written card. */
    private static List<String> notes(DungeonCardsView view) {
        return Stream.concat(
                        view
                                .question()
                                .map(question -> Drawing.capitalised(question.name()) + " asks: " + question.prompt())
                                .stream(),
                        Stream.concat(view.cards().values().stream(), view.weapon().stream())
                                .filter(card -> !card.text().isEmpty())
                                .map(card -> name(card) + ": " + card.text()))
                .distinct()
                .flatMap(note -> Drawing.wrap(note, NOTE_SIZE, INNER).stream())
                .limit(MOST_NOTES)
                .toList();
    }

    /** Draws the card in each cell, the hero's too, under the cell's name. */
    @Override
    public Map<String, Picture> pieces(DungeonCardsView view) {
        Map<String, Picture> pieces = new LinkedHashMap<>();
        view.cards()
                .forEach((cell, card) -> pieces.put(
                        cell.toString(),
                        card(card).toPicture(name(card) + ", " + detail(card), CARD_WIDTH, CARD_HEIGHT)));
        pieces.put(view.hero().toString(), hero(view).toPicture("Hero, " + view.hp() + " HP", CARD_WIDTH, CARD_HEIGHT));
        return pieces;
    }

    @Override
    public String turn(DungeonCardsView view) {
        return "Floor " + view.floor();
    }

    // Play goes on after the win, for gold, so every won game that is played out ends at 0 HP.
    private static boolean isWon(DungeonCardsView view) {
        return view.floor() >= view.goalFloor();
    }

    private static Sketch numbers(DungeonCardsView view) {
        return new Sketch()
                .place(0, 0, number("HP", view.hp() + " / " + view.maxHp(), Drawing.GREEN))
                .place(101, 0, number("Attack", String.valueOf(view.attack()), 0xffa040))
                .place(202, 0, number("Gold", String.valueOf(view.gold()), Drawing.GOLD))
                .place(
                        303,
                        0,
                        number(
                                isWon(view) ? "Floor (won)" : "Floor",
                                view.floor() + (isWon(view) ? "" : " of " + view.goalFloor()),
                                CYAN));
    }

    private static Sketch number(String name, String value, int colour) {
        double size = Math.min(20, 20 * 76 / Drawing.width(value, 20));
        return new Sketch()
                .box(0, 0, 93, 50, 8, Paint.fill(Drawing.PANEL))
                .text(46.5, 17, name, Drawing.centred(12, Drawing.SOFT))
                .text(46.5, 40, value, Drawing.centred(size, colour).withBold());
    }

    private static Sketch progress(DungeonCardsView view) {
        int steps = Math.min(view.steps(), view.floorSteps());
        double exit = (double) INNER * Math.min(view.exitStep(), view.floorSteps()) / Math.max(1, view.floorSteps());
        return new Sketch()
                .text(
                        0,
                        0,
                        "Exit: " + steps + "/" + view.floorSteps(),
                        Drawing.left(13, Drawing.TEXT).withBold())
                .text(INNER, 0, "The exit appears at step " + view.exitStep(), Drawing.right(12, Drawing.SOFT))
                .place(0, 8, Drawing.bar(INNER, 10, steps, view.floorSteps(), CYAN))
                .line(Paint.line(Drawing.WHITE, 2), exit, 5, exit, 21);
    }

    private static String remarks(DungeonCardsView view) {
        List<String> remarks = new ArrayList<>();
        if (isWon(view)) {
            remarks.add("Won at floor " + view.goalFloor());
        }
        view.killedBy().ifPresent(killer -> remarks.add("Killed by the " + killer.replace("house-rules.", "rule ")));
        view.weapon()
                .ifPresent(weapon -> remarks.add("Weapon: " + weapon.name() + " +" + weapon.value()
                        + (weapon.charges() > 1 ? " ×" + weapon.charges() : "")));
        view.counters().forEach((name, value) -> remarks.add(Drawing.capitalised(name) + " " + value));
        if (view.armor() > 0) {
            remarks.add("Armor " + view.armor());
        }
        if (view.curseTurns() > 0) {
            remarks.add("Curse −" + view.curse() + " for " + turns(view.curseTurns()));
        }
        if (view.teleporting()) {
            remarks.add("Teleporting");
        }
        return String.join(" · ", remarks);
    }

    private static Sketch hero(DungeonCardsView view) {
        Colours colours =
                view.hp() > 0 ? new Colours(Drawing.WHITE, 0x1d56ad) : new Colours(Drawing.SOFT, Drawing.PANEL);
        String name = view.hp() > 0 ? "Hero" : "Fallen hero";
        if (view.hp() <= 0 && isWon(view)) {
            Colours gold = new Colours(Drawing.GOLD, 0x1d56ad);
            return face("Winner", CardIcons.hero(gold.bright(), gold.ground()), view.gold() + " gold", gold);
        }
        return face(name, CardIcons.hero(colours.bright(), colours.ground()), view.hp() + " HP", colours)
                .place(20, CARD_HEIGHT - 11, Drawing.health(CARD_WIDTH - 40, 5, view.hp(), view.maxHp()));
    }

    private static Sketch card(Card card) {
        Colours colours = colours(card.kind());
        Sketch face = face(name(card), CardIcons.of(card, colours.bright(), colours.ground()), detail(card), colours);
        if (card.poisonTurns() > 0) {
            String poison = "poison " + card.poisonDamage() + " for " + turns(card.poisonTurns());
            face.text(CARD_WIDTH / 2.0, CARD_HEIGHT - 5, poison, Drawing.centred(10.5, 0xc9f07a));
        }
        if (card.charges() > 0) {
            face.text(
                    CARD_WIDTH - 8,
                    44,
                    "×" + card.charges(),
                    Drawing.right(14, Drawing.WHITE).withBold());
        }
        return face;
    }

    private static Sketch face(String name, Sketch icon, String detail, Colours colours) {
        double middle = CARD_WIDTH / 2.0;
        double size = Math.min(18, 18 * (CARD_WIDTH - 16) / Math.max(1, Drawing.width(detail, 18)));
        return new Sketch()
                .box(
                        0,
                        0,
                        CARD_WIDTH,
                        CARD_HEIGHT,
                        10,
                        Paint.fill(colours.ground()).withLine(colours.bright(), 2))
                .text(
                        middle,
                        22,
                        Drawing.fit(name, 15, CARD_WIDTH - 8),
                        Drawing.centred(14, Drawing.WHITE).withBold())
                .place(middle, 58, icon)
                .text(middle, 106, detail, Drawing.centred(size, Drawing.WHITE).withBold());
    }

    private static String name(Card card) {
        return card.kind() == CardKind.EXIT
                ? "EXIT"
                : Drawing.capitalised(card.name().equals(card.id()) ? card.id().replace('-', ' ') : card.name());
    }

    private static String detail(Card card) {
        int value = card.value();
        return switch (card.kind()) {
            case MONSTER, SKELETON, GHOST, MIMIC, DRAGON -> value + " HP";
            case WEAPON -> "+" + value + " attack";
            case SHIELD, POTION, GOLD, CHEST -> "+" + value;
            case FIREBALL, SPIKE_TRAP -> value + " damage";
            case POISON -> value + " for " + turns(card.power());
            case CURSE -> "−" + value + " attack";
            case PIT -> "needs " + value + " HP";
            case SPECIAL -> value == 0 ? "" : String.valueOf(value);
            case TELEPORT -> "swap";
            case EXIT -> "next floor";
        };
    }

    private static String turns(int turns) {
        return turns + (turns == 1 ? " turn" : " turns");
    }

    private static Colours colours(CardKind kind) {
        return switch (kind) {
            case MONSTER, SKELETON, GHOST, MIMIC, DRAGON -> new Colours(0xff6b62, 0x5a1a1a);
            case WEAPON -> new Colours(0xffa040, 0x5c3310);
            case SHIELD -> new Colours(0xc3c9d4, 0x3a404c);
            case POTION -> new Colours(0x5fdc8b, 0x164a2c);
            case GOLD, CHEST -> new Colours(0xffdd4a, 0x544811);
            case FIREBALL, TELEPORT, POISON, SPECIAL -> new Colours(0xc9a0ff, 0x3d2866);
            case SPIKE_TRAP, CURSE, PIT -> new Colours(0xff8fc8, 0x451a34);
            case EXIT -> new Colours(CYAN, 0x0d4a54);
        };
    }
}
