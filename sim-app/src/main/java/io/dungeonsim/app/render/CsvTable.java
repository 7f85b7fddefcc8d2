package io.dungeonsim.app.render;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Rows of CSV whose cells are named by their columns. A row may lack some columns.
 *
 * @param leading the columns that come first, and that head even an empty table
 * @param rows read twice, first for the columns; a lazy view keeps a long table out of memory
 */
public record CsvTable(List<String> leading, Iterable<Row> rows) {
    /** One row. A cell holds whatever a {@link Json} field can, so enums and optionals are written alike in both. */
    public static final class Row {
        private final Map<String, @Nullable Object> cells = new LinkedHashMap<>();

        public Row put(String column, @Nullable Object value) {
            cells.put(column, value);
            return this;
        }
    }

    public static CsvTable of(Row row) {
        return new CsvTable(List.of(), List.of(row));
    }

    public void print(PrintWriter out) {
        Set<String> columns = new LinkedHashSet<>(leading);
        rows.forEach(row -> columns.addAll(row.cells.keySet()));
        out.print(Csv.row(new ArrayList<>(columns)));
        for (Row row : rows) {
            List<@Nullable Object> cells = new ArrayList<>();
            columns.forEach(column -> cells.add(PlainData.of(row.cells.get(column))));
            out.print(Csv.row(cells));
        }
    }
}
