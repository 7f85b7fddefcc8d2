package io.dungeonsim.ashardalon.internal.board;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Finds the squares of a way whose tiles are known, so that a front end can animate it. No rule depends on them. */
public final class Footpath {
    private static final int CROWDED_COST = 10;

    /** A square reached after entering so many tiles. */
    private record Stop(
            int square, int entered, int cost, @Nullable Stop previous) {
        int key() {
            return entered * Squares.CELLS + Squares.cell(square);
        }
    }

    private final Board board;
    private final boolean diagonalAcrossTiles;
    private final char[] blocked;
    private final IntPredicate crowded;

    /** Takes the cells of each tile that cannot be entered, and the squares to avoid where that costs no step. */
    public Footpath(Board board, boolean diagonalAcrossTiles, char[] blocked, IntPredicate crowded) {
        this.board = board;
        this.diagonalAcrossTiles = diagonalAcrossTiles;
        this.blocked = blocked;
        this.crowded = crowded;
    }

    /** Returns the square after each step of the shortest and straightest way along the {@link Route}; none if cut off. */
    public List<Integer> squares(int from, int to, int steps, long marked) {
        List<Integer> tiles = Route.tilesEntered(board, from, to, steps, diagonalAcrossTiles, blocked, marked);
        int goal = new Stop(to, tiles.size(), 0, null).key();
        Stop start = new Stop(from, 0, 0, null);
        Map<Integer, Stop> reached = new HashMap<>(Map.of(start.key(), start));
        Collection<Stop> ring = List.of(start);
        while (!ring.isEmpty() && !reached.containsKey(goal)) {
            Map<Integer, Stop> next = new TreeMap<>();
            for (Stop stop : ring) {
                for (int way = 0; way < 9; way++) {
                    Stop step = step(stop, way % 3 - 1, way / 3 - 1, tiles);
                    if (step != null && !reached.containsKey(step.key())) {
                        next.merge(step.key(), step, (known, found) -> found.cost < known.cost ? found : known);
                    }
                }
            }
            reached.putAll(next);
            ring = next.values();
        }
        List<Integer> squares = new ArrayList<>();
        Stop arrival = reached.get(goal);
        for (Stop stop = arrival; stop != null && stop.previous != null; stop = stop.previous) {
            squares.add(0, stop.square);
        }
        return arrival != null && arrival.square == to ? squares : List.of();
    }

    private @Nullable Stop step(Stop stop, int dx, int dy, List<Integer> tiles) {
        int square = Route.step(board, stop.square, dx, dy, diagonalAcrossTiles, blocked);
        if (square < 0) {
            return null;
        }
        boolean diagonal = dx != 0 && dy != 0;
        int cost = stop.cost + (diagonal ? 1 : 0) + (crowded.test(square) ? CROWDED_COST : 0);
        if (Squares.tile(square) == Squares.tile(stop.square)) {
            return new Stop(square, stop.entered, cost, stop);
        }
        boolean onTheWay = stop.entered < tiles.size() && tiles.get(stop.entered) == Squares.tile(square);
        return onTheWay ? new Stop(square, stop.entered + 1, cost, stop) : null;
    }
}
