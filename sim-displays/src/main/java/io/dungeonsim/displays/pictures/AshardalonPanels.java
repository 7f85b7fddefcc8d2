package io.dungeonsim.displays.pictures;

import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.AshardalonView.Card;
import io.dungeonsim.ashardalon.AshardalonView.Figure;
import io.dungeonsim.ashardalon.AshardalonView.Goal;
import io.dungeonsim.ashardalon.AshardalonView.Hero;
import io.dungeonsim.ashardalon.AshardalonView.HeroStatus;
import io.dungeonsim.ashardalon.AshardalonView.Token;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.display.Paint;
import io.dungeonsim.display.Picture;
import io.dungeonsim.display.Sketch;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Draws the panels beside Ashardalon's map: the party's resources, the hero cards and the key to the map. */
final class AshardalonPanels {
    private static final int INNER = Panel.INNER;
    private static final int MOST_CARDS_IN_SIGHT = 2;

    private AshardalonPanels() {}

    static Picture party(AshardalonView view) {
        String title = view.adventure().name() + (view.dungeon() > 1 ? ", dungeon " + view.dungeon() : "");
        Panel panel = new Panel()
                .row(
                        21,
                        new Sketch()
                                .text(
                                        0,
                                        13,
                                        Drawing.fit(title, 16, INNER),
                                        Drawing.left(15, Drawing.TEXT).withBold()),
                        view.adventure().name() + ": " + view.adventure().text())
                .paragraph(phaseLine(view), Drawing.GOLD)
                .row(49, resources(view));
        if (view.heroes().size() > MOST_CARDS_IN_SIGHT) {
            panel.row(34, roster(view));
        }
        for (Goal goal : view.goals()) {
            String progress = goal.needed() > 1 ? " (" + goal.done() + " of " + goal.needed() + ")" : "";
            panel.paragraph(
                    (goal.done() >= goal.needed() ? "Done: " : "Goal: ") + goal.text() + progress, Drawing.TEXT);
        }
        panel.chips("In play", chips(Stream.concat(view.environment().stream(), view.partyCards().stream())))
                .chips(view.phase() == Phase.SHOP ? "For sale" : "Drawn", chips(view.drawn().stream()));
        view.prompt().ifPresent(prompt -> panel.paragraph("Next: " + prompt.text(), Drawing.SOFT));
        return panel.toPicture(
                "The party. Surges: " + view.surges() + ". Experience: " + view.experience() + ".", false);
    }

    static Picture hero(AshardalonView view, Hero hero) {
        boolean active = hero.id().number() == view.activeSeat() && view.phase() != Phase.OVER;
        String health = hero.hp() + " / " + hero.maxHp() + " HP";
        String numbers = "Level " + hero.level() + " · AC " + hero.armorClass() + " · Speed " + hero.speed()
                + " · Surge " + hero.surgeValue() + (hero.gold() > 0 ? " · " + hero.gold() + " gold" : "");
        Sketch head = new Sketch()
                .place(13, 14, FigureIcons.hero(hero))
                .text(
                        34,
                        12,
                        Drawing.fit(hero.card().name(), 15, 150),
                        Drawing.left(14, Drawing.TEXT).withBold())
                .text(INNER, 12, health, Drawing.right(13, Drawing.TEXT).withBold())
                .place(34, 19, Drawing.health(INNER - 34, 7, hero.hp(), hero.maxHp()));
        List<Panel.Chip> state = new ArrayList<>();
        if (hero.status() != HeroStatus.STANDING) {
            state.add(new Panel.Chip(Drawing.capitalised(Drawing.words(hero.status())), "", 0x8f2a25, false));
        }
        hero.conditions()
                .forEach(ailment ->
                        state.add(new Panel.Chip(Drawing.capitalised(Drawing.words(ailment)), "", 0x8f2a25, false)));
        state.addAll(chips(Stream.concat(hero.curses().stream(), hero.tokens().stream())));
        return new Panel()
                .row(33, head, tip(hero.card()))
                .row(20, new Sketch().text(0, 11, Drawing.fit(numbers, 10.5, INNER), Drawing.left(11, Drawing.SOFT)))
                .chips("State", state)
                .chips("Powers", chips(hero.powers().stream()))
                .chips("Items", chips(hero.items().stream()))
                .chips("Controls", chips(hero.controlled().stream()))
                .toPicture(hero.card().name() + ", " + health, active);
    }

    /** Names each figure and each kind of token, then explains the map's marks. */
    static Picture key(AshardalonView view) {
        Panel panel = new Panel()
                .row(
                        22,
                        new Sketch()
                                .text(
                                        0,
                                        12,
                                        "On the map",
                                        Drawing.left(13, Drawing.TEXT).withBold()));
        for (Figure figure : view.figures()) {
            String numbers = figure.hp() + " / " + figure.maxHp() + " HP · AC " + figure.armorClass();
            panel.row(32, entry(FigureIcons.figure(figure, 1), figure.card().name(), numbers), tip(figure.card()));
        }
        Map<String, List<Token>> kinds = new LinkedHashMap<>();
        view.tokens()
                .forEach(token -> kinds.computeIfAbsent(token.card().name(), name -> new ArrayList<>())
                        .add(token));
        kinds.forEach((name, tokens) -> panel.row(
                29,
                entry(FigureIcons.token(tokens.get(0)), name, tokens.size() > 1 ? "× " + tokens.size() : ""),
                tip(tokens.get(0).card())));
        return panel.row(52, marks())
                .paragraph(
                        "A dark tag shows hit points. The inlaid floor is the chamber, and a dashed frame is a trap or hazard.",
                        Drawing.SOFT)
                .toPicture("What the pieces and marks on the map are", false);
    }

