package io.dungeonsim.app.report;

import java.util.Arrays;
import java.util.List;

/**
 * Rows of text whose first cell names the row.
 *
 * @param headings a heading that starts with {@code >} marks a column of figures, which is aligned to the right
 * @param rows may be a lazy view, so that a long table is never held whole
 */
public record DataTable(List<String> headings, List<List<Cell>> rows) implements Block {
    /**
     * A cell.
     *
     * @param remark smaller text that a page adds under it, or nothing
     * @param isStrong whether a page emphasises it
     */
    public record Cell(String text, String remark, boolean isStrong) {
        public static Cell of(String text, String remark) {
            return new Cell(text, remark, false);
        }

        public static Cell strong(String text) {
            return new Cell(text, "", true);
        }
    }

    /** Returns a row. Whatever is not a cell gives its text. */
    public static List<Cell> row(Object... cells) {
        return row(Arrays.asList(cells));
    }

    public static List<Cell> row(List<?> cells) {
        return cells.stream()
                .map(cell -> cell instanceof Cell own ? own : Cell.of(cell.toString(), ""))
                .toList();
    }
}
