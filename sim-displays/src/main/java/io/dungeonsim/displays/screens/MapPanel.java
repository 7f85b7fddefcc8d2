package io.dungeonsim.displays.screens;

import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.AshardalonView.DoorState;
import io.dungeonsim.ashardalon.AshardalonView.Figure;
import io.dungeonsim.ashardalon.AshardalonView.Hero;
import io.dungeonsim.ashardalon.AshardalonView.Tile;
import io.dungeonsim.ashardalon.AshardalonView.Token;
import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Direction;
import io.dungeonsim.ashardalon.Square;
import io.dungeonsim.ashardalon.TilePosition;
import io.dungeonsim.display.TextCanvas;
import io.dungeonsim.display.TextStyle;
import java.util.Collection;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Draws Ashardalon's map, at least three characters to a square. It scrolls to keep one square in sight. */
final class MapPanel {
    static final TextStyle HERO = Styles.bold(Styles.PLAIN.withColour(231).withBackground(25));
    static final TextStyle ACTIVE_HERO = Styles.PLAIN.withColour(16).withBackground(51);

    private static final String CLICK = "at ";
    private static final String WALL = "▒▒▒";
    private static final int MARGIN = 2;
    private static final int LARGE_ROWS = 20;

    private static final TextStyle OFFERED_FLOOR = Styles.PLAIN.withColour(120).withBackground(22);
    private static final TextStyle OFFERED_FIGURE =
            Styles.bold(Styles.PLAIN.withColour(16).withBackground(214));
    private static final TextStyle CURSOR =
            Styles.reverse(Styles.bold(Styles.PLAIN.withColour(226).withBackground(16)));

    /** What a square shows. A ground mark is replaced by a plus sign when the square can be chosen. */
    private record Mark(String text, TextStyle style, boolean ground) {}

    private final Map<Square, Mark> marks = new HashMap<>();
    private final IntSummaryStatistics columns = new IntSummaryStatistics();
    private final IntSummaryStatistics rows = new IntSummaryStatistics();
    private @Nullable Square topLeft;
    private int placedFor;

    MapPanel(AshardalonView view) {
        view.tiles().forEach(this::markEdges);
        view.tiles().forEach(this::markTile);
        view.tokens().forEach(this::markToken);
        for (Figure figure : view.figures()) {
            for (Square square : ViewLookup.block(figure.square(), figure.size())) {
                marks.put(
                        square,
                        new Mark(
                                square.equals(figure.square()) ? ViewLookup.badge(figure) : ":::",
                                style(figure),
                                false));
            }
        }
        for (int seat = 0; seat < view.heroes().size(); seat++) {
            Hero hero = view.heroes().get(seat);
            TextStyle style = seat == view.activeSeat() ? ACTIVE_HERO : HERO;
            hero.square().ifPresent(square -> marks.put(square, new Mark(ViewLookup.badge(hero), style, false)));
        }
        if (marks.isEmpty()) {
            marks.put(new Square(0, 0), new Mark("   ", Styles.PLAIN, true));
        }
        for (Square square : marks.keySet()) {
            columns.accept(square.x());
            rows.accept(square.y());
        }
    }

    static TextStyle style(Figure figure) {
        int background = switch (figure.card().kind()) {
            case VILLAIN -> 90;
            case VILLAGER -> 28;
            case OBJECT -> 94;
            default -> 124;
        };
        return Styles.bold(Styles.PLAIN.withColour(231).withBackground(background));
    }

    /** Returns the square that a key stands for, if it came from a click on the map. */
    static Optional<Square> clicked(String key) {
        int comma = key.indexOf(',');
        return key.startsWith(CLICK)
                ? Optional.of(new Square(
                        Integer.parseInt(key.substring(CLICK.length(), comma)),
                        Integer.parseInt(key.substring(comma + 1))))
                : Optional.empty();
    }

    /** Returns the square of the map that is nearest to one which may be off it. */
    Square clamp(Square square) {
        return new Square(
                Math.max(columns.getMin(), Math.min(columns.getMax(), square.x())),
                Math.max(rows.getMin(), Math.min(rows.getMax(), square.y())));
    }

    /** Draws the map, and returns an arrow for each side on which there is more of it. */
    String draw(TextCanvas canvas, Square focus, Set<Square> offered, Collection<Square> chosen) {
        boolean large = canvas.height() >= Math.max(LARGE_ROWS, 2 * span(rows)) && canvas.width() >= 5 * span(columns);
        int cellWidth = large ? 5 : 3;
        int cellHeight = large ? 2 : 1;
        int across = canvas.width() / cellWidth;
        int down = canvas.height() / cellHeight;
        Square corner = scroll(focus, across, down);
        for (int y = 0; y < down; y++) {
            for (int x = 0; x < across; x++) {
                Square square = new Square(corner.x() + x, corner.y() + y);
                TextCanvas cell = canvas.region(x * cellWidth, y * cellHeight, cellWidth, cellHeight);
                drawSquare(cell, square, offered.contains(square), chosen.contains(square));
            }
        }
        return (corner.x() > columns.getMin() ? "←" : "")
                + (corner.y() > rows.getMin() ? "↑" : "")
                + (corner.y() + down <= rows.getMax() ? "↓" : "")
                + (corner.x() + across <= columns.getMax() ? "→" : "");
    }

