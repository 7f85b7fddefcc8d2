package io.dungeonsim.app.render.html;

import static j2html.TagCreator.div;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;

import com.google.common.collect.Table;
import io.dungeonsim.lab.Axis;
import io.dungeonsim.statistics.Estimate;
import j2html.tags.DomContent;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** A measure over two axes. Higher is darker, so it reads in grey too, and each cell that has room shows its figure. */
final class HeatMap {
    private static final int MOST_ON_A_SIDE = 50;
    private static final int MOST_LABELLED_COLUMNS = 12;
    private static final int LONGEST_LABEL = 20;
    private static final int LETTER = 7;
    private static final int TOP = 22;
    private static final int[] PALEST = {0xed, 0xf4, 0xfc};
    private static final int[] DARKEST = {0x0b, 0x3a, 0x75};

    private final Axis down;
    private final Axis across;
    private final Scale.Unit unit;
    private final List<String> rows;
    private final List<String> columns;
    private final Estimate least;
    private final Estimate most;
    private final boolean dense;

    /** Starts a map whose shades span some estimates, which need not be all its own. */
    HeatMap(Axis down, Axis across, Scale.Unit unit, Collection<Estimate> extent) {
        this.down = down;
        this.across = across;
        this.unit = unit;
        rows = Thinning.byStride(down.values(), MOST_ON_A_SIDE);
        columns = Thinning.byStride(across.values(), MOST_ON_A_SIDE);
        least = extent.stream()
                .min(Comparator.comparingDouble(Estimate::estimate))
                .orElseThrow();
        most = extent.stream()
                .max(Comparator.comparingDouble(Estimate::estimate))
                .orElseThrow();
        dense = columns.size() > MOST_LABELLED_COLUMNS;
    }

    /** Draws estimates that are keyed by row and then by column. */
    DomContent render(String measure, Table<String, String, Estimate> estimates) {
        int rowHeight = dense ? 16 : 40;
        Svg map = Svg.image(
                        dense ? "heat dense" : "heat",
                        "Heat map of the " + measure + " by " + down.key() + " and " + across.key())
                .attr("height", TOP + rows.size() * rowHeight);
        int every = dense ? (columns.size() + 7) / 8 : 1;
        for (int column = 0; column < columns.size(); column += every) {
            map.with(label("tick", columns.get(column))
                    .share("x", (column + 0.5) / columns.size())
                    .attr("y", TOP - 8));
        }
        for (int row = 0; row < rows.size(); row++) {
            int y = TOP + row * rowHeight;
            List<String> lines = dense ? List.of(rows.get(row)) : lines(rows.get(row));
            for (int line = 0; line < lines.size(); line++) {
                map.with(label("tick up", lines.get(line))
                        .attr("x", -7)
                        .set("y", y + rowHeight / 2.0 + 11 + 14 * line - 7 * lines.size()));
            }
            for (int column = 0; column < columns.size(); column++) {
                Estimate estimate = estimates.get(rows.get(row), columns.get(column));
                if (estimate != null) {
                    String place = down.key() + "=" + rows.get(row) + " " + across.key() + "=" + columns.get(column);
                    map.with(cell(estimate, column, y, rowHeight)
                            .tip(place + ": " + Amounts.withInterval(estimate, unit)));
                }
            }
        }
        int margin = 12 + LETTER * longest(rows);
        int columnWidth = Math.max(52, 8 + LETTER * longest(columns));
        int narrowest = margin
                + (dense ? Math.min(columns.size(), 8) * LETTER * longest(columns) : columns.size() * columnWidth);
        boolean thinned = rows.size() < down.values().size()
                || columns.size() < across.values().size();
        return div(
                p("Rows: " + down.key() + ". Columns: " + across.key() + "."
                                + (thinned ? " At most " + MOST_ON_A_SIDE + " values of each are drawn." : ""))
                        .withClass("axis-title heat-title"),
                div(div(map).withStyle("padding-left:" + margin + "px;min-width:" + narrowest + "px"))
                        .withClass("scroll"),
                ramp());
    }

    private Svg cell(Estimate estimate, int column, int y, int height) {
        double range = most.estimate() - least.estimate();
        double depth = range > 0 ? (estimate.estimate() - least.estimate()) / range : 0;
        Svg cell = Svg.of("g")
                .with(Svg.of("rect")
                        .share("x", (double) column / columns.size())
                        .share("width", 1.0 / columns.size())
                        .attr("y", y)
                        .attr("height", height)
                        .attr("fill", shade(depth)));
        if (dense) {
            return cell;
        }
        double middle = (column + 0.5) / columns.size();
        return cell.attr("fill", depth > 0.62 ? "#fff" : "#000")
                .with(
                        Svg.of("text", "estimate")
                                .share("x", middle)
                                .attr("y", y + 18)
                                .withText(Amounts.value(estimate, unit)),
                        Svg.of("text", "interval")
                                .share("x", middle)
                                .attr("y", y + 32)
                                .withText(Amounts.margin(estimate, unit)));
    }

    private DomContent ramp() {
        Svg shades = Svg.of("svg").attr("aria-hidden", "true");
        for (int step = 0; step < 10; step++) {
            shades.with(Svg.of("rect")
                    .attr("x", 16 * step)
                    .attr("width", 16)
                    .attr("height", 10)
                    .attr("fill", shade(step / 9.0)));
        }
        return div(span(Amounts.value(least, unit)), shades, span(Amounts.value(most, unit)))
                .withClass("ramp");
    }

    /** Breaks a long list, such as a party, after a comma. */
    private static List<String> lines(String label) {
        int end = label.lastIndexOf(',', LONGEST_LABEL - 1) + 1;
        return label.length() <= LONGEST_LABEL || end == 0
                ? List.of(label)
                : List.of(label.substring(0, end), label.substring(end));
    }

    private static Svg label(String classes, String text) {
        return text.codePointCount(0, text.length()) <= LONGEST_LABEL
                ? Svg.of("text", classes).withText(text)
                : Svg.of("text", classes)
                        .withText(text.substring(0, text.offsetByCodePoints(0, LONGEST_LABEL - 1)) + "…")
                        .tip(text);
    }

    private static int longest(List<String> labels) {
        return Math.min(
                LONGEST_LABEL, labels.stream().mapToInt(String::length).max().orElse(0));
    }

    private static String shade(double depth) {
        StringBuilder colour = new StringBuilder("#");
        for (int i = 0; i < PALEST.length; i++) {
            colour.append(String.format(Locale.ROOT, "%02x", Math.round(PALEST[i] + depth * (DARKEST[i] - PALEST[i]))));
        }
        return colour.toString();
    }
}
