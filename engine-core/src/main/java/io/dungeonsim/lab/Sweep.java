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
    private final List<Axis.Draft> drafts = new ArrayList<>();
    private Measure measure = Measure.WIN_RATE;

    private record Swept(Inquiry.Common common, List<Axis> axes, List<Cell> cells, Measure measure)
            implements Grid, Inquiry.Closed {}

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
        drafts.add(Axis.Draft.parse(axis, lab.bench::isList));
        return this;
    }

    /** Adds an axis from numbers, texts, enum constants, or lists of those. */
    public Sweep vary(String key, List<?> values) {
        drafts.add(Axis.Draft.of(key, values));
        return this;
    }

    /** Makes the headline speak of a metric's mean in place of the win rate. Every cell holds them all. */
    public Sweep measure(String metric) {
        measure = Measure.named(metric, lab.bench.game);
        return this;
    }

    /** Plays the games. A grid of over 100,000 cells is refused at once. */
    public Grid run() {
        Inquiry inquiry = new Inquiry(lab);
        Space space = new Space(lab.bench, drafts);
        long games = lab.mostGames(space.check(inquiry, measure));
        List<Grid.Cell> cells = lab.margin > 0 ? playEach(inquiry, space, games) : playTogether(inquiry, space, games);
        cells.removeIf(cell -> cell.summary().games() == 0);
        warn(inquiry, cells, games);
        return new Swept(inquiry.close(headline(cells)), space.axes, List.copyOf(cells), measure);
    }

    private List<Grid.Cell> playEach(Inquiry inquiry, Space space, long games) {
        List<Grid.Cell> cells = new ArrayList<>();
        for (int cell = 0; cell < space.size() && !inquiry.isPartial(); cell++) {
            Recipe<?, ?> recipe = space.recipe(cell);
            Summary summary = inquiry.simulate(recipe, lab.firstSeed, games, space.size() - cell - 1);
            cells.add(new Point(space.values(cell), recipe, summary));
        }
        return cells;
    }

    private List<Grid.Cell> playTogether(Inquiry inquiry, Space space, long games) {
        List<Grid.Cell> cells = new ArrayList<>();
        for (List<Integer> group :
                Lists.partition(IntStream.range(0, space.size()).boxed().toList(), Inquiry.ARMS_AT_ONCE)) {
            List<Recipe<?, ?>> recipes =
                    group.stream().<Recipe<?, ?>>map(space::recipe).toList();
            double more = (double) games * (space.size() - cells.size() - group.size());
            Tally tally = inquiry.runAndList(Batch.of(inquiry.arms(recipes), lab.firstSeed, games), recipes, more);
            for (int arm = 0; arm < group.size(); arm++) {
                Recipe<?, ?> recipe = recipes.get(arm);
                cells.add(new Point(space.values(group.get(arm)), recipe, inquiry.summary(recipe, tally, arm)));
            }
            if (inquiry.isPartial()) {
                break;
            }
        }
        return cells;
    }

    private void warn(Inquiry inquiry, List<Grid.Cell> cells, long games) {
        List<Grid.Cell> doubtful = cells.stream()
                .filter(cell -> Doubts.couldMove(measure, cell.summary()))
                .toList();
        if (!doubtful.isEmpty()) {
            inquiry.warn(Doubts.describe(doubtful.stream().map(Trial::summary).toArray(Summary[]::new))
                    + " could change the " + measure + " of "
                    + doubtful.get(0).variant().label()
                    + (doubtful.size() == 1 ? "" : " and of " + Words.count(doubtful.size() - 1, "more cell")));
        }
        if (lab.margin > 0
                && !inquiry.isPartial()
                && cells.stream().anyMatch(cell -> cell.summary().winRate().margin() > lab.margin)) {
            inquiry.warn(Doubts.shortOfPrecision(lab.margin, games));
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