    static String turn(AshardalonView view) {
        return "Turn " + view.turn() + " · "
                + view.heroes().get(view.activeSeat()).card().name();
    }

    private static String phaseLine(AshardalonView view) {
        return switch (view.phase()) {
            case OVER ->
                view.won()
                        ? "The party has won"
                        : "The party has lost: " + view.lossCause().orElse("");
            case SETUP -> "Setting up";
            case SHOP -> "Between dungeons, at the shop";
            case HERO, EXPLORATION, VILLAIN ->
                turn(view) + " · " + Drawing.capitalised(Drawing.words(view.phase())) + " Phase";
        };
    }

    private static Sketch resources(AshardalonView view) {
        int tilesLeft = view.decks().stream()
                .filter(deck -> deck.name().equals("tiles"))
                .mapToInt(AshardalonView.Deck::size)
                .sum();
        return new Sketch()
                .place(0, 2, counter("Surges", view.surges()))
                .place(70, 2, counter("Experience", view.experience()))
                .place(140, 2, counter("Kills", view.kills()))
                .place(210, 2, counter("Tiles left", tilesLeft));
    }

    /** Shows every hero's hit points at a glance, since the cards of a large party need scrolling. */
    private static Sketch roster(AshardalonView view) {
        Sketch roster = new Sketch();
        for (Hero hero : view.heroes()) {
            Sketch entry = new Sketch()
                    .place(13, 14, FigureIcons.hero(hero))
                    .text(29, 18, hero.hp() + (view.heroes().size() < 5 ? " HP" : ""), Drawing.left(12, Drawing.TEXT));
            roster.place(
                    (double) INNER * hero.id().number() / view.heroes().size(),
                    0,
                    entry,
                    hero.card().name());
        }
        return roster;
    }

    private static Sketch counter(String name, int value) {
        return new Sketch()
                .box(0, 0, 66, 41, 6, Paint.fill(Drawing.DARK))
                .text(
                        33,
                        20,
                        String.valueOf(value),
                        Drawing.centred(18, Drawing.TEXT).withBold())
                .text(33, 34, name, Drawing.centred(10.5, Drawing.SOFT));
    }

    private static Sketch entry(Sketch piece, String name, String numbers) {
        return new Sketch()
                .place(14, 14, piece)
                .text(
                        35,
                        18,
                        Drawing.fit(name, 11.5, INNER - 35 - Drawing.width(numbers, 10.5)),
                        Drawing.left(12, Drawing.TEXT))
                .text(INNER, 18, numbers, Drawing.right(11, Drawing.SOFT));
    }

    private static Sketch marks() {
        Sketch marks = new Sketch()
                .line(Paint.line(Drawing.GOLD, 2).withDashes(), 15, 23, 45, 23)
                .line(Paint.line(Drawing.GOLD, 2), 24, 17, 30, 11, 36, 17)
                .box(89, 4, 26, 26, 2, Paint.fill(0xb9ad97))
                .place(102, 17, TileDrawing.scorchMark(0, 0))
                .place(174, 17, TileDrawing.door(40, 16, false))
                .place(246, 17, TileDrawing.door(40, 16, true));
        List<String> names = List.of("Unexplored", "Scorch mark", "Closed door", "Locked door");
        for (int i = 0; i < names.size(); i++) {
            marks.text(30 + 72 * i, 43, names.get(i), Drawing.centred(10.5, Drawing.SOFT));
        }
        return marks;
    }

    private static List<Panel.Chip> chips(Stream<Card> cards) {
        return cards.map(card -> new Panel.Chip(
                        card.name(),
                        card.name() + " (" + Drawing.words(card.kind()) + (card.faceUp() ? "" : ", used") + "): "
                                + card.text(),
                        colour(card),
                        !card.faceUp()))
                .toList();
    }

    private static String tip(Card card) {
        return card.name() + (card.text().isEmpty() ? "" : ": " + card.text());
    }

    private static int colour(Card card) {
        return switch (card.kind()) {
            case AT_WILL -> 0x2b5f45;
            case DAILY -> 0x4a4f8f;
            case UTILITY -> 0x27587c;
            case TREASURE, TREASURE_TOKEN, BOON -> 0x6e5718;
            case MONSTER, VILLAIN, CURSE, EVENT_ATTACK -> 0x7d2b28;
            case TRAP, HAZARD, ENVIRONMENT, EVENT -> 0x7a4516;
            default -> Drawing.RULE;
        };
    }
}
