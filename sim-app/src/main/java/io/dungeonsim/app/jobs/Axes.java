package io.dungeonsim.app.jobs;

import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.LineChart;
import io.dungeonsim.app.report.Span;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.lab.Axis;
import io.dungeonsim.lab.Measure;
import io.dungeonsim.statistics.Estimate;
import java.util.List;
import java.util.Locale;

/** The keys that a sweep or a search varies, as its reports and its data show them. */
final class Axes {
    private Axes() {}

    static boolean varyTheStrategy(List<Axis> axes) {
        return keys(axes).contains("strategy");
    }

    static List<String> keys(List<Axis> axes) {
        return axes.stream().map(Axis::key).toList();
    }

    /** Returns the keys as the headings of a table. */
    static List<String> headings(List<Axis> axes) {
        return axes.stream()
                .map(axis -> (axis.isNumeric() ? ">" : "") + axis.key())
                .toList();
    }

    /** Such as {@code Win rate} or {@code Mean score}. */
    static String title(Measure measure) {
        String words = measure.toString();
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    /** Returns a numeric axis as the horizontal axis of a chart. */
    static Span span(Axis axis) {
        List<String> values = axis.values();
        Unit unit = values.stream().allMatch(value -> value.endsWith("%"))
                ? Unit.SHARE
                : values.stream().allMatch(value -> number(value) % 1 == 0) ? Unit.WHOLE : Unit.NUMBER;
        return new Span(axis.key(), unit, number(values.get(0)), number(values.get(values.size() - 1)));
    }

    /** Returns the point of an estimate at a value of a numeric axis. */
    static LineChart.Point point(String value, Estimate estimate) {
        return new LineChart.Point(number(value), value, estimate);
    }

    static double number(String value) {
        return value.endsWith("%") ? Double.parseDouble(value.replace("%", "")) / 100 : Double.parseDouble(value);
    }

    /** Returns each key with a cell's value, as a number or a flag where it reads as one. */
    static Json json(List<Axis> axes, List<String> values) {
        Json json = Json.object();
        for (int i = 0; i < axes.size(); i++) {
            json.put(axes.get(i).key(), typed(values.get(i)));
        }
        return json;
    }

    static List<Json> json(List<Axis> axes) {
        return axes.stream()
                .map(axis -> Json.object()
                        .put("key", axis.key())
                        .put("values", axis.values().stream().map(Axes::typed).toList()))
                .toList();
    }

    static CsvTable.Row put(CsvTable.Row row, List<Axis> axes, List<String> values) {
        for (int i = 0; i < axes.size(); i++) {
            row.put(axes.get(i).key(), values.get(i));
        }
        return row;
    }

    private static Object typed(String value) {
        if (value.matches("-?(0|[1-9][0-9]{0,9})")) {
            return Long.valueOf(value);
        }
        return value.equals("true") || value.equals("false") ? Boolean.valueOf(value) : value;
    }
}
