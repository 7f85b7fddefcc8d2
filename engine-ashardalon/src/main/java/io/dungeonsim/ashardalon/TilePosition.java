package io.dungeonsim.ashardalon;

/**
 * A place in the grid of tiles. The first start tile is at 0,0.
 *
 * @param x the column, growing eastwards
 * @param y the row, growing southwards
 */
public record TilePosition(int x, int y) {
    /** The number of squares along one side of a tile. */
    public static final int SIDE = 4;

    /** Returns the tile's north-west square. */
    public Square corner() {
        return new Square(x * SIDE, y * SIDE);
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
