package io.dungeonsim.ashardalon.internal.board;

/** A reusable set of squares, kept as the cells of each tile. */
public final class CellSet {
    private final char[] cells;
    private long tiles;

    public CellSet(int tileCapacity) {
        cells = new char[tileCapacity];
    }

    public void clear() {
        tiles = 0;
    }

    public void add(int tile, int more) {
        if (more != 0) {
            set(tile, cells(tile) | more);
        }
    }

    /** Replaces the cells of a tile. The tile stays among the {@link #tiles} even if it has none. */
    public void set(int tile, int newCells) {
        cells[tile] = (char) newCells;
        tiles |= 1L << tile;
    }

    public long tiles() {
        return tiles;
    }

    public int cells(int tile) {
        return Bits.has(tiles, tile) ? cells[tile] : 0;
    }
}
