package io.dungeonsim.app.jobs;

import com.google.common.collect.ImmutableTable;
import com.google.common.collect.Lists;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.DataTable;
import io.dungeonsim.app.report.DataTable.Cell;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.EstimateChart.Row;
import io.dungeonsim.app.report.EvenSample;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.HeatMap;
import io.dungeonsim.app.report.LineChart;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.app.report.Span;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.lab.Axis;
import io.dungeonsim.lab.Grid;
import io.dungeonsim.lab.Variant;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Describes a sweep for people. Two axes make a chart, which is drawn once for each value of any others. */
final class SweepReport {
    private static final int MOST_CHARTS = 12;
    private static final int MOST_TIES_NAMED = 5;
    private static final int MOST_NUMERIC_LINES = 3;

    private final Grid grid;
    private final String measure;
    private final Unit unit;
    private final List<Result> results = new ArrayList<>();
    /** The results that have a value: a cell whose games all crashed has no mean. */
    private final List<Result> measured;
    /** The indices of the axes that vary. Numeric axes come first, and then longer ones come before shorter ones. */
    private final List<Integer> rankedAxes;

    // A cell rebuilds its summary on each call, so only these figures are kept.
    private record Result(Grid.Cell cell, Estimate estimate, long games, boolean hasValue) {
        double value() {
            return estimate.estimate();
        }
    }

    SweepReport(Grid grid) {
        this.grid = grid;
        measure = Axes.title(grid.measure());
        unit = Unit.of(grid.measure());
        for (Grid.Cell cell : grid.cells()) {
            Summary summary = cell.summary();
            boolean hasValue = grid.measure().isWinRate() || summary.games() > summary.count(Outcome.CRASHED);
            results.add(new Result(cell, grid.measure().of(summary), summary.games(), hasValue));
        }
        measured = results.stream().filter(Result::hasValue).toList();
        List<Axis> axes = grid.axes();
        Comparator<Axis> byRank = Comparator.comparing(
                        (Axis axis) -> axis.values().size() == 1)
                .thenComparing(axis -> !axis.isNumeric())
                .thenComparing(axis -> -axis.values().size());
        rankedAxes = IntStream.range(0, axes.size())
                .boxed()
                .sorted(Comparator.comparing(axes::get, byRank))
                .limit(Math.max(
                        1,
                        axes.stream().filter(axis -> axis.values().size() > 1).count()))
                .toList();
    }

    void addTo(Document document, Variants variants) {
        document.say(grid.headline());
        if (measured.isEmpty()) {
            return;
        }
        DoubleSummaryStatistics range =
                measured.stream().mapToDouble(Result::value).summaryStatistics();
        List<Result> lowest =
                measured.stream().filter(one -> one.value() == range.getMin()).toList();
        List<Result> highest =
                measured.stream().filter(one -> one.value() == range.getMax()).toList();
        if (range.getMin() < range.getMax()) {
            tie(lowest, "lowest").ifPresent(document::say);
            tie(highest, "highest").ifPresent(document::say);
        }
        grid.leaders().ifPresent(leaders -> new LeadersReport(grid, leaders).addTo(document));
        // Of cells that tie, these are the two that the headline names.
        Result least = lowest.get(0);
        Result greatest = highest.get(highest.size() - 1);
        Axis first = axis(0);
        if (rankedAxes.size() == 1 && !(first.isNumeric() && first.values().size() > 1)) {
            document.add(Section.of(measure + " by " + first.key(), "With 95% intervals.", bars()));
        } else {
            document.add(charts(least, greatest)).add(Section.of("Each cell", "", table()));
        }
        List<Block.Command> games = new ArrayList<>();
        least.cell()
                .summary()
                .bestSeed()
                .ifPresent(seed -> games.add(replay("Best game of the lowest cell", least, seed, variants)));
        greatest.cell()
                .summary()
                .worstSeed()
                .ifPresent(seed -> games.add(replay("Worst game of the highest cell", greatest, seed, variants)));
        document.add(RunSections.replays(games).asDetail());
    }

    private static Optional<String> tie(List<Result> tied, String end) {
        String names = EvenSample.withEnds(tied, MOST_TIES_NAMED).stream()
                .map(result -> result.cell().variant().label())
                .collect(Collectors.joining("; "));
        return tied.size() == 1
                ? Optional.empty()
                : Optional.of(Figures.count(tied.size(), "cell") + " tie for the " + end
                        + (tied.size() > MOST_TIES_NAMED ? ", among them: " : ": ") + names + ".");
    }

    private static Block.Command replay(String caption, Result result, long seed, Variants variants) {
        Variant variant = result.cell().variant();
        return RunSections.replay("", caption + " · " + Variants.label(variant), variants.setup(variant), seed);
    }

