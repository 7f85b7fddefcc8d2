package io.dungeonsim.app.render;

import io.dungeonsim.json.JsonForm;
import io.dungeonsim.statistics.Estimate;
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
 * @param trailing the columns that come last, each with one value for all rows
 */
public record CsvTable(List<String> leading, Iterable<Row> rows, Map<String, Object> trailing) {
    /** One row. A cell holds whatever a {@link Json} field can, so enums and optionals are written alike in both. */
    public static final class Row {
        private final Map<String, @Nullable Object> cells = new LinkedHashMap<>();

        public Row put(String column, @Nullable Object value) {
            cells.put(column, value);
            return this;
        }

        /** Fills a column, and two more named {@code -low} and {@code -high}. All three are empty for null. */
        public Row putEstimate(String column, @Nullable Estimate value) {
            return put(column, value == null ? null : value.estimate())
                    .put(column + "-low", value == null ? null : value.low())
                    .put(column + "-high", value == null ? null : value.high());
        }
    }

    public CsvTable(List<String> leading, Iterable<Row> rows) {
        this(leading, rows, Map.of());
    }

    public CsvTable endingWith(String column, Object value) {
        Map<String, Object> last = new LinkedHashMap<>(trailing);
        last.put(column, value);
        return new CsvTable(leading, rows, last);
    }

    public static CsvTable of(Row row) {
        return new CsvTable(List.of(), List.of(row));
    }

    public void print(PrintWriter out) {
        Set<String> columns = new LinkedHashSet<>(leading);
        rows.forEach(row -> columns.addAll(row.cells.keySet()));
        columns.addAll(trailing.keySet());
        out.print(Csv.row(new ArrayList<>(columns)));
        for (Row row : rows) {
            List<@Nullable Object> cells = new ArrayList<>();
            columns.forEach(column -> cells.add(JsonForm.of(row.cells.getOrDefault(column, trailing.get(column)))));
            out.print(Csv.row(cells));
        }
    }
}
