package io.dungeonsim.lab;

import com.google.common.collect.Lists;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.simulation.Tally;
import io.dungeonsim.statistics.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Asks how the result moves across a grid, by playing every cell on the same seeds. This is a builder. */
public final class Sweep {
    private static final int MOST_PLAIN_CELLS = 1000;
    private static final int USUAL_LEADERS = 6;
    private static final int MOST_LEADERS = 20;

    private final Lab lab;
    private final List<Axis.Spec> specs = new ArrayList<>();
    private Measure measure = Measure.WIN_RATE;
    private OptionalInt leaders = OptionalInt.empty();

    private record Swept(
            Experiment.Common common, List<Axis> axes, List<Cell> cells, Measure measure, Optional<Leaders> leaders)
            implements Grid, Experiment.BaseAnswer {}

    record PlainCell(List<String> values, Variant variant, Summary summary) implements Grid.Cell {}

    Sweep(Lab lab) {
        this.lab = lab;
    }

    /**
     * Adds an axis, written {@code KEY=VALUES}.
     *
     * <ul>
     *   <li>{@code player.hp=14..20}, {@code player.hp=10..30:5}, {@code player.hp=10,15,20..22}
     *   <li>{@code strategy=greedy,expert}, {@code strategy.mistakes=0%..20%:5%}, {@code preset=none,official}
     *   <li>{@code party.heroes=quinn,quinn+vistra} or {@code party.heroes=quinn;quinn,vistra}, for a key that is a list
     *   <li>{@code party.heroes=2 of quinn,vistra,tarak}: each way to choose two items of a list
     * </ul>
     */
    public Sweep vary(String axis) {
        specs.add(Axis.Spec.parse(axis, lab.baseline::isList));
        return this;
    }

    /** Adds an axis from numbers, texts, enum constants, or lists of those. */
    public Sweep vary(String key, List<?> values) {
        specs.add(Axis.Spec.of(key, values));
        return this;
    }

    /** Makes the headline describe a metric's mean in place of the win rate. Each cell still has every metric. */
    public Sweep measure(String metric) {
        measure = lab.measure(metric);
        return this;
    }

    /**
     * Plays this many of the highest cells again on fresh seeds, for {@link Grid#leaders()}. The default is 6 if an axis
     * chooses items of a list, and otherwise 0, for none.
     *
     * @throws BadInputException unless the count is 0, or from 2 to 20
     */
    public Sweep leaders(int count) {
        if (count < 0 || count == 1 || count > MOST_LEADERS) {
            throw new BadInputException(
                    "the number of leaders is " + count + "; it must be 0, or 2 to " + MOST_LEADERS);
        }
        leaders = OptionalInt.of(count);
        return this;
    }

    /** Plays the games. A grid of over 100,000 cells is refused at once. */
    public Grid run() {
        int leading = leaders.orElse(specs.stream().anyMatch(Axis.Spec::chooses) ? USUAL_LEADERS : 0);
        if (leading > 0) {
            lab.scenario.requireFreshSeeds("telling the leaders apart");
        }
        Experiment experiment = new Experiment(lab);
        ParameterGrid grid = new ParameterGrid(lab.baseline, specs);
        long games = lab.mostGames(grid.check(experiment, measure));
        List<Grid.Cell> cells =
                lab.margin > 0 ? playEach(experiment, grid, games) : playTogether(experiment, grid, games);
        warn(experiment, cells, games);
        Optional<Leaders> best = leading == 0 || experiment.isPartial()
                ? Optional.empty()
                : new Playoff(experiment, grid, measure).play(cells, leading, lab.firstSeed);
        return new Swept(experiment.finish(headline(cells)), grid.axes, List.copyOf(cells), measure, best);
    }

