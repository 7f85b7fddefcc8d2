package io.dungeonsim.lab;

import com.google.common.collect.Lists;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Every combination of some axes' values, numbered with the last axis changing fastest. */
final class ParameterGrid {
    private static final int MOST_CELLS = 100_000;

    final List<Axis> axes;
    private final Baseline<?, ?> baseline;
    private final List<List<String>> cells;

    /** Refuses a grid that is too large before writing any of it out. */
    ParameterGrid(Baseline<?, ?> baseline, List<Axis.Spec> specs) {
        if (specs.isEmpty()) {
            throw new BadInputException("nothing is varied; name a key and its values, as in player.hp=14..20");
        }
        Set<String> keys = new HashSet<>();
        for (Axis.Spec spec : specs) {
            if (!keys.add(spec.key())) {
                throw new BadInputException("the key " + Spelling.quote(spec.key()) + " is varied twice");
            }
        }
        BigInteger size = specs.stream().map(Axis.Spec::size).reduce(BigInteger.ONE, BigInteger::multiply);
        if (size.compareTo(BigInteger.valueOf(MOST_CELLS)) > 0) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "the grid has %d cells, and the most is %d; narrow a range or give it a step, as in 0..100:10",
                    size,
                    MOST_CELLS));
        }
        this.baseline = baseline;
        axes = specs.stream().map(Axis.Spec::expand).toList();
        cells = Lists.cartesianProduct(axes.stream().map(Axis::values).toList());
    }

    /**
     * Checks that each cell compiles, and returns the usual number of games of the slowest strategy. It keeps no
     * compiled game, since those of a large grid would not fit in memory.
     */
    long check(Experiment experiment, Measure measure) {
        long usualGames = Integer.MAX_VALUE;
        for (int cell = 0; cell < size() && (cell == 0 || !experiment.isCancelled()); cell++) {
            TypedVariant<?, ?> variant = variant(cell);
            variant.within(() -> Measure.named(measure.name(), variant.compile(), experiment.scenario()));
            usualGames = Math.min(usualGames, variant.strategy().type().defaultGamesPerBatch());
            experiment.reportWaiting(size(), usualGames);
        }
        return usualGames;
    }

    int size() {
        return cells.size();
    }

    List<String> values(int cell) {
        return List.copyOf(cells.get(cell));
    }

    Map<String, String> changes(int cell) {
        Map<String, String> changes = new LinkedHashMap<>();
        for (int i = 0; i < axes.size(); i++) {
            changes.put(axes.get(i).key(), cells.get(cell).get(i));
        }
        return changes;
    }

    TypedVariant<?, ?> variant(int cell) {
        return baseline.changed(changes(cell));
    }

    /** Returns the place of a cell's value on each axis. */
    List<Integer> places(int cell) {
        List<Integer> places = new ArrayList<>();
        int rest = cell;
        for (Axis axis : Lists.reverse(axes)) {
            places.add(0, rest % axis.values().size());
            rest /= axis.values().size();
        }
        return places;
    }

    int cell(List<Integer> places) {
        int cell = 0;
        for (int i = 0; i < axes.size(); i++) {
            cell = cell * axes.get(i).values().size() + places.get(i);
        }
        return cell;
    }
}
