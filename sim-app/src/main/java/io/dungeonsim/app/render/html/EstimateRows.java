package io.dungeonsim.app.render.html;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.small;
import static j2html.TagCreator.span;

import io.dungeonsim.app.render.Scale;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.EstimateChart.Row;
import io.dungeonsim.app.report.EvenSample;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Span;
import io.dungeonsim.app.report.Unit;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Draws an {@link EstimateChart}. Names and figures are ordinary text beside the drawing, so they wrap on a phone. */
final class EstimateRows {
    private static final int UNFOLDED = 25;
    private static final int FEWEST_FOLDED = 5;

    private final EstimateChart chart;
    private final List<Row> rows;
    private final Scale scale;

    EstimateRows(EstimateChart chart) {
        this.chart = chart;
        rows = EvenSample.withEnds(chart.rows(), Blocks.MOST_ROWS);
        Span span = Span.covering(
                "", chart.unit(), rows.stream().map(Row::value), chart.target().orElse(0));
        scale = Scale.covering(span.low(), span.high(), 5, chart.unit());
    }

    DomContent draw() {
        int shown = rows.size() > UNFOLDED + FEWEST_FOLDED ? UNFOLDED : rows.size();
        return div(
                Blocks.sampleNote(rows.size(), chart.rows().size()),
                part(rows.subList(0, shown)),
                shown == rows.size()
                        ? Blocks.NOTHING
                        : Blocks.folded(
                                "Show the other " + (rows.size() - shown), part(rows.subList(shown, rows.size()))));
    }

    private DomContent part(List<Row> some) {
        Svg ruler = Svg.of("svg", "track")
                .attr("aria-hidden", "true")
                .with(Svg.of("line", "axis").attr("x2", "100%"));
        for (Scale.Tick tick : scale.ticks()) {
            ruler.with(Svg.of("text", "tick")
                    .share("x", scale.share(tick.value()))
                    .attr("y", 16)
                    .withText(tick.label()));
        }
        ruler.with(Svg.of("text", "tick").attr("x", "50%").attr("y", 35).withText(chart.measure()));
        return div().withClass("rows")
                .with(some.stream().map(this::row))
                .with(div(div(ruler).withClass("lane")).withClass("row ruler"));
    }

    private DomContent row(Row row) {
        String figure = Figures.value(row.value(), chart.unit()) + (chart.unit() == Unit.POINTS ? " points" : "");
        String interval = Figures.interval(row.value(), chart.unit());
        Svg track = Svg.image(
                "track " + row.tone().name().toLowerCase(Locale.ROOT),
                row.name() + ": " + figure + ", interval " + interval);
        for (Scale.Tick tick : scale.ticks()) {
            double x = scale.share(tick.value());
            track.with(Svg.of("line", tick.value() == 0 ? "zero" : "grid")
                    .share("x1", x)
                    .share("x2", x)
                    .attr("y2", "100%"));
        }
        chart.target()
                .ifPresent(value -> track.with(Svg.of("line", "reference")
                        .share("x1", scale.share(value))
                        .share("x2", scale.share(value))
                        .attr("y2", "100%")));
        double zero = scale.share(0);
        double at = scale.share(row.value().estimate());
        double low = scale.share(row.value().low());
        double high = scale.share(row.value().high());
        if (!chart.isForest()) {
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
        if (chart.isForest()) {
            track.with(mark(at, "marker", marker(row.tone())));
        }
        return div(
                        div(Blocks.cell(row.name(), row.explanation()), details(row))
                                .withClass("name"),
                        div(track).withClass("lane"),
                        div(Blocks.cell(figure, interval)).withClass("value"))
                .withClass(row.isNested() ? "row nested" : "row");
    }

    private DomContent details(Row row) {
        List<String> details = new ArrayList<>();
        for (int i = 0; i < row.details().size(); i++) {
            String heading = chart.headings().get(i + 1).replaceFirst("^>", "");
            if (!row.details().get(i).isEmpty()) {
                details.add((heading.isEmpty() ? "" : heading + ": ")
                        + row.details().get(i));
            }
        }
        if (!row.p().isEmpty()) {
            details.add(row.p().startsWith("<") ? "p < " + row.p().substring(1) : "p = " + row.p());
        }
        return small(each(details, detail -> span(detail))).withClass("details");
    }

    // The shape says what the colour says, for a reader who cannot tell the colours apart.
    private static String marker(EstimateChart.Tone tone) {
        return switch (tone) {
            case PLAIN -> "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0";
            case RISE -> "M0-7L6.5 5h-13z";
            case FALL -> "M0 7L6.5-5h-13z";
            case UNSURE -> "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0";
        };
    }

    private static Svg mark(double share, String kind, String outline) {
        return Svg.of("svg")
                .share("x", share)
                .attr("y", "50%")
                .with(Svg.of("path", kind).attr("d", outline));
    }
}
