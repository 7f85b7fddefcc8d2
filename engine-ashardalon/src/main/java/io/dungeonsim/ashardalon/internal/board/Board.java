package io.dungeonsim.ashardalon.internal.board;

import java.util.Arrays;

/** The tiles of the dungeon, numbered in the order laid, with their doors. An edge is {@code tile * 4 + side}. */
public final class Board {
    public static final int MAX_TILES = Long.SIZE;
    public static final int UNREACHABLE = MAX_TILES;

    private static final int USUAL = 12;

    private TileLayout[] layouts = new TileLayout[USUAL];
    private byte[] columns = new byte[USUAL];
    private byte[] rows = new byte[USUAL];
    private byte[] beyond = new byte[USUAL * Squares.SIDES];
    private char[] floors = new char[USUAL];
    private char[] doors = new char[USUAL];
    private byte[] locks = new byte[USUAL];
    private byte[] unexplored = new byte[USUAL];
    // The tiles one step away, kept up to date so that a distance is a few ORs.
    private long[] links = new long[USUAL];
    private long open;
    private long shut;
    private long start;
    private long entrance;
    private long chamber;
    private int count;

    private void reserve(int tiles) {
        if (tiles > links.length) {
            int room = tiles + USUAL;
            layouts = Arrays.copyOf(layouts, room);
            columns = Arrays.copyOf(columns, room);
            rows = Arrays.copyOf(rows, room);
            beyond = Arrays.copyOf(beyond, room * Squares.SIDES);
            floors = Arrays.copyOf(floors, room);
            doors = Arrays.copyOf(doors, room);
            locks = Arrays.copyOf(locks, room);
            unexplored = Arrays.copyOf(unexplored, room);
            links = Arrays.copyOf(links, room);
        }
    }

    public void clear() {
        count = 0;
        open = 0;
        shut = 0;
        chamber = 0;
        entrance = 0;
        start = 0;
    }

    public void copyFrom(Board other) {
        count = other.count;
        reserve(count);
        open = other.open;
        shut = other.shut;
        chamber = other.chamber;
        entrance = other.entrance;
        start = other.start;
        System.arraycopy(other.layouts, 0, layouts, 0, count);
        System.arraycopy(other.columns, 0, columns, 0, count);
        System.arraycopy(other.rows, 0, rows, 0, count);
        System.arraycopy(other.beyond, 0, beyond, 0, count * Squares.SIDES);
        System.arraycopy(other.floors, 0, floors, 0, count);
        System.arraycopy(other.doors, 0, doors, 0, count);
        System.arraycopy(other.locks, 0, locks, 0, count);
        System.arraycopy(other.unexplored, 0, unexplored, 0, count);
        System.arraycopy(other.links, 0, links, 0, count);
    }

    /** Lays a tile at a free place and returns its number. */
    public int lay(TileLayout layout, int column, int row) {
        int tile = count++;
        reserve(count);
        layouts[tile] = layout;
        columns[tile] = (byte) column;
        rows[tile] = (byte) row;
        floors[tile] = (char) layout.floor();
        doors[tile] = 0;
        locks[tile] = 0;
        Arrays.fill(beyond, tile * Squares.SIDES, count * Squares.SIDES, (byte) -1);
        for (long rest = touching(tile); rest != 0; rest = Bits.rest(rest)) {
            int neighbour = Bits.first(rest);
            int side = Squares.sideToward(columns[neighbour] - column, rows[neighbour] - row);
            beyond[tile * Squares.SIDES + side] = (byte) neighbour;
            beyond[neighbour * Squares.SIDES + Squares.opposite(side)] = (byte) tile;
        }
        relink(tile);
        return tile;
    }

    /** Returns the earlier tiles that share a side with one. */
    private long touching(int tile) {
        long found = 0;
        for (long rest = Bits.below(tile); rest != 0; rest = Bits.rest(rest)) {
            int other = Bits.first(rest);
            int steps = Math.abs(columns[other] - columns[tile]) + Math.abs(rows[other] - rows[tile]);
            found |= Bits.ifEqual(steps, 1) & Long.lowestOneBit(rest);
        }
        return found;
    }

    public void closeDoor(int tile, int cells) {
        TileLayout layout = layouts[tile];
        doors[tile] = (char) cells;
        floors[tile] = (char) (layout.floor() & ~cells & ~(cells == layout.door() ? layout.closet() : 0));
        shut |= 1L << tile;
        relink(tile);
    }