    private void drawSquare(TextCanvas cell, Square square, boolean offered, boolean chosen) {
        Mark mark = marks.getOrDefault(square, new Mark("   ", Styles.PLAIN, true));
        boolean wall = mark.text().equals(WALL);
        String text = mark.text();
        TextStyle style = mark.style();
        if (offered && !wall) {
            text = mark.ground() ? " + " : text;
            style = mark.ground() ? OFFERED_FLOOR : OFFERED_FIGURE;
        }
        if (chosen) {
            text = mark.ground() && !wall ? "[" + (offered ? "+" : " ") + "]" : text;
            style = CURSOR;
        }
        Widgets.fill(cell, wall ? WALL.substring(2) : " ", style);
        Widgets.centre(cell, 0, text, style);
        cell.onClick(CLICK + square);
    }

    private Square scroll(Square focus, int across, int down) {
        Square corner = topLeft;
        if (corner == null || placedFor != across * down) {
            // Starting from the middle of a tile keeps the map still while a hero acts on that tile.
            Square middle = focus.tile().corner();
            int half = TilePosition.SIDE / 2;
            corner = new Square(middle.x() + half - across / 2, middle.y() + half - down / 2);
            placedFor = across * down;
        }
        corner = new Square(follow(corner.x(), focus.x(), across, columns), follow(corner.y(), focus.y(), down, rows));
        topLeft = corner;
        return corner;
    }

    private static int follow(int first, int focus, int span, IntSummaryStatistics extent) {
        int size = span(extent);
        if (size <= span) {
            return extent.getMin() - (span - size) / 2;
        }
        int followed = Math.max(focus + MARGIN + 1 - span, Math.min(first, focus - MARGIN));
        return Math.max(extent.getMin(), Math.min(extent.getMax() + 1 - span, followed));
    }

    private static int span(IntSummaryStatistics extent) {
        return extent.getMax() - extent.getMin() + 1;
    }

    private void markEdges(Tile tile) {
        for (Direction side : tile.unexplored()) {
            String arrow = switch (side) {
                case NORTH -> " ↑ ";
                case EAST -> "→  ";
                case SOUTH -> " ↓ ";
                case WEST -> "  ←";
            };
            ViewLookup.beyond(tile.position(), side)
                    .forEach(square -> marks.put(square, new Mark(arrow, Styles.YELLOW, false)));
        }
    }

    private void markTile(Tile tile) {
        Square corner = tile.position().corner();
        TextStyle floor = floor(tile.position());
        for (Square square : ViewLookup.block(corner, TilePosition.SIDE)) {
            marks.put(
                    square,
                    switch (tile.rows().get(square.y() - corner.y()).charAt(square.x() - corner.x())) {
                        case '#' -> new Mark(WALL, floor.withColour(tile.ofChamber() ? 131 : 101), true);
                        case 'S' -> new Mark(" * ", floor.withColour(173), true);
                        case '=' -> new Mark("≡≡≡", floor.withColour(252), true);
                        case 'L' -> new Mark(" H ", floor.withColour(252), true);
                        case 'K' -> new Mark("[_]", floor.withColour(179), true);
                        default -> new Mark(isEven(tile.position()) ? " · " : " , ", floor.withColour(244), true);
                    });
        }
        if (tile.door() != DoorState.OPEN) {
            Mark door = new Mark(
                    tile.door() == DoorState.LOCKED ? "[L]" : "[D]", Styles.bold(floor.withColour(214)), false);
            tile.doorSquares().forEach(square -> marks.put(square, door));
        }
    }

    private void markToken(Token token) {
        boolean danger = token.card().kind() == CardKind.TRAP || token.card().kind() == CardKind.HAZARD;
        for (Square square : ViewLookup.block(token.square(), token.size())) {
            TextStyle style = Styles.bold(floor(square.tile()).withColour(danger ? 207 : 220));
            marks.put(square, new Mark(danger ? " ! " : token.portable() ? " $ " : " % ", style, false));
        }
    }

    private static TextStyle floor(TilePosition tile) {
        return Styles.PLAIN.withBackground(isEven(tile) ? 234 : 237);
    }

    private static boolean isEven(TilePosition tile) {
        return (tile.x() + tile.y()) % 2 == 0;
    }
}
