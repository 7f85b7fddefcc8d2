package io.dungeonsim.displays.pictures;

import static io.dungeonsim.displays.pictures.TileDrawing.SQUARE;
import static io.dungeonsim.displays.pictures.TileDrawing.TILE;

import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.AshardalonView.Figure;
import io.dungeonsim.ashardalon.AshardalonView.Hero;
import io.dungeonsim.ashardalon.AshardalonView.Prompt;
import io.dungeonsim.ashardalon.AshardalonView.Tile;
import io.dungeonsim.ashardalon.AshardalonView.Token;
import io.dungeonsim.ashardalon.Square;
import io.dungeonsim.ashardalon.TilePosition;
import io.dungeonsim.display.MapFocus;
import io.dungeonsim.display.Paint;
import io.dungeonsim.display.Picture;
import io.dungeonsim.display.Sketch;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Draws Ashardalon's dungeon. Everything stands at its own coordinates in a few layers, so that a step of a replay
 * leaves most layers as they were, even when the map grows.
 */
final class DungeonMap {
    private static final int MARGIN = 34;
    private static final int FEWEST_TILES_ACROSS = 3;

    private DungeonMap() {}

    static Picture draw(AshardalonView view) {
        IntSummaryStatistics columns = span(view, true);
        IntSummaryStatistics rows = span(view, false);
        MapFocus focus = focus(view);
        Sketch world = new Sketch()
                .place(0, 0, rulers(columns, rows))
                .place(0, 0, tiles(view))
                .place(0, 0, tokens(view))
                .place(0, 0, figures(view))
                .place(0, 0, heroes(view));
        return new Sketch()
                .place(focus.originX(), focus.originY(), world)
                .toPicture("The dungeon map. Tiles laid: " + view.tiles().size(), length(columns), length(rows));
    }

    /** Draws each tile, token and figure alone. A picture covers the squares that its piece stands on. */
    static Map<String, Picture> pieces(AshardalonView view) {
        Map<String, Picture> pieces = new LinkedHashMap<>();
        pieces.put("danger", danger().toPicture("A trap or hazard", TILE, TILE));
        for (Tile tile : view.tiles()) {
            pieces.put("tile " + tile.position(), TileDrawing.ground(tile).toPicture(tile.name(), TILE, TILE));
            pieces.put("openings " + tile.position(), TileDrawing.openings(tile).toPicture("Openings", TILE, TILE));
        }
        for (Token token : view.tokens()) {
            Sketch piece = area(token).place(0, 0, FigureIcons.token(token));
            pieces.put("token " + token.card().id(), centred(piece, token.card().name(), token.size()));
        }
        for (Figure figure : view.figures()) {
            Sketch piece = FigureIcons.figure(figure, figure.size());
            pieces.put("figure " + figure.id(), centred(piece, figure.card().name(), figure.size()));
        }
        for (Hero hero : view.heroes()) {
            pieces.put(
                    "figure " + hero.id(),
                    centred(FigureIcons.hero(hero, false), hero.card().name(), 1));
            pieces.put(
                    "downed " + hero.id(),
                    centred(FigureIcons.hero(hero, true), hero.card().name(), 1));
        }
        return pieces;
    }

    private static Picture centred(Sketch piece, String name, int squares) {
        int side = squares * SQUARE;
        return new Sketch().place(side / 2.0, side / 2.0, piece).toPicture(name, side, side);
    }

    /** Points at the first of these that is on the map: the monster in question, the active hero, any hero, tile 0. */
    static MapFocus focus(AshardalonView view) {
        double left = origin(span(view, true));
        double top = origin(span(view, false));
        Stream<Square> monster = view.figures().stream()
                .filter(figure -> view.prompt().flatMap(Prompt::figure).equals(Optional.of(figure.id())))
                .map(Figure::square);
        Stream<Square> heroes = Stream.concat(Stream.of(view.heroes().get(view.activeSeat())), view.heroes().stream())
                .flatMap(hero -> hero.square().stream());
        Square square = Stream.concat(monster, heroes)
                .findFirst()
                .orElse(new Square(TileDrawing.SIDE / 2, TileDrawing.SIDE / 2));
        return new MapFocus(left + (square.x() + 0.5) * SQUARE, top + (square.y() + 0.5) * SQUARE, left, top, SQUARE);
    }

    private static int length(IntSummaryStatistics tiles) {
        return Math.max(tiles.getMax() - tiles.getMin() + 1, FEWEST_TILES_ACROSS) * TILE + 2 * MARGIN;
    }

