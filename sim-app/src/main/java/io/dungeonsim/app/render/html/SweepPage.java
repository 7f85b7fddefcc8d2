package io.dungeonsim.app.render.html;

import static j2html.TagCreator.div;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.text;

import com.google.common.collect.ImmutableTable;
import com.google.common.collect.Table;
import com.google.common.collect.Tables;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.lab.Axis;
import io.dungeonsim.lab.Grid;
import io.dungeonsim.statistics.Estimate;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The report of {@code sweep}. The two chief axes make a chart, and any others make one such chart for each value. */
public final class SweepPage {
    private static final int MOST_PANELS = 12;
    private static final int MOST_ROWS = 500;
    private static final int MOST_ROWS_UNFOLDED = 15;

    private final Grid grid;
    private final Scale.Unit unit;
    private final List<Grid.Cell> cells;
    private final List<Estimate> extent;

    /** The indices of the axes that vary: the numeric ones first, and of those alike the longer first. */
    private final List<Integer> order;

    private SweepPage(Grid grid) {
        this.grid = grid;
        unit = Amounts.unit(grid.measure());
        cells = grid.cells().stream()
                .filter(cell -> grid.measure().isWinRate()
                        || cell.summary().games() > cell.summary().count(Outcome.CRASHED))
                .toList();
        extent = cells.stream().map(this::estimate).toList();
        Comparator<Axis> chiefFirst = Comparator.comparing(
                        (Axis axis) -> axis.values().size() == 1)
                .thenComparing(axis -> !axis.isNumeric())
                .thenComparing(axis -> -axis.values().size());
        order = IntStream.range(0, grid.axes().size())
                .boxed()
                .sorted(Comparator.comparing(grid.axes()::get, chiefFirst))
                .limit(Math.max(
                        1,
                        grid.axes().stream()
                                .filter(axis -> axis.values().size() > 1)
                                .count()))
                .toList();
    }

    public static String render(LabContext context, Grid grid) {
        SweepPage page = new SweepPage(grid);
        return page.cells.isEmpty()
                ? context.page("Sweep", grid, "There is nothing to draw.", List.of(), List.of())
                : context.page(
                        "Sweep", grid, page.sentences(), List.of(page.charts(), page.table()), page.replays(context));
    }

    private List<String> sentences() {
        Estimate least = estimate(lowest());
        Estimate most = estimate(highest());
        return least.estimate() == most.estimate()
                ? List.of("The " + grid.measure() + " is " + Amounts.value(least, unit) + " in every cell", basis())
                : List.of(
                        "The " + grid.measure() + " runs from " + Amounts.value(least, unit) + " to "
                                + Amounts.value(most, unit),
                        "It is lowest at " + LabContext.name(lowest().variant()) + ", and highest at "
                                + LabContext.name(highest().variant()) + ".",
                        basis());
    }

    private String basis() {
        LongSummaryStatistics games =
                cells.stream().mapToLong(cell -> cell.summary().games()).summaryStatistics();
        return Figures.count(cells.size(), "cell")
                + (games.getMin() == games.getMax()
                        ? ", each on the same "
                                + BatchSections.seeds(cells.get(0).summary())
                        : ", each on " + Figures.count(games.getMin()) + " to " + Figures.count(games.getMax(), "game"))
                + ".";
    }

    private DomContent charts() {
        Map<String, List<Grid.Cell>> panels =
                cells.stream().collect(Collectors.groupingBy(this::panelName, LinkedHashMap::new, Collectors.toList()));
        List<String> shown = Thinning.evenly(List.copyOf(panels.keySet()), MOST_PANELS);
        String keys = order.stream().limit(2).map(i -> grid.axes().get(i).key()).collect(Collectors.joining(" and "));
        return Blocks.section(
                "The " + grid.measure() + " by " + keys,
                "With 95% intervals."
                        + (shown.size() < panels.size()
                                ? " " + shown.size() + " of " + Figures.count(panels.size(), "chart") + " are drawn."
                                : ""),
                shown.stream()
                        .map(name -> div(
                                        name.isEmpty() ? Blocks.NOTHING : h3(name),
                                        chart(panels.getOrDefault(name, List.of())))
                                .withClass("arm"))
                        .toArray(DomContent[]::new));
    }

