package io.dungeonsim.app.render.html;

import io.dungeonsim.lab.Axis;
import io.dungeonsim.statistics.Estimate;
import j2html.tags.DomContent;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** A measure along a numeric axis of a sweep or a search: lines, with their 95% intervals as bands and whiskers. */
final class LineChart {
    private static final int MOST_MARKERS = 40;
    private static final int MOST_POINTS = 1000;

    private final Axis axis;
    private final Scale.Unit unit;
    private final Plot plot;
    private int series;

    /** Starts a chart that has room for some estimates, which need not be all its own. */
    LineChart(Axis axis, Scale.Unit unit, Collection<Estimate> extent) {
        this.axis = axis;
        this.unit = unit;
        List<String> values = axis.values();
        Scale.Unit across = values.stream().allMatch(value -> value.endsWith("%"))
                ? Scale.Unit.SHARE
                : values.stream().allMatch(value -> number(value) % 1 == 0) ? Scale.Unit.WHOLE : Scale.Unit.NUMBER;
        DoubleSummaryStatistics ends = extent.stream()
                .flatMapToDouble(value -> DoubleStream.of(value.low(), value.estimate(), value.high()))
                .filter(Double::isFinite)
                .summaryStatistics();
        plot = new Plot(
                Scale.within(number(values.get(0)), number(values.get(values.size() - 1)), 7, across),
                Scale.covering(unit == Scale.Unit.SHARE ? 0 : ends.getMin(), ends.getMax(), 6, unit));
    }

    /** Adds a line, which has no legend if its name is empty, through the values that have an estimate. */
    LineChart add(String name, Map<String, Estimate> estimates) {
        List<Map.Entry<String, Estimate>> values = Thinning.evenly(
                estimates.entrySet().stream()
                        .sorted(Comparator.comparingDouble(entry -> number(entry.getKey())))
                        .toList(),
                MOST_POINTS);
        boolean marked = values.size() <= MOST_MARKERS;
        plot.band(series, points(values, Estimate::low), points(values, Estimate::high));
        plot.line(series, points(values, Estimate::estimate));
        if (marked) {
            estimates.forEach((value, estimate) -> {
                plot.whisker(series, number(value), estimate.low(), estimate.high());
                plot.marker(
                        series,
                        new Plot.Point(number(value), estimate.estimate()),
                        axis.key() + "=" + value + ": " + Amounts.withInterval(estimate, unit));
            });
        }
        if (!name.isEmpty()) {
            plot.name(series, name, marked);
        }
        series++;
        return this;
    }

    LineChart mark(double target, String targetLabel, String chosenValue) {
        plot.level(target, targetLabel);
        plot.upright(number(chosenValue), "chosen: " + chosenValue);
        return this;
    }

    DomContent render(String measure) {
        return plot.render("Line chart of the " + measure + " by " + axis.key(), axis.key(), measure, 260);
    }

    private static List<Plot.Point> points(
            List<Map.Entry<String, Estimate>> values, ToDoubleFunction<Estimate> height) {
        return values.stream()
                .map(value -> new Plot.Point(number(value.getKey()), height.applyAsDouble(value.getValue())))
                .toList();
    }

    private static double number(String value) {
        return value.endsWith("%") ? Double.parseDouble(value.replace("%", "")) / 100 : Double.parseDouble(value);
    }
}
