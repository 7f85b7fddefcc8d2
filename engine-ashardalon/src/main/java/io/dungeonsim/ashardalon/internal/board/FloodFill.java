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
            freshTiles |= cells == 0 ? 0 : 1L << tile;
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
        for (int side = 0; side < Squares.SIDES; side++) {
            int neighbour = board.beyond(tile, side);
            if (neighbour < 0 || (cells & Squares.edge(side)) == 0) {
                continue;
            }
            int over = Squares.across(cells, side) & board.floor(neighbour);
            add(neighbour, over);
            if (diagonalAcrossTiles) {
                boolean vertical = side == Squares.NORTH || side == Squares.SOUTH;
                add(neighbour, Squares.across(vertical ? sideways : upOrDown, side));
                add(neighbour, vertical ? Squares.sideways(over) : Squares.upAndDown(over));
                turn(neighbour, over, (side + 1) % Squares.SIDES);
                turn(neighbour, over, (side + 3) % Squares.SIDES);
            }
        }
    }

    private void turn(int tile, int cells, int side) {
        if (board.beyond(tile, side) >= 0) {
            add(board.beyond(tile, side), Squares.across(cells, side));
        }
    }

    private void add(int tile, int cells) {
        next[tile] |= (char) cells;
        nextTiles |= 1L << tile;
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