    private Axis axis(int rank) {
        return grid.axes().get(rankedAxes.get(rank));
    }

    private String value(Result result, int rank) {
        return rank < rankedAxes.size() ? result.cell().values().get(rankedAxes.get(rank)) : "";
    }

    private Section charts(Result least, Result greatest) {
        Map<String, List<Result>> groups = measured.stream()
                .collect(Collectors.groupingBy(this::otherValues, LinkedHashMap::new, Collectors.toList()));
        Span up = unit == Unit.SHARE
                ? Span.covering(measure, unit, measured.stream().map(Result::estimate), 0)
                : Span.covering(measure, unit, measured.stream().map(Result::estimate));
        List<Block> blocks = new ArrayList<>();
        for (Map.Entry<String, List<Result>> group : EvenSample.withEnds(List.copyOf(groups.entrySet()), MOST_CHARTS)) {
            blocks.add(Section.of(group.getKey(), "", chart(group.getValue(), up, least, greatest)));
        }
        if (blocks.size() < groups.size()) {
            blocks.add(new Block.Paragraph(
                    blocks.size() + " of " + Figures.count(groups.size(), "chart") + " are drawn."));
        }
        String keys = axis(0).key() + (rankedAxes.size() > 1 ? " and " + axis(1).key() : "");
        return Section.of(measure + " by " + keys, "With 95% intervals.", blocks);
    }

    private String otherValues(Result result) {
        return rankedAxes.stream()
                .skip(2)
                .sorted()
                .map(i ->
                        grid.axes().get(i).key() + "=" + result.cell().values().get(i))
                .collect(Collectors.joining(" "));
    }

    private Block chart(List<Result> group, Span up, Result least, Result greatest) {
        Axis first = axis(0);
        if (rankedAxes.size() == 1
                || (first.isNumeric()
                        && first.values().size() > 2
                        && axis(1).values().size()
                                <= (axis(1).isNumeric() ? MOST_NUMERIC_LINES : LineChart.MOST_SERIES))) {
            Map<String, List<LineChart.Point>> lines = new LinkedHashMap<>();
            for (Result result : group) {
                String name = rankedAxes.size() == 1 ? "" : axis(1).key() + "=" + value(result, 1);
                lines.computeIfAbsent(name, key -> new ArrayList<>())
                        .add(Axes.point(value(result, 0), result.estimate()));
            }
            List<LineChart.Series> series = new ArrayList<>();
            lines.forEach((name, points) -> series.add(new LineChart.Series(name, points)));
            return LineChart.of(Axes.span(first), up, series);
        }
        int across = width(axis(1)) <= width(first) ? 1 : 0;
        ImmutableTable.Builder<String, String, Estimate> cells = ImmutableTable.builder();
        group.forEach(result -> cells.put(value(result, 1 - across), value(result, across), result.estimate()));
        return new HeatMap(
                measure,
                unit,
                axis(1 - across).key(),
                axis(across).key(),
                cells.buildOrThrow(),
                least.estimate(),
                greatest.estimate());
    }

    /** Returns about how many letters wide an axis is as the columns of a heat map. */
    private static long width(Axis axis) {
        int longest = axis.values().stream().mapToInt(String::length).max().orElse(0);
        return (long) axis.values().size() * Math.max(6, longest);
    }

    private boolean gamesDiffer() {
        return results.stream()
                .anyMatch(result -> result.games() != results.get(0).games());
    }

    private Block bars() {
        boolean withGames = gamesDiffer();
        List<Row> rows = Lists.transform(measured, result -> {
            String name = value(result, 0) + Variants.clairvoyance(result.cell().variant());
            return withGames
                    ? Row.of(name, result.estimate(), Figures.count(result.games()))
                    : Row.of(name, result.estimate());
        });
        String key = axis(0).key();
        return EstimateChart.bars(withGames ? List.of(key, ">Games") : List.of(key), measure, unit, rows);
    }

    private Block table() {
        boolean withGames = gamesDiffer();
        List<String> headings = new ArrayList<>(Axes.headings(grid.axes()));
        headings.addAll(withGames ? List.of(">Games") : List.of());
        headings.addAll(List.of(">" + measure, ">95% interval", ""));
        return new DataTable(headings, Lists.transform(results, result -> {
            List<Object> row = new ArrayList<>(result.cell().values());
            row.addAll(withGames ? List.of(Figures.count(result.games())) : List.of());
            row.add(Cell.strong(result.hasValue() ? Figures.value(result.estimate(), unit) : "-"));
            row.add(Figures.interval(result.estimate(), unit));
            row.add(Variants.clairvoyance(result.cell().variant()).strip());
            return DataTable.row(row);
        }));
    }
}
