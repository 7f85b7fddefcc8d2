package io.dungeonsim.app.render;

import io.dungeonsim.app.report.Figures;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes CSV in which no text can become a spreadsheet formula. */
public final class Csv {
    private static final Pattern NUMBER = Pattern.compile("[-+]?[0-9]+(\\.[0-9]+)?");

    private Csv() {}

    /** Returns a row with its line end. Null, and a number that is not finite, are empty cells. */
    public static String row(@Nullable Object... cells) {
        return row(Arrays.asList(cells));
    }

    public static String row(List<? extends @Nullable Object> cells) {
        StringJoiner row = new StringJoiner(",", "", "\n");
        for (Object cell : cells) {
            row.add(cell(cell));
        }
        return row.toString();
    }

    public static String cell(@Nullable Object value) {
        if (value instanceof Double number) {
            return Double.isFinite(number) ? Figures.data(number) : "";
        }
        String text = value == null ? "" : value.toString();
        if (value instanceof Number || text.isEmpty()) {
            return text;
        }
        String start = text.stripLeading();
        boolean formula = text.charAt(0) < ' ' || (!start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0);
        String safe = formula && !NUMBER.matcher(text).matches() ? "'" + text : text;
        for (int i = 0; i < safe.length(); i++) {
            // Some spreadsheets split at semicolons and tabs, which would start a new cell.
            if (",;\"\t\r\n".indexOf(safe.charAt(i)) >= 0) {
                return '"' + safe.replace("\"", "\"\"") + '"';
            }
        }
        return safe;
    }
}
