package io.dungeonsim.ashardalon;

/**
 * A square of the dungeon. The first start tile covers 0,0 to 3,3.
 *
 * @param x the column, growing eastwards
 * @param y the row, growing southwards
 */
public record Square(int x, int y) {
    /** Returns the place of the tile that holds this square. */
    public TilePosition tile() {
        return new TilePosition(Math.floorDiv(x, TilePosition.SIDE), Math.floorDiv(y, TilePosition.SIDE));
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