    public void lockDoor(int tile, int rollNeeded) {
        locks[tile] = (byte) rollNeeded;
    }

    public void openDoor(int tile) {
        doors[tile] = 0;
        locks[tile] = 0;
        floors[tile] = (char) layouts[tile].floor();
        shut &= ~(1L << tile);
        relink(tile);
    }

    /** Works out a tile's links and unexplored edges, and how its neighbours' change with them. */
    private void relink(int tile) {
        int laid = 0;
        for (int side = 0; side < Squares.SIDES; side++) {
            laid |= (~beyond(tile, side) >>> 31) << side;
        }
        int openSides = Squares.openSides(floors[tile]);
        setUnexplored(tile, openSides & ~laid);
        links[tile] = 0;
        for (long rest = laid; rest != 0; rest = Bits.rest(rest)) {
            int side = Bits.first(rest);
            int neighbour = beyond(tile, side);
            int back = Squares.opposite(side);
            boolean passable = ((openSides >> side) & (Squares.openSides(floors[neighbour]) >> back) & 1) != 0;
            links[tile] = Bits.with(links[tile], neighbour, passable);
            links[neighbour] = Bits.with(links[neighbour], tile, passable);
            setUnexplored(neighbour, unexplored[neighbour] & ~(1 << back));
        }
    }

    private void setUnexplored(int tile, int sides) {
        unexplored[tile] = (byte) sides;
        open = Bits.with(open, tile, sides != 0);
    }

    /** Returns the halves of the start tile. */
    public long start() {
        return start;
    }

    public void markStart(long tiles) {
        start = tiles;
    }

    public long entrance() {
        return entrance;
    }

    /** Returns the tiles of the latest chamber, its entrance included. */
    public long chamber() {
        return chamber;
    }

    public void beginChamber(int entranceTile) {
        entrance = 1L << entranceTile;
        chamber = entrance;
    }

    public void extendChamber(long tiles) {
        chamber |= tiles;
    }

    public int count() {
        return count;
    }

    public long all() {
        return Bits.below(count);
    }

    public TileLayout layout(int tile) {
        return layouts[tile];
    }

    public int column(int tile) {
        return columns[tile];
    }

    public int row(int tile) {
        return rows[tile];
    }

    public int x(int square) {
        return columns[Squares.tile(square)] * 4 + (square & 3);
    }

    public int y(int square) {
        return rows[Squares.tile(square)] * 4 + (square >> 2 & 3);
    }

    /** Returns the tile at a place, or -1. */
    public int tileAt(int column, int row) {
        for (int tile = 0; tile < count; tile++) {
            if (columns[tile] == column && rows[tile] == row) {
                return tile;
            }
        }
        return -1;
    }

    /** Returns the square at a place, or -1. */
    public int squareAt(int x, int y) {
        int tile = tileAt(x >> 2, y >> 2);
        return tile < 0 ? -1 : Squares.of(tile, (y & 3) * 4 + (x & 3));
    }

    /** Returns the tiles laid from a card. */
    public long tilesOf(int card) {
        long tiles = 0;
        for (int tile = 0; tile < count; tile++) {
            tiles |= layouts[tile].card() == card ? 1L << tile : 0;
        }
        return tiles;
    }

    /** Returns the cells that can be stood on now. */
    public int floor(int tile) {
        return floors[tile];
    }

    public boolean isFloor(int square) {
        return square >= 0 && (floors[Squares.tile(square)] & Squares.mask(square)) != 0;
    }

    /** Returns the tiles with a closed or locked door. */
    public long shut() {
        return shut;
    }

    /** Returns the cells under a tile's closed or locked door. */
    public int door(int tile) {
        return doors[tile];
    }

    /** Returns the roll that unlocks a door found locked, or 0. */
    public int lock(int tile) {
        return locks[tile];
    }

    /** Returns the tile that lies against a side, wall or no wall, or -1. */
    public int beyond(int tile, int side) {
        return beyond[tile * Squares.SIDES + side];
    }

    /** Returns the tile that a side leads to, or -1. */
    public int linked(int tile, int side) {
        int neighbour = beyond(tile, side);
        return Bits.has(links[tile], neighbour) ? neighbour : -1;
    }

    /** Returns the sides of a tile at which another can be laid now, as bits. */
    public int unexplored(int tile) {
        return unexplored[tile];
    }

    /** Returns the cells along a tile's unexplored edges. */
    public int frontier(int tile) {
        int cells = 0;
        for (long sides = unexplored(tile); sides != 0; sides = Bits.rest(sides)) {
            cells |= Squares.edge(Bits.first(sides));
        }
        return cells & floors[tile];
    }