    /** Returns where tile 0 starts when the tiles are centred in the picture. */
    private static double origin(IntSummaryStatistics tiles) {
        return (length(tiles) - (tiles.getMax() + tiles.getMin() + 1) * TILE) / 2.0;
    }

    private static IntSummaryStatistics span(AshardalonView view, boolean across) {
        IntSummaryStatistics span = new IntSummaryStatistics();
        span.accept(0);
        view.tiles().stream().map(Tile::position).forEach(place -> span.accept(across ? place.x() : place.y()));
        return span;
    }

    /** Numbers the squares along two sides, as moves and events name them. */
    private static Sketch rulers(IntSummaryStatistics columns, IntSummaryStatistics rows) {
        Sketch top = new Sketch();
        for (int x = columns.getMin() * TileDrawing.SIDE; x < (columns.getMax() + 1) * TileDrawing.SIDE; x++) {
            top.text((x + 0.5) * SQUARE, 0, String.valueOf(x), Drawing.centred(9, 0x8a92a3));
        }
        Sketch side = new Sketch();
        for (int y = rows.getMin() * TileDrawing.SIDE; y < (rows.getMax() + 1) * TileDrawing.SIDE; y++) {
            side.text(0, (y + 0.5) * SQUARE + 3, String.valueOf(y), Drawing.right(9, 0x8a92a3));
        }
        return new Sketch().place(0, rows.getMin() * TILE - 21, top).place(columns.getMin() * TILE - 19, 0, side);
    }

    private static Sketch tiles(AshardalonView view) {
        Sketch ground = new Sketch();
        Sketch openings = new Sketch();
        for (Tile tile : view.tiles()) {
            TilePosition place = tile.position();
            ground.place(place.x() * TILE, place.y() * TILE, TileDrawing.ground(tile), tile.name() + ", tile " + place);
            openings.place(place.x() * TILE, place.y() * TILE, TileDrawing.openings(tile));
        }
        return ground.place(0, 0, openings);
    }

    private static Sketch tokens(AshardalonView view) {
        Sketch layer = new Sketch();
        Map<Square, Integer> stacked = new HashMap<>();
        for (Token token : view.tokens()) {
            if (FigureIcons.isDanger(token.card())) {
                TilePosition tile = token.square().tile();
                layer.place(tile.x() * TILE, tile.y() * TILE, danger());
            }
            Sketch piece = area(token);
            int under = Math.min(3, stacked.merge(token.square(), 1, Integer::sum) - 1);
            placeOn(
                    layer,
                    token.square(),
                    token.size(),
                    piece.place(3 * under, -3 * under, FigureIcons.token(token)),
                    token.card().name());
        }
        return layer;
    }

    /** Outlines a tile that has a trap or hazard. */
    private static Sketch danger() {
        return new Sketch()
                .box(3, 3, TILE - 6, TILE - 6, 4, Paint.line(0xf59a23, 2).withDashes());
    }

    /** Tints the squares under a token that covers several. */
    private static Sketch area(Token token) {
        double side = token.size() * SQUARE - 4;
        return token.size() == 1
                ? new Sketch()
                : new Sketch()
                        .box(
                                -side / 2,
                                -side / 2,
                                side,
                                side,
                                6,
                                Paint.fill(0x5aa6dd).withOpacity(0.35));
    }

    private static Sketch figures(AshardalonView view) {
        Sketch layer = new Sketch();
        for (Figure figure : view.figures()) {
            double corner = figure.size() * 11;
            Sketch piece = new Sketch()
                    .place(0, 0, FigureIcons.figure(figure, figure.size()))
                    .place(corner, -corner, FigureIcons.tag(figure.hp()));
            placeOn(
                    layer,
                    figure.square(),
                    figure.size(),
                    piece,
                    figure.card().name() + " " + figure.id().number());
        }
        return layer;
    }

    private static Sketch heroes(AshardalonView view) {
        Sketch layer = new Sketch();
        for (Hero hero : view.heroes()) {
            Sketch piece = new Sketch();
            if (hero.id().number() == view.activeSeat()) {
                piece.disc(0, 0, 17, Paint.fill(Drawing.GOLD).withLine(Drawing.DARK, 1));
            }
            piece.place(0, 0, FigureIcons.hero(hero)).place(11, -11, FigureIcons.tag(hero.hp()));
            hero.square()
                    .ifPresent(square ->
                            placeOn(layer, square, 1, piece, hero.card().name()));
        }
        return layer;
    }

    private static void placeOn(Sketch layer, Square square, int size, Sketch piece, String tip) {
        layer.place(
                (square.x() + size / 2.0) * SQUARE,
                (square.y() + size / 2.0) * SQUARE,
                new Sketch().place(0, 0, piece, tip));
    }
}
