package io.dungeonsim.ashardalon.internal.board;

import org.jspecify.annotations.Nullable;

/** Finds the squares that can be reached in each number of steps. It is scratch space, and no part of the position. */
public final class FloodFill {
    private final Board board;
    private final char[] reached;
    private final char[] fresh;
    private final char[] next;
    private long tiles;
    private long freshTiles;
    private long nextTiles;

    public FloodFill(Board board, int capacity) {
        this.board = board;
        reached = new char[capacity];
        fresh = new char[capacity];
        next = new char[capacity];
    }

    public FloodFill clear() {
        for (long rest = tiles; rest != 0; rest = Bits.rest(rest)) {
            reached[Bits.first(rest)] = 0;
        }
        tiles = 0;
        freshTiles = 0;
        return this;
    }

    /** Starts from some cells of a tile, besides any others given since {@link #clear}. */
    public FloodFill from(int tile, int cells) {
        reached[tile] = (char) cells;
        fresh[tile] = (char) cells;
        tiles |= 1L << tile;
        freshTiles |= 1L << tile;
        return this;
    }

    public FloodFill from(CellSet squares) {
        for (long rest = squares.tiles(); rest != 0; rest = Bits.rest(rest)) {
            from(Bits.first(rest), squares.cells(Bits.first(rest)));
        }
        return this;
    }

    /**
     * Takes one step in every direction, and returns whether that reached anything new.
     *
     * @param blocked the cells of each tile that cannot be entered, if any
     */
    public boolean step(boolean diagonalAcrossTiles, char @Nullable [] blocked) {
        nextTiles = 0;
        for (long rest = freshTiles; rest != 0; rest = Bits.rest(rest)) {
            leave(Bits.first(rest), diagonalAcrossTiles);
        }
        freshTiles = 0;
        for (long rest = nextTiles; rest != 0; rest = Bits.rest(rest)) {
            int tile = Bits.first(rest);
            int cells = next[tile] & board.floor(tile) & ~reached[tile] & ~(blocked == null ? 0 : blocked[tile]);
            next[tile] = 0;
            fresh[tile] = (char) cells;
            reached[tile] |= (char) cells;
            freshTiles |= tileIfAny(tile, cells);
        }
        tiles |= freshTiles;
        return freshTiles != 0;
    }

    // A diagonal step is two straight ones by way of a floor square, so it never passes between two walls.
    private void leave(int tile, boolean diagonalAcrossTiles) {
        int cells = fresh[tile];
        int sideways = Squares.sideways(cells) & board.floor(tile);
        int upOrDown = Squares.upAndDown(cells) & board.floor(tile);
        add(tile, sideways | upOrDown | Squares.upAndDown(sideways) | Squares.sideways(upOrDown));
        if (!diagonalAcrossTiles) {
            for (int side = 0; side < Squares.SIDES; side++) {
                add(board.beyond(tile, side), Squares.across(cells, side));
            }
            return;
        }
        int north = board.beyond(tile, Squares.NORTH);
        int east = board.beyond(tile, Squares.EAST);
        int south = board.beyond(tile, Squares.SOUTH);
        int west = board.beyond(tile, Squares.WEST);
        int overNorth = Squares.across(cells, Squares.NORTH) & floor(north);
        int overEast = Squares.across(cells, Squares.EAST) & floor(east);
        int overSouth = Squares.across(cells, Squares.SOUTH) & floor(south);
        int overWest = Squares.across(cells, Squares.WEST) & floor(west);
        add(north, overNorth | Squares.sideways(overNorth) | Squares.across(sideways, Squares.NORTH));
        add(east, overEast | Squares.upAndDown(overEast) | Squares.across(upOrDown, Squares.EAST));
        add(south, overSouth | Squares.sideways(overSouth) | Squares.across(sideways, Squares.SOUTH));
        add(west, overWest | Squares.upAndDown(overWest) | Squares.across(upOrDown, Squares.WEST));
        if (((overNorth | overEast | overSouth | overWest) & Squares.CORNERS) != 0) {
            turn(north, overNorth, Squares.EAST);
            turn(east, overEast, Squares.NORTH);
            turn(south, overSouth, Squares.EAST);
            turn(west, overWest, Squares.NORTH);
        }
    }

    /** Goes on from some cells over a side of their tile, and over the opposite side. */
    private void turn(int tile, int cells, int side) {
        if (cells != 0) {
            add(board.beyond(tile, side), Squares.across(cells, side));
            add(board.beyond(tile, Squares.opposite(side)), Squares.across(cells, Squares.opposite(side)));
        }
    }

    private void add(int tile, int cells) {
        int added = cells & maskIfLaid(tile);
        next[tile & maskIfLaid(tile)] |= (char) added;
        nextTiles |= tileIfAny(tile, added);
    }

    private int floor(int tile) {
        return board.floor(tile & maskIfLaid(tile)) & maskIfLaid(tile);
    }

    /** Returns all ones for a tile, and 0 for the -1 of a missing one. A branch here would often be mispredicted. */
    private static int maskIfLaid(int tile) {
        return ~(tile >> 31);
    }

    /** Returns a tile's bit, or 0 if there are no cells, also without a branch. */
    private static long tileIfAny(int tile, int cells) {
        return (long) (-cells >>> 31) << tile;
    }

    /** Returns the tiles on which anything was reached. */
    public long tiles() {
        return tiles;
    }

    public int cells(int tile) {
        return reached[tile];
    }

    public boolean has(int square) {
        return (reached[Squares.tile(square)] & Squares.mask(square)) != 0;
    }
}
