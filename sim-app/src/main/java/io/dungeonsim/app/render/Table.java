package io.dungeonsim.app.render;

import com.google.common.collect.Iterables;
import io.dungeonsim.input.TerminalText;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Columns of text, aligned and made safe for a terminal. A heading that starts with {@code >} aligns its column to the
 * right. If every heading is empty, or just {@code >}, the table has no heading line.
 */
public final class Table {
    private static final String GAP = "  ";

    private final List<String> headings;
    private final Iterable<? extends List<?>> given;
    private final List<List<?>> added = new ArrayList<>();
    private String indent = "";

    public Table(String... headings) {
        this(List.of(headings));
    }

    public Table(List<String> headings) {
        this(headings, List.of());
    }

    /** Takes rows that are read twice and never kept, so a lazy view of any length takes no memory. */
    public Table(List<String> headings, Iterable<? extends List<?>> rows) {
        this.headings = headings;
        given = rows;
    }

    public Table indent(int columns) {
        indent = " ".repeat(columns);
        return this;
    }

    /** Adds a row, which may leave out its last cells. */
    public Table row(Object... cells) {
        return row(Arrays.asList(cells));
    }

    public Table row(List<?> cells) {
        added.add(new ArrayList<>(cells));
        return this;
    }

    public void print(PrintWriter out) {
        List<String> titles = headings.stream()
                .map(heading -> heading.startsWith(">") ? heading.substring(1) : heading)
                .toList();
        Iterable<List<?>> rows = Iterables.concat(given, added);
        int[] widths = new int[titles.size()];
        for (List<?> row : Iterables.<List<?>>concat(List.of(titles), rows)) {
            for (int i = 0; i < row.size(); i++) {
                widths[i] = Math.max(widths[i], width(text(row.get(i))));
            }
        }
        if (!String.join("", titles).isEmpty()) {
            List<String> rules = new ArrayList<>();
            titles.forEach(title -> rules.add(title.isEmpty() ? "" : "─".repeat(widths[rules.size()])));
            out.print(line(titles, widths) + line(rules, widths));
        }
        rows.forEach(row -> out.print(line(row, widths)));
    }

    @Override
    public String toString() {
        StringWriter text = new StringWriter();
        print(new PrintWriter(text));
        return text.toString();
    }

    private String line(List<?> cells, int[] widths) {
        StringBuilder line = new StringBuilder(indent);
        for (int i = 0; i < cells.size(); i++) {
            String text = text(cells.get(i));
            String padding = " ".repeat(widths[i] - width(text));
            line.append(headings.get(i).startsWith(">") ? padding + text : text + padding)
                    .append(GAP);
        }
        return line.toString().stripTrailing() + "\n";
    }

    private static String text(Object cell) {
        return TerminalText.line(String.valueOf(cell));
    }

    private static int width(String text) {
        return text.codePointCount(0, text.length());
    }
}
