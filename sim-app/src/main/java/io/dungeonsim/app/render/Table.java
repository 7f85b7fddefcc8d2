package io.dungeonsim.app.render;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Columns of text, aligned. A heading that starts with {@code >} aligns its column to the right. */
public final class Table {
    private static final String GAP = "  ";

    private final boolean[] right;
    private final List<List<String>> rows = new ArrayList<>();
    private final boolean headed;
    private String indent = "";

    /** If every heading is empty, or just {@code >}, the table has no heading line. */
    public Table(String... headings) {
        this(List.of(headings));
    }

    public Table(List<String> headings) {
        right = new boolean[headings.size()];
        List<String> titles = new ArrayList<>();
        for (String heading : headings) {
            right[titles.size()] = heading.startsWith(">");
            titles.add(right[titles.size()] ? heading.substring(1) : heading);
        }
        headed = !String.join("", titles).isEmpty();
        if (headed) {
            row(titles);
        }
    }

    /** Returns a user's text without the control characters that a terminal would obey. */
    public static String printable(String text) {
        StringBuilder printable = new StringBuilder(text);
        for (int i = 0; i < text.length(); i++) {
            if (Character.isISOControl(text.charAt(i))) {
                printable.setCharAt(i, '?');
            }
        }
        return printable.toString();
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
        List<String> row = new ArrayList<>();
        for (Object cell : cells) {
            row.add(printable(String.valueOf(cell)));
        }
        rows.add(row);
        return this;
    }

    public void print(PrintWriter out) {
        out.print(this);
    }

    @Override
    public String toString() {
        int[] widths = new int[right.length];
        for (List<String> row : rows) {
            for (int i = 0; i < row.size(); i++) {
                widths[i] = Math.max(widths[i], width(row.get(i)));
            }
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < rows.size(); i++) {
            text.append(line(rows.get(i), widths));
            if (i == 0 && headed) {
                List<String> rules = new ArrayList<>();
                for (String title : rows.get(0)) {
                    rules.add(title.isEmpty() ? "" : "─".repeat(widths[rules.size()]));
                }
                text.append(line(rules, widths));
            }
        }
        return text.toString();
    }

    private String line(List<String> cells, int[] widths) {
        StringBuilder line = new StringBuilder(indent);
        for (int i = 0; i < cells.size(); i++) {
            String padding = " ".repeat(widths[i] - width(cells.get(i)));
            line.append(right[i] ? padding + cells.get(i) : cells.get(i) + padding)
                    .append(GAP);
        }
        return line.toString().stripTrailing() + "\n";
    }

    private static int width(String text) {
        return text.codePointCount(0, text.length());
    }
}
