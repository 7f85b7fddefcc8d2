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
        List<Integer> direct = direct(board, from, to, steps, diagonalAcrossTiles, blocked, marked);
        if (direct != null) {
            return direct;
        }
        int leastCost = 1 + toll(from, to, marked);
        // A square is visited again only at a lower cost, since a later visit has fewer steps left.
        char[] best = new char[board.count() * Squares.CELLS];
        best[from] = 1;
        List<Stop> ring = List.of(new Stop(from, 1, null));
        Stop arrival = null;
        for (int left = steps - 1; left >= 0 && (arrival == null || arrival.cost > leastCost); left--) {
            List<Stop> next = new ArrayList<>();
            for (Stop stop : ring) {
                int across = board.x(to) - board.x(stop.square);
                int down = board.y(to) - board.y(stop.square);
                // Only the steps that leave the goal within reach are tried.
                for (int dy = Math.max(-1, down - left); dy <= Math.min(1, down + left); dy++) {
                    for (int dx = Math.max(-1, across - left); dx <= Math.min(1, across + left); dx++) {
                        int square = step(board, stop.square, dx, dy, diagonalAcrossTiles, blocked);
                        int cost = square < 0 ? 0 : stop.cost + toll(stop.square, square, marked);
                        if (square >= 0 && (best[square] == 0 || cost < best[square])) {
                            best[square] = (char) cost;
                            Stop reached = new Stop(square, cost, stop);
                            next.add(reached);
                            arrival = square == to ? reached : arrival;
                        }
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

    private static int toll(int from, int to, long marked) {
        return Squares.tile(from) == Squares.tile(to) ? 0 : Bits.has(marked, Squares.tile(to)) ? MARKED_COST : 1;
    }

    /**
     * Returns the tiles entered by heading straight for a square in the same row or column of tiles. Returns null
     * unless that way is open and is the only best one.
     */
    private static @Nullable List<Integer> direct(
            Board board, int from, int to, int steps, boolean diagonalAcrossTiles, char[] blocked, long marked) {
        int goal = Squares.tile(to);
        if (board.column(Squares.tile(from)) != board.column(goal)
                && board.row(Squares.tile(from)) != board.row(goal)) {
            return null;
        }
        List<Integer> tiles = new ArrayList<>(2);
        int square = from;
        for (int left = steps; left > 0 && square != to; left--) {
            int dx = Integer.signum(board.x(to) - board.x(square));
            int dy = Integer.signum(board.y(to) - board.y(square));
            int next = step(board, square, dx, dy, diagonalAcrossTiles, blocked);
            next = next >= 0 ? next : step(board, square, dx, 0, diagonalAcrossTiles, blocked);
            next = next >= 0 ? next : step(board, square, 0, dy, diagonalAcrossTiles, blocked);
            if (next < 0) {
                return null;
            }
            if (Squares.tile(next) != Squares.tile(square)) {
                if (Squares.tile(next) != goal && Bits.has(marked, Squares.tile(next))) {
                    return null;
                }
                tiles.add(Squares.tile(next));
            }
            square = next;
        }
        // With diagonal steps between tiles, a zigzag over other tiles may be just as good.
        return square == to && (!diagonalAcrossTiles || tiles.size() < 2) ? tiles : null;
    }

    /** Returns the square that one step of a walk leads to, or -1 if the step is not allowed. */
    static int step(Board board, int from, int dx, int dy, boolean diagonalAcrossTiles, char[] blocked) {
        int to = dx == 0 && dy == 0 ? -1 : board.neighbour(from, dx, dy);
        if (to < 0 || (blocked[Squares.tile(to)] & Squares.mask(to)) != 0) {
            return -1;
        }
        return diagonalAcrossTiles || dx == 0 || dy == 0 || Squares.tile(to) == Squares.tile(from) ? to : -1;
    }
}
