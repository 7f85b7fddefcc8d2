package io.dungeonsim.ashardalon.internal.board;

/**
 * Arithmetic on square numbers. A square is {@code tile * 16 + cell}, where the cell is {@code row * 4 + column} as the tile lies,
 * and a set of one tile's cells is a 16-bit mask. Sides are numbered clockwise from north.
 */
public final class Squares {
    public static final int NORTH = 0;
    public static final int EAST = 1;
    public static final int SOUTH = 2;
    public static final int WEST = 3;
    public static final int SIDES = 4;
    public static final int CELLS = 16;
    public static final int CENTRE = 0x0660;

    static final int CORNERS = 0x9009;

    private static final int[] EDGE = {0x000f, 0x8888, 0xf000, 0x1111};
    private static final int[] DX = {0, 1, 0, -1};
    private static final int[] DY = {-1, 0, 1, 0};
    private static final int[] SIDE_TOWARD = {-1, NORTH, -1, WEST, NORTH, EAST, -1, SOUTH, -1};
    private static final int[] GATEWAY = {0x0006, 0x0880, 0x6000, 0x0110};

    private Squares() {}

    public static int of(int tile, int cell) {
        return tile << 4 | cell;
    }

    public static int tile(int square) {
        return square >> 4;
    }

    public static int cell(int square) {
        return square & 15;
    }

    public static int mask(int square) {
        return 1 << cell(square);
    }

    public static int opposite(int side) {
        return side ^ 2;
    }

    public static int dx(int side) {
        return DX[side];
    }

    public static int dy(int side) {
        return DY[side];
    }

    /** Returns the side that faces along a row or a column. One of the two distances must be 0. */
    static int sideToward(int dx, int dy) {
        return SIDE_TOWARD[4 + Integer.signum(dx) + 3 * Integer.signum(dy)];
    }

    /** Returns the cell next to another, which is on the next tile if the step leaves this one. */
    static int nextCell(int cell, int side) {
        return ((cell + DX[side]) & 3) | ((cell + 4 * DY[side]) & 12);
    }

    /** Returns the four cells along a side. */
    public static int edge(int side) {
        return EDGE[side];
    }

    /** Returns the two middle cells of a side, which are floor wherever the side is open. */
    public static int gateway(int side) {
        return GATEWAY[side];
    }

    /** Returns the sides, as bits, whose gateways are all floor. */
    static int openSides(int floor) {
        int sides = 0;
        for (int side = 0; side < SIDES; side++) {
            sides |= (int) Bits.ifEqual(floor & GATEWAY[side], GATEWAY[side]) & (1 << side);
        }
        return sides;
    }

    static int sideways(int cells) {
        return (cells & 0x7777) << 1 | (cells & 0xeeee) >>> 1;
    }

    static int upAndDown(int cells) {
        return (cells << 4 & 0xffff) | cells >>> 4;
    }

    /** Returns the cells of their tile that share a side with any of these. */
    public static int straightBeside(int cells) {
        return sideways(cells) | upAndDown(cells);
    }

    /** Returns the cells and all of their tile that touch them. */
    public static int around(int cells) {
        int row = cells | sideways(cells);
        return row | upAndDown(row);
    }

    /** Returns the cells of the tile beyond a side that lie straight across from these. */
    static int across(int cells, int side) {
        return switch (side) {
            case NORTH -> (cells & 0x000f) << 12;
            case EAST -> (cells & 0x8888) >>> 3;
            case SOUTH -> cells >>> 12;
            default -> (cells & 0x1111) << 3;
        };
    }

    /** Returns the cells under a square base whose corner is given relative to the tile's own. */
    public static int block(int column, int row, int size) {
        int columns = span(column, size);
        int rows = span(row, size);
        int cells = 0;
        for (int i = 0; i < 4; i++) {
            cells |= ((rows >> i & 1) * columns) << (4 * i);
        }
        return cells;
    }

    private static int span(int start, int size) {
        int from = Math.max(start, 0);
        int to = Math.min(start + size, 4);
        return from >= to ? 0 : (1 << to) - (1 << from);
    }
}
