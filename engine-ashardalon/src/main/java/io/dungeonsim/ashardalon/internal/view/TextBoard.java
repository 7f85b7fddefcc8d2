package io.dungeonsim.ashardalon.internal.view;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Direction;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Square;
import io.dungeonsim.ashardalon.TilePosition;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.internal.Backports;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws a view as a map with a panel for the party, each hero and each monster. */
public final class TextBoard {
    private static final int CELL = 3;

    private final AshardalonView view;
    private final Map<Square, String> cells = new HashMap<>();
    private final List<String> lines = new ArrayList<>();

    private TextBoard(AshardalonView view) {
        this.view = view;
    }

    public static String draw(AshardalonView view) {
        TextBoard board = new TextBoard(view);
        board.heading();
        board.map();
        view.heroes().forEach(board::hero);
        board.figures();
        board.cards(
                "In play",
                Stream.concat(Backports.stream(view.environment()), view.partyCards().stream())
                        .collect(toUnmodifiableList()));
        board.cards(view.phase() == Phase.SHOP ? "For sale" : "Drawn", view.drawn());
        view.prompt().ifPresent(prompt -> board.lines.add(prompt.text()));
        return String.join("\n", board.lines);
    }

    private void heading() {
        String state = view.phase() != Phase.OVER
                ? view.phase().name().toLowerCase(Locale.ROOT) + " phase"
                : view.lossCause().map(cause -> "lost: " + cause).orElse("won");
        lines.add(view.adventure().name() + (view.dungeon() > 1 ? ", dungeon " + view.dungeon() : "") + ", turn "
                + view.turn() + ", " + state);
        lines.add("Surges " + view.surges() + "  XP " + view.experience() + "  Kills " + view.kills() + "  Tiles left "
                + view.decks().get(Decks.TILES).size());
        for (AshardalonView.Goal goal : view.goals()) {
            lines.add("Goal: " + goal.text()
                    + (goal.done() >= goal.needed()
                            ? " (done)"
                            : goal.needed() > 1 ? " (" + goal.done() + " of " + goal.needed() + ")" : ""));
        }
    }

    private void map() {
        view.tiles().forEach(this::tile);
        view.tokens()
                .forEach(token ->
                        stamp(token.square(), token.size(), token.portable() ? "$" : isDanger(token) ? "!" : "*"));
        view.figures()
                .forEach(figure -> stamp(
                        figure.square(),
                        figure.size(),
                        Integer.toString(figure.id().number())));
        view.heroes().forEach(hero -> hero.square().ifPresent(square -> cells.put(square, mark(hero))));
        int west = cells.keySet().stream().mapToInt(Square::x).min().orElse(0);
        int east = cells.keySet().stream().mapToInt(Square::x).max().orElse(0);
        int north = cells.keySet().stream().mapToInt(Square::y).min().orElse(0);
        int south = cells.keySet().stream().mapToInt(Square::y).max().orElse(0);
        StringBuilder columns = new StringBuilder(pad("", CELL + 1));
        for (int x = west; x <= east; x++) {
            columns.append(pad(x < -9 && x % 2 != 0 ? "" : Integer.toString(x), CELL));
        }
        lines.add(columns.toString());
        for (int y = north; y <= south; y++) {
            StringBuilder row = new StringBuilder(pad(y + " ", CELL + 1));
            for (int x = west; x <= east; x++) {
                row.append(pad(cells.getOrDefault(new Square(x, y), ""), CELL));
            }
            lines.add(Backports.stripTrailing(row.toString()));
        }
    }

    private static boolean isDanger(AshardalonView.Token token) {
        return token.card().kind() == CardKind.TRAP || token.card().kind() == CardKind.HAZARD;
    }

    private static String pad(String text, int width) {
        return Backports.repeat(" ", Math.max(0, width - text.length())) + text;
    }

    private void tile(AshardalonView.Tile tile) {
        Square corner = tile.position().corner();
        for (int cell = 0; cell < Squares.CELLS; cell++) {
            int column = cell % TilePosition.SIDE;
            int row = cell / TilePosition.SIDE;
            Square square = new Square(corner.x() + column, corner.y() + row);
            char symbol = tile.rows().get(row).charAt(column);
            cells.put(
                    square,
                    switch (symbol) {
                        case '#' -> "###";
                        case '=', 'L' -> "=";
                        case 'S' -> "x";
                        default -> ".";
                    });
            for (Direction side : tile.unexplored()) {
                if (symbol != '#' && Bits.has(Squares.edge(side.ordinal()), cell)) {
                    cells.putIfAbsent(
                            new Square(
                                    square.x() + Squares.dx(side.ordinal()), square.y() + Squares.dy(side.ordinal())),
                            "?");
                }
            }
        }
        tile.doorSquares()
                .forEach(square -> cells.put(square, tile.door() == AshardalonView.DoorState.LOCKED ? "[L]" : "[D]"));
    }

    private void stamp(Square corner, int size, String mark) {
        for (int cell = 0; cell < size * size; cell++) {
            cells.put(new Square(corner.x() + cell % size, corner.y() + cell / size), mark);
        }
    }

    // A hero who is down is in lower case.
    private static String mark(AshardalonView.Hero hero) {
        String initial = hero.id().card().substring(0, 1);
        return hero.hp() > 0 ? initial.toUpperCase(Locale.ROOT) : initial;
    }

    private void hero(AshardalonView.Hero hero) {
        StringBuilder line = new StringBuilder(hero.id().number() == view.activeSeat() ? ">" : " ")
                .append(pad(mark(hero), 2))
                .append(" " + hero.card().name() + (hero.level() > 1 ? " (level 2)" : ""))
                .append("  HP " + hero.hp() + "/" + hero.maxHp() + "  AC " + hero.armorClass() + "  speed "
                        + hero.speed())
                .append(hero.square().map(square -> "  at " + square).orElse(""))
                .append(hero.gold() > 0 ? "  gold " + hero.gold() : "");
        if (hero.status() != AshardalonView.HeroStatus.STANDING) {
            line.append("  ").append(hero.status().name().toLowerCase(Locale.ROOT));
        }
        hero.conditions().forEach(condition -> line.append("  ").append(condition));
        lines.add(line.toString());
        cards("    Powers", hero.powers());
        cards("    Items", hero.items());
        cards(
                "    Bears",
                Stream.concat(hero.curses().stream(), hero.tokens().stream()).collect(toUnmodifiableList()));
        cards("    Controls", hero.controlled());
    }

    private void figures() {
        for (AshardalonView.Figure figure : view.figures()) {
            lines.add(pad(Integer.toString(figure.id().number()), CELL) + " "
                    + figure.card().name() + "  HP " + figure.hp() + "/" + figure.maxHp() + "  AC "
                    + figure.armorClass() + "  at " + figure.square() + (figure.ofChamber() ? "  chamber" : ""));
        }
        if (!view.tokens().isEmpty()) {
            lines.add(view.tokens().stream()
                    .map(token -> token.card().name() + " at " + token.square())
                    .collect(Collectors.joining("; ", "Tokens: ", "")));
        }
    }

    // A flipped card is in brackets.
    private void cards(String label, List<AshardalonView.Card> cards) {
        if (!cards.isEmpty()) {
            lines.add(cards.stream()
                    .map(card -> card.faceUp() ? card.name() : "(" + card.name() + ")")
                    .collect(Collectors.joining(", ", label + ": ", "")));
        }
    }
}
