package io.dungeonsim.app.render.html;

import static j2html.TagCreator.div;
import static j2html.TagCreator.h3;

import io.dungeonsim.app.render.Scale;
import io.dungeonsim.app.report.EvenSample;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Histogram;
import io.dungeonsim.app.report.LineChart;
import io.dungeonsim.app.report.Span;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.statistics.Distribution;
import io.dungeonsim.statistics.Estimate;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Draws histograms and line charts on a {@link Plot}. */
final class Plots {
    private static final int MOST_MARKERS = 40;
    private static final int MOST_POINTS = 1000;

    private Plots() {}

    static DomContent histogram(Histogram histogram) {
        List<Distribution.Bin> bins = histogram.bins();
        Plot plot = new Plot(
                Scale.within(bins.get(0).from() - 0.5, bins.get(bins.size() - 1).to() + 0.5, 5, Unit.WHOLE),
                Scale.covering(0, histogram.greatestShare().high(), 3, Unit.SHARE));
        for (Distribution.Bin bin : bins) {
            double gap = 0.06 * (bin.to() + 1.0 - bin.from());
            Estimate share = histogram.share(bin);
            plot.column(
                    bin.from() - 0.5 + gap,
                    bin.to() + 0.5 - gap,
                    share.estimate(),
                    Histogram.range(bin) + ": " + Figures.count(bin.count(), "game") + ", "
                            + Figures.withInterval(share, Unit.SHARE));
            if (bin.count() > 0) {
                plot.whisker(0, (bin.from() + (double) bin.to()) / 2, share.low(), share.high());
            }
        }
        plot.upright(histogram.mean().estimate(), "mean " + Figures.value(histogram.mean(), Unit.NUMBER));
        return div(
                        h3(histogram.name()),
                        div(Blocks.note(histogram.explanation())),
                        plot.render("Histogram of " + histogram.name(), "", "", 96))
                .withClass("histogram");
    }

    static DomContent lines(LineChart chart) {
        Span across = chart.across();
        Span up = chart.up();
        Plot plot = new Plot(
                Scale.within(across.low(), across.high(), 7, across.unit()),
                Scale.covering(up.low(), up.high(), 6, up.unit()));
        for (int series = 0; series < chart.series().size(); series++) {
            LineChart.Series line = chart.series().get(series);
            List<LineChart.Point> points = EvenSample.withEnds(line.points(), MOST_POINTS);
            boolean marked = !chart.isStepped() && points.size() <= MOST_MARKERS;
            plot.band(series, corners(chart, points, Estimate::low), corners(chart, points, Estimate::high));
            plot.line(series, corners(chart, points, Estimate::estimate));
            for (LineChart.Point point : marked ? points : List.<LineChart.Point>of()) {
                plot.whisker(series, point.x(), point.y().low(), point.y().high());
                plot.marker(
                        series,
                        new Plot.Point(point.x(), point.y().estimate()),
                        across.title() + "=" + point.label() + ": " + Figures.withInterval(point.y(), up.unit()));
            }
            if (!line.name().isEmpty()) {
                plot.name(series, line.name(), marked);
            }
        }
        // The level's label goes to the side that the upright and its label leave free.
        boolean onTheRight = chart.upright()
                .filter(upright -> upright.value() < (across.low() + across.high()) / 2)
                .isPresent();
        chart.upright().ifPresent(upright -> plot.upright(upright.value(), upright.label()));
        chart.level().ifPresent(level -> plot.level(level.value(), level.label(), onTheRight));
        return plot.render(chart.name() + ": " + up.title() + " by " + across.title(), across.title(), up.title(), 250);
    }

    private static List<Plot.Point> corners(
            LineChart chart, List<LineChart.Point> points, ToDoubleFunction<Estimate> height) {
        List<Plot.Point> corners = new ArrayList<>();
        double from = chart.across().low();
        for (LineChart.Point point : points) {
            if (chart.isStepped()) {
                corners.add(new Plot.Point(from, height.applyAsDouble(point.y())));
            }
            corners.add(new Plot.Point(point.x(), height.applyAsDouble(point.y())));
            from = point.x();
        }
        return corners;
    }
}
