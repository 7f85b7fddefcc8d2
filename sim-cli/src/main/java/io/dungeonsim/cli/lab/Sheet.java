package io.dungeonsim.cli.lab;

import io.dungeonsim.app.render.Csv;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Rows of CSV by their columns' names. A row may lack some columns, as the baseline lacks a difference. */
final class Sheet {
    private final Set<String> columns = new LinkedHashSet<>();
    private final List<Line> lines = new ArrayList<>();

    // Kept as text, since a sweep may have 100,000. Columns that come later only add empty cells at its end.
    private record Line(String text, int cells) {}

    /** Takes the columns that come first, and that head even an empty sheet. */
    Sheet(List<String> leading) {
        columns.addAll(leading);
    }

    void add(Consumer<Map<String, @Nullable Object>> filler) {
        Map<String, @Nullable Object> row = new LinkedHashMap<>();
        filler.accept(row);
        columns.addAll(row.keySet());
        lines.add(new Line(
                columns.stream().map(column -> Csv.cell(row.get(column))).collect(Collectors.joining(",")),
                columns.size()));
    }

    void print(PrintWriter out) {
        out.print(Csv.row(new ArrayList<>(columns)));
        lines.forEach(line -> out.print(line.text() + ",".repeat(columns.size() - line.cells()) + "\n"));
    }
}