    /** Returns the tiles with an unexplored edge. */
    public long open() {
        return open;
    }

    /** Returns whether any edge is unexplored, or will be once a door opens. */
    public boolean canGrow() {
        for (long tiles = open == 0 ? shut : 0; tiles != 0; tiles = Bits.rest(tiles)) {
            int tile = Bits.first(tiles);
            for (int side = 0; side < Squares.SIDES; side++) {
                if (beyond(tile, side) < 0 && layouts[tile].isOpen(side)) {
                    return true;
                }
            }
        }
        return open != 0;
    }

    /** Returns the tiles and those one step from them. */
    public long spread(long tiles) {
        long reached = tiles;
        for (long rest = tiles; rest != 0; rest = Bits.rest(rest)) {
            reached |= links[Bits.first(rest)];
        }
        return reached;
    }

    public long within(long tiles, int steps) {
        long reached = tiles;
        long ring = tiles;
        for (int i = 0; i < steps && ring != 0; i++) {
            ring = spread(ring) & ~reached;
            reached |= ring;
        }
        return reached;
    }

    /** Returns the fewest steps between two sets of tiles, or {@link #UNREACHABLE}. */
    public int distance(long from, long to) {
        long reached = from;
        long ring = from;
        for (int steps = 0; ring != 0; steps++) {
            if ((ring & to) != 0) {
                return steps;
            }
            ring = spread(ring) & ~reached;
            reached |= ring;
        }
        return UNREACHABLE;
    }

    /** Returns those of the wanted tiles that are fewest steps away; none if all are cut off. */
    public long nearest(long from, long wanted) {
        long reached = from;
        long ring = from;
        while (ring != 0 && (ring & wanted) == 0) {
            ring = spread(ring) & ~reached;
            reached |= ring;
        }
        return ring & wanted;
    }

    /** Returns those of the wanted tiles that are most steps away. */
    public long farthest(long from, long wanted) {
        long reached = from;
        long found = 0;
        for (long ring = from; ring != 0; reached |= ring) {
            found = (ring & wanted) == 0 ? found : ring & wanted;
            ring = spread(ring) & ~reached;
        }
        return found;
    }

    /** Returns the tiles one step along a shortest way to a goal, or the goal's own once it is reached. */
    public long toward(long from, long goal) {
        return (from & goal) != 0 ? from & goal : nearest(goal, spread(from) & ~from);
    }

    /** Returns the tiles one step farther from a threat. */
    public long away(long from, long threat) {
        return spread(from) & ~within(threat, distance(threat, from));
    }

    /** Returns the square next to another, wall or floor, or -1 where no tile lies. */
    public int step(int square, int side) {
        int tile = Squares.tile(square);
        int cell = Squares.cell(square);
        // Masks stand in for branches, which would often be mispredicted here.
        int crosses = -(Squares.edge(side) >> cell & 1);
        int next = (tile & ~crosses) | (beyond(tile, side) & crosses);
        return Squares.of(next, Squares.nextCell(cell, side)) | (next >> 31);
    }

    /** Returns the floor square one step away, or -1. A diagonal step never passes between two walls. */
    public int neighbour(int square, int dx, int dy) {
        int sideways = Squares.sideToward(dx, 0);
        int upOrDown = Squares.sideToward(0, dy);
        int to = step(square, dx == 0 ? upOrDown : sideways);
        if (dx != 0 && dy != 0) {
            if (isFloor(to)) {
                to = step(to, upOrDown);
            } else {
                int between = step(square, upOrDown);
                to = isFloor(between) ? step(between, sideways) : -1;
            }
        }
        return isFloor(to) ? to : -1;
    }

    /** Returns whether the line between the centres of two squares crosses no wall or closed door. */
    public boolean sees(int from, int to) {
        int dx = x(to) - x(from);
        int dy = y(to) - y(from);
        int wide = Math.abs(dx);
        int high = Math.abs(dy);
        int square = from;
        int across = 0;
        int down = 0;
        while (square >= 0 && square != to) {
            // Which grid line the ray meets next; both at once where it passes through a corner.
            int lead = (1 + 2 * across) * high - (1 + 2 * down) * wide;
            square = neighbour(square, lead <= 0 ? dx : 0, lead >= 0 ? dy : 0);
            across += lead <= 0 ? 1 : 0;
            down += lead >= 0 ? 1 : 0;
        }
        return square == to;
    }
}
