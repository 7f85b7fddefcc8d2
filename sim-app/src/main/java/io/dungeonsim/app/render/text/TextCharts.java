package io.dungeonsim.app.render.text;

import io.dungeonsim.app.render.Table;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.EstimateChart.Row;
import io.dungeonsim.app.report.EstimateChart.Tone;
import io.dungeonsim.app.report.EvenSample;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.HeatMap;
import io.dungeonsim.app.report.Histogram;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.statistics.Distribution;
import io.dungeonsim.statistics.Estimate;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws bar charts, histograms and heat maps as tables of characters. */
final class TextCharts {
    private static final int BAR = 24;
    private static final int MOST_EXPLAINED = 10;
    private static final int MOST_MAP_COLUMNS = 12;
    private static final int MOST_MAP_ROWS = 50;
    private static final String SHADES = "·░▒▓█";

    private TextCharts() {}

    static Table estimates(EstimateChart chart) {
        List<String> headings = new ArrayList<>(chart.headings());
        headings.addAll(List.of(">" + chart.measure(), ">95% interval"));
        boolean withP = chart.rows().stream().anyMatch(row -> !row.p().isEmpty());
        headings.addAll(withP ? List.of(">p", "") : List.of(""));
        double origin = chart.target().orElse(0);
        DoubleSummaryStatistics range = chart.rows().stream()
                .mapToDouble(row -> row.value().estimate() - origin)
                .summaryStatistics();
        double longest = Math.max(-range.getMin(), range.getMax());
        boolean twoSided = chart.unit().isSigned() || chart.target().isPresent() || range.getMin() < 0;
        int count = chart.rows().size();
        return new Table(
                headings,
                () -> IntStream.range(0, count)
                        .<List<?>>mapToObj(i -> {
                            Row row = chart.rows().get(i);
                            boolean more =
                                    i + 1 < count && chart.rows().get(i + 1).isNested();
                            double length = longest == 0 ? 0 : (row.value().estimate() - origin) / longest;
                            List<String> cells = new ArrayList<>();
                            cells.add((row.isNested() ? more ? "├ " : "└ " : "") + row.name());
                            cells.addAll(row.details());
                            cells.add(Figures.value(row.value(), chart.unit()));
                            cells.add(Figures.interval(row.value(), chart.unit()));
                            cells.addAll(withP ? List.of(row.p()) : List.of());
                            cells.add(twoSided ? twoSidedBar(length, row.tone()) : Figures.bar(length, BAR));
                            return cells;
                        })
                        .iterator());
    }

    /** Returns what the shades mean, and what the names stand for if they are few. */
    static List<String> key(EstimateChart chart) {
        List<String> key = new ArrayList<>();
        if (chart.unit().isSigned() && chart.rows().stream().anyMatch(row -> row.tone() == Tone.UNSURE)) {
            key.add("█ a clear change, ░ one that could be chance.");
        }
        chart.target().ifPresent(target -> key.add("A bar is the distance from the target."));
        List<String> explained = chart.rows().stream()
                .filter(row -> !row.explanation().isEmpty())
                .map(row -> row.name() + ": " + row.explanation())
                .toList();
        if (!explained.isEmpty() && explained.size() <= MOST_EXPLAINED) {
            key.add("");
            key.addAll(explained);
        }
        return key;
    }

    static Table histogram(Histogram histogram) {
        Table table = new Table(">" + histogram.name(), ">Games", ">Share", "");
        for (Distribution.Bin bin : histogram.bins()) {
            Estimate share = histogram.share(bin);
            table.row(
                    Histogram.range(bin),
                    Figures.count(bin.count()),
                    Figures.value(share, Unit.SHARE),
                    Figures.bar(share.estimate() / histogram.greatestShare().estimate(), BAR));
        }
        return table;
    }

    static List<String> heatMap(HeatMap map) {
        List<String> columns = EvenSample.byStride(List.copyOf(map.estimates().columnKeySet()), MOST_MAP_COLUMNS);
        List<String> rows = EvenSample.byStride(List.copyOf(map.estimates().rowKeySet()), MOST_MAP_ROWS);
        List<String> headings = new ArrayList<>(List.of(">" + map.columnKey() + ":"));
        columns.forEach(column -> headings.add(">" + column));
        Table table = new Table(headings);
        for (String row : rows) {
            List<String> cells = new ArrayList<>(List.of(map.rowKey() + "=" + row));
            for (String column : columns) {
                Estimate estimate = map.estimates().get(row, column);
                cells.add(estimate == null ? "" : Figures.value(estimate, map.unit()) + " " + shade(map, estimate));
            }
            table.row(cells);
        }
        boolean sampled = columns.size() < map.estimates().columnKeySet().size()
                || rows.size() < map.estimates().rowKeySet().size();
        String title = map.measure() + ", fuller where higher" + (sampled ? " (an even sample of the values)" : "");
        return Stream.concat(Stream.of(title), table.toString().lines()).toList();
    }

    private static String shade(HeatMap map, Estimate estimate) {
        int shade = (int) Math.round(map.shade(estimate) * (SHADES.length() - 1));
        return String.valueOf(SHADES.charAt(shade)).repeat(2);
    }

    private static String twoSidedBar(double length, Tone tone) {
        int half = BAR / 2;
        String ink = (tone == Tone.UNSURE ? "░" : "█").repeat((int) Math.round(Math.abs(length) * half));
        return length < 0 ? " ".repeat(half - ink.length()) + ink + "│" : " ".repeat(half) + "│" + ink;
    }
}
