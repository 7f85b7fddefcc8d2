package io.dungeonsim.cli.lab;

import io.dungeonsim.app.render.Json;
import io.dungeonsim.lab.Axis;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --vary}. */
final class VaryOption {
    @Option(
            names = "--vary",
            order = LabCommand.FIRST,
            paramLabel = "KEY=VALUES",
            required = true,
            description =
                    "A key and its values: 14..20, 10..30:5 or a,b,c; in a list, + joins one value's items. preset,"
                            + " strategy and strategy.OPTION count as keys. Repeat it for a grid.")
    private List<String> axes = new ArrayList<>();

    List<String> axes() {
        return axes;
    }

    static boolean variesStrategy(List<Axis> axes) {
        return axes.stream().anyMatch(axis -> axis.key().equals("strategy"));
    }

    /** Returns each axis's key with a cell's value, as a number or a flag where it reads as one. */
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
                        .put(
                                "values",
                                axis.values().stream().map(VaryOption::typed).toList()))
                .toList();
    }

    static void fill(Map<String, @Nullable Object> row, List<Axis> axes, List<String> values) {
        for (int i = 0; i < axes.size(); i++) {
            row.put(axes.get(i).key(), values.get(i));
        }
    }

    static List<String> keys(List<Axis> axes) {
        return axes.stream().map(Axis::key).toList();
    }

    static List<String> headings(List<Axis> axes) {
        return axes.stream()
                .map(axis -> (axis.isNumeric() ? ">" : "") + axis.key())
                .toList();
    }

    private static Object typed(String value) {
        if (value.matches("-?(0|[1-9][0-9]{0,9})")) {
            return Long.valueOf(value);
        }
        return value.equals("true") || value.equals("false") ? Boolean.valueOf(value) : value;
    }
}
