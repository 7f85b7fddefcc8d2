package io.dungeonsim.app.render.html;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import com.google.common.collect.Lists;
import io.dungeonsim.app.report.EvenSample;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.HeatMap;
import io.dungeonsim.statistics.Estimate;
import j2html.tags.DomContent;
import java.util.HexFormat;
import java.util.List;

/** Draws a heat map as a table. Higher is darker, so it reads in grey too, and each cell that has room shows its figures. */
final class HeatTable {
    private static final int MOST_ON_A_SIDE = 50;
    private static final int MOST_COLUMNS_WITH_FIGURES = 12;
    private static final int LABELS_WHEN_DENSE = 6;
    private static final int[] PALEST = {0xed, 0xf4, 0xfc};
    private static final int[] DARKEST = {0x0b, 0x3a, 0x75};

    private final HeatMap map;
    private final List<String> rows;
    private final List<String> columns;
    private final boolean dense;

    HeatTable(HeatMap map) {
        this.map = map;
        rows = EvenSample.byStride(List.copyOf(map.estimates().rowKeySet()), MOST_ON_A_SIDE);
        columns = EvenSample.byStride(List.copyOf(map.estimates().columnKeySet()), MOST_ON_A_SIDE);
        dense = columns.size() > MOST_COLUMNS_WITH_FIGURES;
    }

    DomContent draw() {
        int every = dense ? (columns.size() + LABELS_WHEN_DENSE - 1) / LABELS_WHEN_DENSE : 1;
        DomContent headings = each(
                Lists.partition(columns, every),
                some -> th(Blocks.cell(some.get(0), "")).attr("scope", "col").attr("colspan", some.size()));
        DomContent table = table(thead(tr(td(), headings)), tbody(each(rows, this::row)))
                .withClass(dense ? "heat dense" : "heat")
                .withStyle("--columns:" + columns.size())
                .attr("aria-label", "Heat map: " + map.measure() + " by " + map.rowKey() + " and " + map.columnKey());
        boolean sampled = rows.size() < map.estimates().rowKeySet().size()
                || columns.size() < map.estimates().columnKeySet().size();
        return div(
                Blocks.note("Rows: " + map.rowKey() + ". Columns: " + map.columnKey() + "."
                        + (sampled ? " At most " + MOST_ON_A_SIDE + " values of each are drawn." : "")),
                Blocks.scrolling(table),
                key());
    }

    private DomContent row(String row) {
        return tr(th(Blocks.cell(row, "")).attr("scope", "row"), each(columns, column -> cell(row, column)));
    }

    private DomContent cell(String row, String column) {
        Estimate estimate = map.estimates().get(row, column);
        if (estimate == null) {
            return td();
        }
        double shade = map.shade(estimate);
        return td(dense
                        ? Blocks.NOTHING
                        : Blocks.cell(Figures.value(estimate, map.unit()), Figures.interval(estimate, map.unit())))
                .withStyle("background:" + colour(shade) + ";color:" + (shade > 0.62 ? "#fff" : "#000"))
                .withTitle(map.rowKey() + "=" + row + " " + map.columnKey() + "=" + column + ": "
                        + Figures.withInterval(estimate, map.unit()));
    }

    private DomContent key() {
        Svg shades = Svg.image("shades", "The shades, from the least value to the greatest");
        for (int step = 0; step < 10; step++) {
            shades.with(Svg.of("rect")
                    .attr("x", 16 * step)
                    .attr("width", 16)
                    .attr("height", 10)
                    .attr("fill", colour(step / 9.0)));
        }
        return div(
                        span(Figures.value(map.least(), map.unit())),
                        shades,
                        span(Figures.value(map.greatest(), map.unit())))
                .withClass("ramp");
    }

    private static String colour(double shade) {
        StringBuilder colour = new StringBuilder("#");
        for (int i = 0; i < PALEST.length; i++) {
            colour.append(HexFormat.of().toHexDigits((byte) Math.round(PALEST[i] + shade * (DARKEST[i] - PALEST[i]))));
        }
        return colour.toString();
    }
}
