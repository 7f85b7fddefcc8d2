package io.dungeonsim.cli.lab;

import io.dungeonsim.cli.output.Csv;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Rows of CSV by their columns' names. A row may lack some columns, as the baseline lacks a difference. */
final class Sheet {
    private final Set<String> columns = new LinkedHashSet<>();
    private final List<Map<String, @Nullable Object>> rows = new ArrayList<>();

    /** Takes the columns that come first, and that head even an empty sheet. */
    Sheet(List<String> leading) {
        columns.addAll(leading);
    }

    /** Adds a row, to be filled. */
    Map<String, @Nullable Object> row() {
        Map<String, @Nullable Object> row = new LinkedHashMap<>();
        rows.add(row);
        return row;
    }

    void print(PrintWriter out) {
        rows.forEach(row -> columns.addAll(row.keySet()));
        out.print(Csv.row(new ArrayList<>(columns)));
        for (Map<String, @Nullable Object> row : rows) {
            List<@Nullable Object> cells = new ArrayList<>();
            columns.forEach(column -> cells.add(row.get(column)));
            out.print(Csv.row(cells));
        }
    }
}
