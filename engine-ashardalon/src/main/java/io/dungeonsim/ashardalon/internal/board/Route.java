package io.dungeonsim.ashardalon.internal.board;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the path of a walk. It avoids tiles with a trap or hazard if the steps allow, then enters the fewest tiles. */
public final class Route {
    private static final int MARKED_COST = 16;

    private record Stop(int square, int cost, @Nullable Stop previous) {}

    private Route() {}

    /** Returns the tiles entered, in order, on the best way to a square that is within reach. */
    public static List<Integer> tilesEntered(
            Board board, int from, int to, int steps, boolean diagonalAcrossTiles, char[] blocked, long marked) {
        int toll = Bits.has(marked, Squares.tile(to)) ? MARKED_COST : 1;
        int leastCost = 1 + (Squares.tile(from) == Squares.tile(to) ? 0 : toll);
        if (isDirect(board, from, to, steps, diagonalAcrossTiles, blocked)) {
            return leastCost == 1 ? List.of() : List.of(Squares.tile(to));
        }
        // A square is visited again only at a lower cost, since a later visit has fewer steps left.
        char[] best = new char[board.count() * Squares.CELLS];
        best[from] = 1;
        List<Stop> ring = List.of(new Stop(from, 1, null));
        Stop arrival = null;
        for (int left = steps - 1; left >= 0 && (arrival == null || arrival.cost > leastCost); left--) {
            List<Stop> next = new ArrayList<>();
            for (Stop stop : ring) {
                for (int way = 0; way < 9; way++) {
                    int dx = way % 3 - 1;
                    int dy = way / 3 - 1;
                    int gap = Math.max(
                            Math.abs(board.x(stop.square) + dx - board.x(to)),
                            Math.abs(board.y(stop.square) + dy - board.y(to)));
                    int square = gap > left || (dx == 0 && dy == 0) ? -1 : board.neighbour(stop.square, dx, dy);
                    if (square < 0 || (blocked[Squares.tile(square)] & Squares.mask(square)) != 0) {
                        continue;
                    }
                    boolean crosses = Squares.tile(square) != Squares.tile(stop.square);
                    int cost = stop.cost + (crosses ? Bits.has(marked, Squares.tile(square)) ? MARKED_COST : 1 : 0);
                    boolean allowed = !crosses || diagonalAcrossTiles || dx == 0 || dy == 0;
                    if (allowed && (best[square] == 0 || cost < best[square])) {
                        best[square] = (char) cost;
                        Stop reached = new Stop(square, cost, stop);
                        next.add(reached);
                        arrival = square == to ? reached : arrival;
                    }
                }
            }
            ring = next;
        }
        List<Integer> tiles = new ArrayList<>();
        for (Stop stop = arrival; stop != null && stop.previous != null; stop = stop.previous) {
            if (Squares.tile(stop.square) != Squares.tile(stop.previous.square)) {
                tiles.add(0, Squares.tile(stop.square));
            }
        }
        return tiles;
    }

    /** Returns whether heading straight for a square arrives in time, and enters no tile but that square's own. */
    private static boolean isDirect(
            Board board, int from, int to, int steps, boolean diagonalAcrossTiles, char[] blocked) {
        int square = from;
        for (int left = steps; left > 0 && square != to; left--) {
            int dx = Integer.signum(board.x(to) - board.x(square));
            int dy = Integer.signum(board.y(to) - board.y(square));
            int next = board.neighbour(square, dx, dy);
            if (next < 0 || (blocked[Squares.tile(next)] & Squares.mask(next)) != 0) {
                return false;
            }
            boolean mayCross = Squares.tile(next) == Squares.tile(to) && (diagonalAcrossTiles || dx == 0 || dy == 0);
            if (Squares.tile(next) != Squares.tile(square) && !mayCross) {
                return false;
            }
            square = next;
        }
        return square == to;
    }
}
