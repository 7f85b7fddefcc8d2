package io.dungeonsim.lab;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Searches a grid for the cell nearest a target. A small grid goes to {@link SuccessiveHalving} whole. In a large one,
 * evenly spaced cells along the numeric axes go first, and then a finer lattice around the place where the result
 * crosses the target. Last, the best cell is compared with its neighbours until none beats it.
 */
final class CoarseToFineSearch {
    private static final int MOST_CELLS_AT_ONCE = 128;
    private static final int FEWEST_POINTS_ON_AN_AXIS = 5;

    private final ParameterGrid grid;
    private final SuccessiveHalving halving;
    private final double target;
    private final List<Boolean> numeric;

    /** Places on an axis: {@code points} of them, evenly spread from {@code first} to {@code last}. */
    private record Span(int first, int last, int points) {
        static Span whole(int first, int last) {
            return new Span(first, last, last - first + 1);
        }

        List<Integer> places() {
            return IntStream.range(0, points)
                    .mapToObj(i -> first + (int) ((long) (last - first) * i / Math.max(1, points - 1)))
                    .toList();
        }

        boolean isWhole() {
            return points == last - first + 1;
        }
    }

    CoarseToFineSearch(ParameterGrid grid, SuccessiveHalving halving, double target) {
        this.grid = grid;
        this.halving = halving;
        this.target = target;
        numeric = grid.axes.stream().map(Axis::isNumeric).toList();
    }

    SearchCandidate best(Experiment experiment) {
        List<Span> spans = grid.axes.stream()
                .map(axis -> Span.whole(0, axis.values().size() - 1))
                .toList();
        List<Integer> carried = List.of();
        while (true) {
            spans = thinned(spans);
            List<List<Integer>> lattice = spans.stream().map(Span::places).toList();
            List<Integer> cells =
                    Lists.cartesianProduct(lattice).stream().map(grid::cell).toList();
            List<Integer> remaining = new ArrayList<>(cells);
            carried.stream().filter(cell -> !cells.contains(cell)).forEach(remaining::add);
            SearchCandidate winner = halving.winner(remaining);
            if (experiment.isPartial() || spans.stream().allMatch(Span::isWhole)) {
                return bestNeighbour(winner, experiment);
            }
            carried = List.of(winner.cell);
            spans = around(grid.places(centre(cells, lattice).cell), lattice);
        }
    }

    // All cells share their seeds, so a lucky first round shifts them all, and halving can drop the true best.
    private SearchCandidate bestNeighbour(SearchCandidate start, Experiment experiment) {
        Set<Integer> tried = new HashSet<>();
        SearchCandidate best = start;
        while (!experiment.isPartial() && tried.add(best.cell)) {
            for (int axis = 0; axis < numeric.size(); axis++) {
                if (numeric.get(axis) && !experiment.isPartial()) {
                    best = halving.winner(withNeighbours(best.cell, axis));
                }
            }
        }
        return best;
    }

    private List<Integer> withNeighbours(int cell, int axis) {
        List<Integer> places = grid.places(cell);
        int at = places.get(axis);
        List<Integer> cells = new ArrayList<>();
        for (int place = Math.max(0, at - 1);
                place <= Math.min(grid.axes.get(axis).values().size() - 1, at + 1);
                place++) {
            places.set(axis, place);
            cells.add(grid.cell(places));
        }
        return cells;
    }

    private List<Span> thinned(List<Span> whole) {
        List<Span> spans = new ArrayList<>(whole);
        while (spans.stream().mapToLong(Span::points).reduce(1, (a, b) -> a * b) > MOST_CELLS_AT_ONCE) {
            Optional<Integer> widest = IntStream.range(0, spans.size())
                    .filter(axis -> numeric.get(axis) && spans.get(axis).points() > FEWEST_POINTS_ON_AN_AXIS)
                    .boxed()
                    .max(Comparator.comparingInt(axis -> spans.get(axis).points()));
            if (widest.isEmpty()) {
                break;
            }
            Span span = spans.get(widest.get());
            int points = Math.max(FEWEST_POINTS_ON_AN_AXIS, span.points() / 2);
            spans.set(widest.get(), new Span(span.first(), span.last(), points));
        }
        return spans;
    }

    // Prefers a cell next to a crossing of the target. Where results are flat, the nearest may be far from one.
    private SearchCandidate centre(List<Integer> cells, List<List<Integer>> lattice) {
        return cells.stream()
                .map(halving::candidate)
                .min(Comparator.comparing((SearchCandidate one) -> !isBesideACrossing(one, lattice))
                        .thenComparingDouble(one -> one.distanceTo(target)))
                .orElseThrow();
    }

    private boolean isBesideACrossing(SearchCandidate one, List<List<Integer>> lattice) {
        List<Integer> places = grid.places(one.cell);
        List<Span> near = around(places, lattice);
        for (int axis = 0; axis < places.size(); axis++) {
            for (int place : List.of(near.get(axis).first(), near.get(axis).last())) {
                List<Integer> neighbour = new ArrayList<>(places);
                neighbour.set(axis, place);
                if (halving.candidate(grid.cell(neighbour)).isAbove(target) != one.isAbove(target)) {
                    return true;
                }
            }
        }
        return false;
    }

    private List<Span> around(List<Integer> places, List<List<Integer>> lattice) {
        List<Span> spans = new ArrayList<>();
        for (int axis = 0; axis < places.size(); axis++) {
            List<Integer> line = lattice.get(axis);
            int at = line.indexOf(places.get(axis));
            int reach = numeric.get(axis) ? 1 : 0;
            spans.add(Span.whole(line.get(Math.max(0, at - reach)), line.get(Math.min(line.size() - 1, at + reach))));
        }
        return spans;
    }
}