    private List<Grid.Cell> playEach(Experiment experiment, ParameterGrid grid, long games) {
        List<Grid.Cell> cells = new ArrayList<>();
        for (int cell = 0; cell < grid.size() && !experiment.isPartial(); cell++) {
            TypedVariant<?, ?> variant = grid.variant(cell);
            Summary summary = experiment.simulate(variant, lab.firstSeed, games, grid.size() - cell - 1);
            keep(cells, grid, cell, variant, summary);
        }
        return cells;
    }

    private List<Grid.Cell> playTogether(Experiment experiment, ParameterGrid grid, long games) {
        List<Grid.Cell> cells = new ArrayList<>();
        for (List<Integer> group :
                Lists.partition(IntStream.range(0, grid.size()).boxed().toList(), Experiment.ARMS_AT_ONCE)) {
            List<TypedVariant<?, ?>> variants =
                    group.stream().<TypedVariant<?, ?>>map(grid::variant).toList();
            double more = (double) games * (grid.size() - cells.size() - group.size());
            Tally tally =
                    experiment.runAndList(Batch.of(experiment.arms(variants), lab.firstSeed, games), variants, more);
            for (int arm = 0; arm < group.size(); arm++) {
                TypedVariant<?, ?> variant = variants.get(arm);
                keep(cells, grid, group.get(arm), variant, experiment.summary(variant, tally, arm));
            }
            if (experiment.isPartial()) {
                break;
            }
        }
        return cells;
    }

    private static void keep(List<Grid.Cell> cells, ParameterGrid grid, int cell, Variant variant, Summary summary) {
        if (summary.games() > 0) {
            cells.add(
                    grid.size() <= MOST_PLAIN_CELLS
                            ? new PlainCell(grid.values(cell), variant, summary)
                            : new PackedCell(grid, cell, summary.packed()));
        }
    }

    private void warn(Experiment experiment, List<Grid.Cell> cells, long games) {
        List<Grid.Cell> doubtful = having(cells, summary -> ResultWarnings.couldMove(measure, summary));
        if (!doubtful.isEmpty()) {
            experiment.warn(ResultWarnings.unresolvedGames(Lists.transform(doubtful, Trial::summary))
                    + " could change the " + measure + " of " + firstAndCount(doubtful));
        }
        List<Grid.Cell> unreliable = measure.isWinRate() ? List.of() : having(cells, measure::isUnreliable);
        if (!unreliable.isEmpty()) {
            experiment.warn(ResultWarnings.tooFewGames(measure + " of " + firstAndCount(unreliable)));
        }
        if (lab.margin > 0
                && !experiment.isPartial()
                && cells.stream().anyMatch(cell -> cell.summary().winRate().margin() > lab.margin)) {
            experiment.warn(ResultWarnings.shortOfPrecision(lab.margin, games));
        }
    }

    private static List<Grid.Cell> having(List<Grid.Cell> cells, Predicate<Summary> test) {
        return cells.stream().filter(cell -> test.test(cell.summary())).toList();
    }

    private static String firstAndCount(List<Grid.Cell> cells) {
        return cells.get(0).variant().label()
                + (cells.size() == 1 ? "" : " and of " + NumberText.count(cells.size() - 1, "more cell"));
    }

    private String headline(List<Grid.Cell> cells) {
        Grid.Cell least = null;
        Grid.Cell most = null;
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (Grid.Cell cell : cells) {
            Summary summary = cell.summary();
            if (measure.count(summary) > 0) {
                double value = measure.value(summary);
                least = value < low ? cell : least;
                most = value >= high ? cell : most;
                low = Math.min(low, value);
                high = Math.max(high, value);
            }
        }
        if (least == null || most == null) {
            return "No cell has a " + measure + ".";
        }
        if (low == high) {
            return "The " + measure + " is " + shown(least) + " in every cell.";
        }
        return "The " + measure + " runs from " + shown(least) + " at "
                + least.variant().label() + " to " + shown(most) + " at "
                + most.variant().label() + ".";
    }

    private String shown(Grid.Cell cell) {
        Estimate value = measure.of(cell.summary());
        return measure.rounded(value.estimate(), value);
    }
}
