package io.dungeonsim.ashardalon.internal.board;

/** Finds how a base of more than one square lies on the board. */
public final class LargeBases {
    private LargeBases() {}

    /**
     * Returns which square of a base goes on {@code square}, counted by rows, or -1 if the base does not fit. It is chosen
     * to cover most of that tile's floor.
     *
     * @param occupied the cells of each tile that are under other figures
     */
    public static int offset(Board board, char[] occupied, int size, int square) {
        int home = Squares.tile(square);
        long near = board.within(1L << home, 2);
        int best = -1;
        int bestFloor = 0;
        for (int offset = 0; offset < size * size; offset++) {
            int x = board.x(square) - offset % size;
            int y = board.y(square) - offset / size;
            int own = Squares.block(x - board.column(home) * 4, y - board.row(home) * 4, size);
            int floor = Integer.bitCount(own & board.floor(home));
            if (floor > bestFloor && (own & occupied[home]) == 0 && isClear(board, occupied, x, y, size, near)) {
                best = offset;
                bestFloor = floor;
            }
        }
        return best;
    }

    // A base may cover walls, but not a place with no tile, another figure, or floor on the far side of a wall.
    private static boolean isClear(Board board, char[] occupied, int x, int y, int size, long near) {
        for (int row = y >> 2; row <= (y + size - 1) >> 2; row++) {
            for (int column = x >> 2; column <= (x + size - 1) >> 2; column++) {
                int tile = board.tileAt(column, row);
                int cells = Squares.block(x - column * 4, y - row * 4, size);
                if (tile < 0 || (cells & (occupied[tile] | (Bits.has(near, tile) ? 0 : board.floor(tile)))) != 0) {
                    return false;
                }
            }
        }
        return true;
    }
}
