package io.dungeonsim.displays.pictures;

import io.dungeonsim.ashardalon.AshardalonView.DoorState;
import io.dungeonsim.ashardalon.AshardalonView.Tile;
import io.dungeonsim.ashardalon.Direction;
import io.dungeonsim.ashardalon.Square;
import io.dungeonsim.ashardalon.TilePosition;
import io.dungeonsim.display.Paint;
import io.dungeonsim.display.Sketch;
import java.util.List;

/** Draws one of Ashardalon's dungeon tiles, from its north-west corner. */
final class TileDrawing {
    static final int SQUARE = 30;
    static final int SIDE = TilePosition.SIDE;
    static final int TILE = SQUARE * SIDE;

    private static final int WALL = 0x343947;
    private static final int[] FLAGSTONES = {0xb9ad97, 0xb2a690, 0xbfb49f};
    private static final int[] CHAMBER_FLAGSTONES = {0xb99588, 0xb18c80, 0xc09d90};
    private static final int GROUT = 0x837966;
    private static final int WOOD = 0x80501f;
    private static final int DARK_WOOD = 0x3d2610;
    private static final Paint INLAY = Paint.line(0x8f6a5f, 1);
    private static final Paint SHADOW = Paint.fill(0).withOpacity(0.2);

    private TileDrawing() {}

