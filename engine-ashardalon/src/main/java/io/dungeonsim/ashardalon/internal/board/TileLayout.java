package io.dungeonsim.ashardalon.internal.board;

import java.util.ArrayList;
import java.util.List;

/**
 * One tile, or one half of a double tile, in one rotation.
 *
 * @param card the index of the tile's card
 * @param entry the side with the triangle
 * @param closet the cells that only the door leads to
 * @param exit the stairs and ladder cells
 */
public record TileLayout(
        int card, List<String> rows, int entry, int floor, int scorch, int door, int closet, int exit, int desk) {
    /** The symbols of the rows, in the order of the constants of {@code Terrain}. */
    public static final String SYMBOLS = "#.SD=LK";

    /** Reads four rows drawn with the triangle to the south, and turns them clockwise. */
    public static TileLayout of(int card, List<String> drawn, int turns) {
        List<String> rows = List.copyOf(drawn);
        for (int i = 0; i < turns; i++) {
            rows = turned(rows);
        }
        int floor = ~cells(rows, '#') & 0xffff;
        int door = cells(rows, 'D');
        return new TileLayout(
                card,
                rows,
                (Squares.SOUTH + turns) % Squares.SIDES,
                floor,
                cells(rows, 'S'),
                door,
                closet(floor & ~door),
                cells(rows, '=') | cells(rows, 'L'),
                cells(rows, 'K'));
    }

    public boolean isOpen(int side) {
        return Bits.has(Squares.openSides(floor), side);
    }

    private static int closet(int floor) {
        int reached = floor & ~Squares.CENTRE;
        for (int i = 0; i < 2; i++) {
            reached |= Squares.straightBeside(reached) & floor;
        }
        return floor & ~reached;
    }

    private static int cells(List<String> rows, char symbol) {
        int cells = 0;
        for (int cell = 0; cell < Squares.CELLS; cell++) {
            cells |= rows.get(cell / 4).charAt(cell % 4) == symbol ? 1 << cell : 0;
        }
        return cells;
    }

    private static List<String> turned(List<String> rows) {
        List<String> turned = new ArrayList<>();
        for (int column = 0; column < 4; column++) {
            StringBuilder row = new StringBuilder();
            for (int from = 3; from >= 0; from--) {
                row.append(rows.get(from).charAt(column));
            }
            turned.add(row.toString());
        }
        return List.copyOf(turned);
    }
}
