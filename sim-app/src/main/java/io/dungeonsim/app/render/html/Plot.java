package io.dungeonsim.app.render.html;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.li;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.ul;

import io.dungeonsim.app.render.Scale;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A chart with two axes. Positions are shares of its width, so it fits any screen and its text never shrinks. Each
 * series has a dash pattern and a marker of its own as well as a colour.
 */
final class Plot {
    private static final int STRETCHED = 1000;
    private static final List<String> MARKERS = List.of(
            "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
            "M-4-4h8v8h-8z",
            "M0-5.5L5 4H-5z",
            "M0-5.5L5.5 0 0 5.5-5.5 0z",
            "M0 5.5L5-4H-5z",
            "M-2-5h4v3h3v4h-3v3h-4v-3h-3v-4h3z");

    private final Scale across;
    private final Scale up;
    private final List<Svg> curves = new ArrayList<>();
    private final List<Svg> marks = new ArrayList<>();
    private final List<DomContent> legend = new ArrayList<>();

    record Point(double x, double y) {}

    Plot(Scale across, Scale up) {
        this.across = across;
        this.up = up;
    }

    void line(int series, List<Point> points) {
        curves.add(Svg.of("polyline", "line s" + series).attr("points", coordinates(points)));
    }

    /** Shades the area between two lines, both given from left to right. */
    void band(int series, List<Point> lower, List<Point> upper) {
        List<Point> outline = new ArrayList<>(upper);
        for (int i = lower.size() - 1; i >= 0; i--) {
            outline.add(lower.get(i));
        }
        curves.add(0, Svg.of("polygon", "band s" + series).attr("points", coordinates(outline)));
    }

    void marker(int series, Point point, String tip) {
        marks.add(at(point).with(marker(series).tip(tip)));
    }

    void whisker(int series, double x, double low, double high) {
        marks.add(Svg.of("line", "whisker s" + series)
                .share("x1", across.share(x))
                .share("x2", across.share(x))
                .share("y1", 1 - up.share(low))
                .share("y2", 1 - up.share(high)));
    }

    void column(double from, double to, double height, String tip) {
        marks.add(Svg.of("rect", "column")
                .share("x", across.share(from))
                .share("width", across.share(to) - across.share(from))
                .share("y", 1 - up.share(height))
                .share("height", up.share(height))
                .tip(tip));
    }

    /** Draws a labelled level across the chart, such as a target. Near the top, the label goes under it. */
    void level(double y, String label, boolean onTheRight) {
        marks.add(horizontal("reference", y));
        marks.add(Svg.of("text", "callout")
                .share("x", onTheRight ? 0.99 : 0.01)
                .attr("text-anchor", onTheRight ? "end" : "start")
                .share("y", 1 - up.share(y))
                .attr("dy", up.share(y) > 0.9 ? 15 : -6)
                .withText(label));
    }

    /** Draws a labelled upright line, such as a mean. */
    void upright(double x, String label) {
        double share = across.share(x);
        marks.add(vertical("reference", x));
        marks.add(Svg.of("text", "callout")
                .share("x", share)
                .attr("y", -5)
                .attr("text-anchor", share < 0.15 ? "start" : share > 0.85 ? "end" : "middle")
                .withText(label));
    }

    void name(int series, String name, boolean marked) {
        Svg sample = Svg.of("svg")
                .attr("viewBox", "-17 -7 34 14")
                .attr("aria-hidden", "true")
                .with(Svg.of("path", "line s" + series).attr("d", "M-17 0H17"));
        legend.add(li(marked ? sample.with(marker(series)) : sample, span(name)));
    }

    DomContent render(String description, String acrossTitle, String upTitle, int height) {
        Svg chart = Svg.image("plot", description).attr("height", height);
        for (Scale.Tick tick : up.ticks()) {
            chart.with(
                    horizontal("grid", tick.value()),
                    Svg.of("text", "tick up")
                            .attr("x", -7)
                            .share("y", 1 - up.share(tick.value()))
                            .attr("dy", 4)
                            .withText(tick.label()));
        }
        for (Scale.Tick tick : across.ticks()) {
            chart.with(at(new Point(tick.value(), up.low()))
                    .with(
                            Svg.of("line", "axis").attr("y2", 4),
                            Svg.of("text", "tick").attr("y", 18).withText(tick.label())));
        }
        chart.with(horizontal("axis", up.low()))
                .with(Svg.of("svg")
                        .attr("viewBox", "0 0 " + STRETCHED + " " + STRETCHED)
                        .attr("preserveAspectRatio", "none")
                        .with(curves))
                .with(marks);
        int widest = up.ticks().stream()
                .mapToInt(tick -> tick.label().length())
                .max()
                .orElse(0);
        return div(
                legend.isEmpty() ? Blocks.NOTHING : ul(each(legend.stream())).withClass("legend"),
                upTitle.isEmpty() ? Blocks.NOTHING : p(upTitle).withClass("axis-title up"),
                div(chart).withClass("plot-frame").withStyle("padding-left:" + (12 + 7 * widest) + "px"),
                acrossTitle.isEmpty() ? Blocks.NOTHING : p(acrossTitle).withClass("axis-title"));
    }

    private static Svg marker(int series) {
        return Svg.of("path", "marker s" + series).attr("d", MARKERS.get(series));
    }

    private Svg at(Point point) {
        return Svg.of("svg").share("x", across.share(point.x())).share("y", 1 - up.share(point.y()));
    }

    private Svg horizontal(String kind, double y) {
        return Svg.of("line", kind)
                .attr("x2", "100%")
                .share("y1", 1 - up.share(y))
                .share("y2", 1 - up.share(y));
    }

    private Svg vertical(String kind, double x) {
        return Svg.of("line", kind)
                .attr("y2", "100%")
                .share("x1", across.share(x))
                .share("x2", across.share(x));
    }

    private String coordinates(List<Point> points) {
        return points.stream()
                .map(point -> Svg.number(STRETCHED * across.share(point.x())) + ","
                        + Svg.number(STRETCHED * (1 - up.share(point.y()))))
                .collect(Collectors.joining(" "));
    }
}