    /** Draws what never changes once the tile is laid. */
    static Sketch ground(Tile tile) {
        Sketch ground = new Sketch().box(0, 0, TILE, TILE, 0, Paint.fill(WALL));
        int[] stones = tile.ofChamber() ? CHAMBER_FLAGSTONES : FLAGSTONES;
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                char symbol = tile.rows().get(row).charAt(column);
                Sketch square = symbol == '#'
                        ? masonry()
                        : floor(symbol, stones[(row * row + 2 * column + row * column) % stones.length]);
                if (symbol == '.' && tile.ofChamber()) {
                    square.polygon(INLAY, 15, 7, 23, 15, 15, 23, 7, 15);
                }
                if (symbol != '#' && row > 0 && tile.rows().get(row - 1).charAt(column) == '#') {
                    square.box(0, 0, SQUARE, 5, 0, SHADOW);
                }
                if (symbol != '#' && column > 0 && tile.rows().get(row).charAt(column - 1) == '#') {
                    square.box(0, 0, 4, SQUARE, 0, SHADOW);
                }
                ground.place(column * SQUARE, row * SQUARE, square);
            }
        }
        int triangle = switch (tile.triangle()) {
            case WHITE, NONE -> Drawing.WHITE;
            case BLACK -> Drawing.DARK;
            case RED -> 0xc9302c;
        };
        tile.entry()
                .ifPresent(side ->
                        ground.polygon(Paint.fill(triangle).withLine(WALL, 0.8), onSide(side, -6, -2, 6, -2, 0, -10)));
        return ground.box(0, 0, TILE, TILE, 0, Paint.line(Drawing.DARK, 1.4));
    }

    /** Draws the edges where the dungeon can still grow, and the door. */
    static Sketch openings(Tile tile) {
        Sketch openings = new Sketch();
        for (Direction side : tile.unexplored()) {
            openings.line(Paint.line(Drawing.GOLD, 2).withDashes(), onSide(side, -27, 2.5, 27, 2.5))
                    .line(Paint.line(Drawing.GOLD, 2), onSide(side, -6, 8, 0, 14, 6, 8));
        }
        if (tile.door() != DoorState.OPEN && !tile.doorSquares().isEmpty()) {
            door(openings, tile);
        }
        return openings;
    }

    static Sketch scorchMark(double x, double y) {
        return new Sketch()
                .polygon(Paint.fill(0x2b2118).withOpacity(0.4), Drawing.star(x, y, 9, 12, 6))
                .disc(x, y, 4.5, Paint.fill(0x2b2118).withOpacity(0.4));
    }

    /** Draws a door around its centre; a locked one bears a padlock. */
    static Sketch door(double width, double height, boolean locked) {
        Sketch door = new Sketch()
                .box(-width / 2, -height / 2, width, height, 2, Paint.fill(WOOD).withLine(DARK_WOOD, 1.5));
        for (int plank = 1; plank < 6; plank++) {
            double along = plank / 6.0 - 0.5;
            if (width > height) {
                door.line(Paint.line(DARK_WOOD, 0.8), along * width, -height / 2, along * width, height / 2);
            } else {
                door.line(Paint.line(DARK_WOOD, 0.8), -width / 2, along * height, width / 2, along * height);
            }
        }
        return locked
                ? door.disc(0, -3, 3.6, Paint.line(Drawing.WHITE, 1.8))
                        .box(-5.5, -2, 11, 9, 1.5, Paint.fill(Drawing.GOLD).withLine(DARK_WOOD, 1))
                        .disc(0, 2.5, 1.4, Paint.fill(DARK_WOOD))
                : door.disc(0, 0, 3, Paint.line(Drawing.GOLD, 1.5));
    }

    private static void door(Sketch openings, Tile tile) {
        List<Square> squares = tile.doorSquares();
        Square corner = tile.position().corner();
        double x = squares.stream().mapToInt(Square::x).average().orElseThrow() - corner.x() + 0.5;
        double y = squares.stream().mapToInt(Square::y).average().orElseThrow() - corner.y() + 0.5;
        boolean across =
                squares.stream().allMatch(square -> square.y() == squares.get(0).y());
        double length = squares.size() * SQUARE;
        boolean locked = tile.door() == DoorState.LOCKED;
        openings.place(
                x * SQUARE,
                y * SQUARE,
                across ? door(length, 18, locked) : door(18, length, locked),
                locked ? "A locked door" : "A closed door");
    }

    private static Sketch masonry() {
        Paint mortar = Paint.line(0x272b36, 1);
        return new Sketch()
                .line(mortar, 0, 0, 30, 0)
                .line(mortar, 0, 10, 30, 10)
                .line(mortar, 0, 20, 30, 20)
                .line(mortar, 8, 0, 8, 10, 23, 10, 23, 20, 12, 20, 12, 30);
    }

    private static Sketch floor(char symbol, int stone) {
        Sketch floor =
                new Sketch().box(0, 0, SQUARE, SQUARE, 0, Paint.fill(stone).withLine(GROUT, 0.8));
        Paint timber = Paint.line(DARK_WOOD, 1.6);
        switch (symbol) {
            case 'S' -> floor.place(0, 0, scorchMark(15, 15));
            case '=' -> {
                for (int step = 0; step < 4; step++) {
                    floor.box(0, step * 7.5, SQUARE, 7.5, 0, Paint.fill(0x8f8a82))
                            .box(0, step * 7.5 + 5, SQUARE, 2.5, 0, Paint.fill(0x5d5953));
                }
            }
            case 'L' ->
                floor.line(timber, 9, 3, 9, 27)
                        .line(timber, 21, 3, 21, 27)
                        .line(timber, 9, 8, 21, 8, 21, 15, 9, 15, 9, 22, 21, 22);
            case 'K' ->
                floor.box(3, 7, 24, 16, 2, Paint.fill(WOOD).withLine(DARK_WOOD, 1.2))
                        .box(8, 11, 8, 8, 0, Paint.fill(0xefe6cf));
            case 'D' -> floor.box(3, 3, 24, 24, 2, Paint.line(WOOD, 1).withOpacity(0.45));
            default -> {}
        }
        return floor;
    }

    /** Turns points given as (along a side from its middle, outwards from it) into points of the tile. */
    private static double[] onSide(Direction side, double... points) {
        double[] turned = new double[points.length];
        for (int i = 0; i < points.length; i += 2) {
            boolean level = side == Direction.NORTH || side == Direction.SOUTH;
            boolean near = side == Direction.NORTH || side == Direction.WEST;
            turned[level ? i : i + 1] = TILE / 2.0 + points[i];
            turned[level ? i + 1 : i] = near ? -points[i + 1] : TILE + points[i + 1];
        }
        return turned;
    }
}