    private String panelName(Grid.Cell cell) {
        return order.stream()
                .skip(2)
                .sorted()
                .map(i -> grid.axes().get(i).key() + "=" + cell.values().get(i))
                .collect(Collectors.joining(" "));
    }

    private DomContent chart(List<Grid.Cell> panel) {
        Axis first = grid.axes().get(order.get(0));
        String measure = grid.measure().toString();
        ImmutableTable.Builder<String, String, Estimate> builder = ImmutableTable.builder();
        for (Grid.Cell cell : panel) {
            String other = order.size() > 1 ? cell.values().get(order.get(1)) : "";
            builder.put(cell.values().get(order.get(0)), other, estimate(cell));
        }
        Table<String, String, Estimate> estimates = builder.buildOrThrow();
        if (order.size() == 1) {
            return first.isNumeric() && first.values().size() > 1
                    ? new LineChart(first, unit, extent)
                            .add("", estimates.column(""))
                            .render(measure)
                    : bars(panel);
        }
        Axis second = grid.axes().get(order.get(1));
        int mostLines = second.isNumeric() ? 3 : Plot.MOST_SERIES;
        if (first.isNumeric() && first.values().size() > 2 && second.values().size() <= mostLines) {
            LineChart lines = new LineChart(first, unit, extent);
            estimates.columnMap().forEach((value, line) -> lines.add(second.key() + "=" + value, line));
            return lines.render(measure);
        }
        return width(second) <= width(first)
                ? new HeatMap(first, second, unit, extent).render(measure, estimates)
                : new HeatMap(second, first, unit, extent).render(measure, Tables.transpose(estimates));
    }

    /** Returns about how many letters wide an axis is as the columns of a heat map. */
    private static long width(Axis axis) {
        int longest = axis.values().stream().mapToInt(String::length).max().orElse(0);
        return (long) axis.values().size() * Math.max(6, longest);
    }

    private DomContent bars(List<Grid.Cell> panel) {
        RowChart chart = RowChart.bars(unit).foldAfter(MOST_ROWS_UNFOLDED);
        for (Grid.Cell cell : Thinning.evenly(panel, MOST_ROWS)) {
            chart.add(cell.values().get(order.get(0)), "", estimate(cell));
        }
        return chart.render(grid.measure().toString());
    }

    private DomContent table() {
        List<List<DomContent>> rows = new ArrayList<>();
        for (Grid.Cell cell : Thinning.evenly(cells, MOST_ROWS)) {
            rows.add(List.of(
                    text(LabContext.name(cell.variant())),
                    strong(Amounts.value(estimate(cell), unit)),
                    text(Amounts.interval(estimate(cell), unit)),
                    text(Figures.count(cell.summary().games()))));
        }
        DomContent table =
                Blocks.table("numbers", List.of("Cell", grid.measure().toString(), "95% interval", "Games"), rows);
        return Blocks.section(
                "The figures",
                rows.size() < cells.size()
                        ? "This is an even sample of the cells. The command gives them all with --format csv."
                        : "",
                rows.size() > MOST_ROWS_UNFOLDED ? Blocks.folded("Show " + rows.size() + " cells", table) : table);
    }

    private List<DomContent> replays(LabContext context) {
        Grid.Cell highest = highest();
        Grid.Cell lowest = lowest();
        List<DomContent> replays = new ArrayList<>();
        lowest.summary()
                .bestSeed()
                .ifPresent(seed -> replays.add(context.replay("Best game of the lowest cell", lowest.variant(), seed)));
        highest.summary()
                .worstSeed()
                .ifPresent(
                        seed -> replays.add(context.replay("Worst game of the highest cell", highest.variant(), seed)));
        return replays;
    }

    private Grid.Cell lowest() {
        return Collections.min(
                cells, Comparator.comparingDouble(cell -> estimate(cell).estimate()));
    }

    private Grid.Cell highest() {
        return Collections.max(
                cells, Comparator.comparingDouble(cell -> estimate(cell).estimate()));
    }

    private Estimate estimate(Grid.Cell cell) {
        return grid.measure().of(cell.summary());
    }
}
