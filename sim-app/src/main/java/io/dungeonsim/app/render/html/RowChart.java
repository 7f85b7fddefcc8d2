package io.dungeonsim.app.render.html;

import static j2html.TagCreator.div;

import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.Estimate;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;

/**
 * Estimates with their intervals, one to a row, as bars or as the points of a forest plot. Names and figures are
 * ordinary text beside the drawing, so they wrap on a phone.
 */
final class RowChart {
    private static final int FEWEST_FOLDED = 5;

    private final boolean bars;
    private final Scale.Unit unit;
    private final List<Row> rows = new ArrayList<>();
    private int mostUnfolded = Integer.MAX_VALUE;
    private OptionalDouble target = OptionalDouble.empty();

    /** How a row is marked. The colour repeats what a marker's shape or a bar's side and fill already say. */
    private enum Tone {
        PLAIN("M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0"),
        RISE("M0-7L6.5 5h-13z"),
        FALL("M0 7L6.5-5h-13z"),
        UNSURE("M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0");

        private final String marker;

        Tone(String marker) {
            this.marker = marker;
        }
    }

    private record Row(String name, String remark, Estimate value, Tone tone, String figure, String interval) {}

    private RowChart(boolean bars, Scale.Unit unit) {
        this.bars = bars;
        this.unit = unit;
    }

    static RowChart bars(Scale.Unit unit) {
        return new RowChart(true, unit);
    }

    static RowChart forest(Scale.Unit unit) {
        return new RowChart(false, unit);
    }

    /** Folds away the rows after the first so many. */
    RowChart foldAfter(int count) {
        mostUnfolded = count;
        return this;
    }

    /** Draws a target, and frames that in place of zero. */
    RowChart around(double value) {
        target = OptionalDouble.of(value);
        return this;
    }

    RowChart add(String name, String remark, Estimate value) {
        return add(name, remark, value, Tone.PLAIN);
    }

    /** Adds an estimate that is less to be trusted. */
    RowChart addMuted(String name, String remark, Estimate value) {
        return add(name, remark, value, Tone.UNSURE);
    }

    RowChart add(String name, String remark, Difference difference) {

        Tone tone = !difference.isSignificant() ? Tone.UNSURE : difference.estimate() > 0 ? Tone.RISE : Tone.FALL;
        return add(name, remark, Amounts.estimate(difference), tone);
    }

    private RowChart add(String name, String remark, Estimate value, Tone tone) {
        rows.add(new Row(name, remark, value, tone, Amounts.value(value, unit), Amounts.interval(value, unit)));
        return this;
    }

    DomContent render(String axisTitle) {
        double[] ends = DoubleStream.concat(
                        DoubleStream.of(target.orElse(0)),
                        rows.stream()
                                .map(Row::value)
                                .flatMapToDouble(value -> DoubleStream.of(value.low(), value.estimate(), value.high())))
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        Scale scale = Scale.covering(ends[0], ends[ends.length - 1], 5, unit);
        int shown = rows.size() > mostUnfolded + (long) FEWEST_FOLDED ? mostUnfolded : rows.size();
        DomContent first = part(rows.subList(0, shown), scale, axisTitle);
        return shown == rows.size()
                ? first
                : div(
                        first,
                        Blocks.folded(
                                "Show the other " + (rows.size() - shown),
                                part(rows.subList(shown, rows.size()), scale, axisTitle)));
    }

    private DomContent part(List<Row> some, Scale scale, String axisTitle) {
        Svg ruler = Svg.of("svg", "track")
                .attr("aria-hidden", "true")
                .with(Svg.of("line", "axis").attr("x2", "100%"));
        for (Scale.Tick tick : scale.ticks()) {
            ruler.with(Svg.of("text", "tick")
                    .share("x", scale.share(tick.value()))
                    .attr("y", 16)
                    .withText(tick.label()));
        }
        ruler.with(Svg.of("text", "tick").attr("x", "50%").attr("y", 35).withText(axisTitle));
        return div().withClass("rows")
                .with(some.stream().map(row -> row(row, scale)))
                .with(div(div(ruler).withClass("lane")).withClass("row ruler"));
    }

    private DomContent row(Row row, Scale scale) {
        Svg track = Svg.image(
                "track " + row.tone().name().toLowerCase(Locale.ROOT),
                row.name() + ": " + row.figure() + ", interval " + row.interval());
        for (Scale.Tick tick : scale.ticks()) {
            double x = scale.share(tick.value());
            track.with(Svg.of("line", tick.value() == 0 ? "zero" : "grid")
                    .share("x1", x)
                    .share("x2", x)
                    .attr("y2", "100%"));
        }
        target.ifPresent(value -> track.with(Svg.of("line", "reference")
                .share("x1", scale.share(value))
                .share("x2", scale.share(value))
                .attr("y2", "100%")));
        double zero = scale.share(0);
        double at = scale.share(row.value().estimate());
        double low = scale.share(row.value().low());
        double high = scale.share(row.value().high());
        if (bars) {
            track.with(Svg.of("rect", "bar")
                    .share("x", Math.min(zero, at))
                    .share("width", Math.abs(at - zero))
                    .attr("y", "50%")
                    .attr("height", 16));
        }
        track.with(
                Svg.of("line", "whisker")
                        .share("x1", low)
                        .share("x2", high)
                        .attr("y1", "50%")
                        .attr("y2", "50%"),
                mark(low, "whisker", "M0-4v8"),
                mark(high, "whisker", "M0-4v8"));
        if (!bars) {
            track.with(mark(at, "marker", row.tone().marker));
        }
        return div(
                        div(Blocks.cell(row.name(), row.remark())).withClass("name"),
                        div(track).withClass("lane"),
                        div(Blocks.cell(row.figure(), row.interval())).withClass("value"))
                .withClass("row");
    }

    private static Svg mark(double share, String kind, String outline) {
        return Svg.of("svg")
                .share("x", share)
                .attr("y", "50%")
                .with(Svg.of("path", kind).attr("d", outline));
    }
}
