package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.Cell;
import io.dungeonsim.dungeoncards.Direction;
import io.dungeonsim.dungeoncards.DungeonCardsMove;

/**
 * The grid's geometry. A cell is a number in reading order, and a set of cells is a bit mask. A move's code is 0 to 3
 * for a direction, {@link #FIRST_SWAP} plus a cell, or {@link #FIRST_ANSWER} plus the answer to an effect.
 */
public final class Grid {
    public static final int CELLS = 9;
    public static final int CENTRE = 4;
    public static final int ALL = (1 << CELLS) - 1;
    public static final int FIRST_SWAP = 4;
    public static final int FIRST_ANSWER = FIRST_SWAP + CELLS;

    private static final int SIDE = 3;
    private static final int TOP_ROW = 0b111;
    private static final int LEFT_COLUMN = 0b1001001;
    private static final int[] OFFSETS = {-SIDE, SIDE, -1, 1};
    private static final Cell[] NAMES = Cell.values();
    private static final Direction[] DIRECTIONS = Direction.values();
    private static final int[] WAYS = new int[CELLS];
    private static final int[] PACKED_WAYS = new int[CELLS];
    private static final int[] BESIDE = new int[CELLS];

    static {
        for (int cell = 0; cell < CELLS; cell++) {
            for (int way = 0; way < FIRST_SWAP; way++) {
                if (NAMES[cell].neighbour(DIRECTIONS[way]).isPresent()) {
                    PACKED_WAYS[cell] |= way << (Byte.SIZE * Integer.bitCount(WAYS[cell]));
                    WAYS[cell] |= 1 << way;
                    BESIDE[cell] |= 1 << (cell + OFFSETS[way]);
                }
            }
        }
    }

    private Grid() {}

    /** Returns the lowest member of a set. */
    public static int first(int set) {
        return Integer.numberOfTrailingZeros(set);
    }

    /** Returns a set without its lowest member. */
    public static int rest(int set) {
        return set & (set - 1);
    }

    /** Returns the cell that a direction's code leads to. */
    public static int next(int cell, int way) {
        return cell + OFFSETS[way];
    }

    public static int distance(int from, int to) {
        return Math.abs(from / SIDE - to / SIDE) + Math.abs(from % SIDE - to % SIDE);
    }

    /** Returns the codes of the directions that stay on the grid, as a set. */
    static int ways(int cell) {
        return WAYS[cell];
    }

    /** Returns the same codes as {@link #ways}, one in each byte. */
    static int packedWays(int cell) {
        return PACKED_WAYS[cell];
    }

    /** Returns the distance to the nearest of some cells. */
    static int distanceToAny(int from, int cells) {
        int least = CELLS;
        for (int left = cells; left != 0; left = rest(left)) {
            least = Math.min(least, distance(from, first(left)));
        }
        return least;
    }

    /** Returns a set with two cells' memberships exchanged. */
    static int exchanged(int set, int one, int other) {
        return set ^ ((set >> one ^ set >> other) & 1) * (1 << one | 1 << other);
    }

    public static int row(int cell) {
        return TOP_ROW << (cell - cell % SIDE);
    }

    public static int column(int cell) {
        return LEFT_COLUMN << (cell % SIDE);
    }

    public static int beside(int cell) {
        return BESIDE[cell];
    }

    static Cell cell(int cell) {
        return NAMES[cell];
    }

    static int number(Cell cell) {
        return cell.row() * SIDE + cell.column();
    }

    static DungeonCardsMove move(int code) {
        return code < FIRST_SWAP ? DIRECTIONS[code] : new DungeonCardsMove.Swap(NAMES[code - FIRST_SWAP]);
    }

    @SuppressWarnings("EnumOrdinal")
    static int code(DungeonCardsMove move) {
        return move instanceof DungeonCardsMove.Swap swap
                ? FIRST_SWAP + number(swap.cell())
                : ((Direction) move).ordinal();
    }
}
