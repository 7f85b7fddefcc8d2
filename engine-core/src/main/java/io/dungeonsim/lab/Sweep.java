package io.dungeonsim.lab;

import com.google.common.collect.Lists;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.simulation.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Asks how the result moves across a grid, by playing every cell on the same seeds. This is a builder. */
public final class Sweep {
    private final Lab lab;
    private final List<Axis.Spec> specs = new ArrayList<>();
    private Measure measure = Measure.WIN_RATE;

    private record Swept(Experiment.Common common, List<Axis> axes, List<Cell> cells, Measure measure)
            implements Grid, Experiment.BaseAnswer {}

    private record Point(List<String> values, Variant variant, Summary summary) implements Grid.Cell {}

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

    /** Makes the headline speak of a metric's mean in place of the win rate. Every cell holds them all. */
    public Sweep measure(String metric) {
        measure = Measure.named(metric, lab.baseline.game);
        return this;
    }

    /** Plays the games. A grid of over 100,000 cells is refused at once. */
    public Grid run() {
        Experiment experiment = new Experiment(lab);
        ParameterGrid grid = new ParameterGrid(lab.baseline, specs);
        long games = lab.mostGames(grid.check(experiment, measure));
        List<Grid.Cell> cells = lab.margin > 0 ? playEach(experiment, grid, games) : playTogether(experiment, grid, games);
        cells.removeIf(cell -> cell.summary().games() == 0);
        warn(experiment, cells, games);
        return new Swept(experiment.finish(headline(cells)), grid.axes, List.copyOf(cells), measure);
    }

    private List<Grid.Cell> playEach(Experiment experiment, ParameterGrid grid, long games) {
        List<Grid.Cell> cells = new ArrayList<>();
        for (int cell = 0; cell < grid.size() && !experiment.isPartial(); cell++) {
            TypedVariant<?, ?> variant = grid.variant(cell);
            Summary summary = experiment.simulate(variant, lab.firstSeed, games, grid.size() - cell - 1);
            cells.add(new Point(grid.values(cell), variant, summary));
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
            Tally tally = experiment.runAndList(Batch.of(experiment.arms(variants), lab.firstSeed, games), variants, more);
            for (int arm = 0; arm < group.size(); arm++) {
                TypedVariant<?, ?> variant = variants.get(arm);
                cells.add(new Point(grid.values(group.get(arm)), variant, experiment.summary(variant, tally, arm)));
            }
            if (experiment.isPartial()) {
                break;
            }
        }
        return cells;
    }

    private void warn(Experiment experiment, List<Grid.Cell> cells, long games) {
        List<Grid.Cell> doubtful = cells.stream()
                .filter(cell -> ResultWarnings.couldMove(measure, cell.summary()))
                .toList();
        if (!doubtful.isEmpty()) {
            experiment.warn(ResultWarnings.describe(doubtful.stream().map(Trial::summary).toArray(Summary[]::new))
                    + " could change the " + measure + " of "
                    + doubtful.get(0).variant().label()
                    + (doubtful.size() == 1 ? "" : " and of " + NumberText.count(doubtful.size() - 1, "more cell")));
        }
        if (lab.margin > 0
                && !experiment.isPartial()
                && cells.stream().anyMatch(cell -> cell.summary().winRate().margin() > lab.margin)) {
            experiment.warn(ResultWarnings.shortOfPrecision(lab.margin, games));
        }
    }

    private String headline(List<Grid.Cell> cells) {
        List<Grid.Cell> rising = cells.stream()
                .filter(cell -> measure.count(cell.summary()) > 0)
                .sorted(Comparator.comparingDouble(this::value))
                .toList();
        if (rising.isEmpty()) {
            return "No cell has a " + measure + ".";
        }
        Grid.Cell least = rising.get(0);
        Grid.Cell most = rising.get(rising.size() - 1);
        if (value(least) == value(most)) {
            return "The " + measure + " is " + shown(least) + " in every cell.";
        }
        return "The " + measure + " runs from " + shown(least) + " at "
                + least.variant().label() + " to " + shown(most) + " at "
                + most.variant().label() + ".";
    }

    private double value(Grid.Cell cell) {
        return measure.isWinRate()
                ? cell.summary().winRate().estimate()
                : cell.summary().metric(measure.name()).mean();
    }

    private String shown(Grid.Cell cell) {
        return measure.rounded(value(cell), measure.of(cell.summary()));
    }
}
