package io.dungeonsim.displays.screens;

import io.dungeonsim.display.TextCanvas;
import io.dungeonsim.display.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Draws frames, bars, headings, lists and logs on a {@link TextCanvas}. */
final class Widgets {
    /** A frame's corners clockwise from the top left, then its horizontal and its vertical line. */
    static final String ROUND = "╭╮╯╰─│";

    static final String DOUBLE = "╔╗╝╚═║";

    private Widgets() {}

    /** Returns a centred region of limited size, so that a layout does not stretch across a huge window. */
    static TextCanvas middle(TextCanvas canvas, int mostColumns, int mostRows) {
        int width = Math.min(canvas.width(), mostColumns);
        int height = Math.min(canvas.height(), mostRows);
        return canvas.region((canvas.width() - width) / 2, (canvas.height() - height) / 2, width, height);
    }

    static TextCanvas below(TextCanvas canvas, int y) {
        return canvas.region(0, y, canvas.width(), canvas.height() - y);
    }

    static void fill(TextCanvas canvas, String glyph, TextStyle style) {
        for (int y = 0; y < canvas.height(); y++) {
            canvas.write(0, y, glyph.repeat(canvas.width()), style);
        }
    }

    /** Draws a frame along the edge of a canvas, and returns the blank inside. */
    static TextCanvas frame(TextCanvas canvas, String lines, TextStyle style) {
        int inner = Math.max(0, canvas.width() - 2);
        String across = lines.substring(4, 5).repeat(inner);
        for (int y = 1; y < canvas.height() - 1; y++) {
            canvas.write(0, y, lines.charAt(5) + " ".repeat(inner) + lines.charAt(5), style);
        }
        canvas.write(0, 0, lines.charAt(0) + across + lines.charAt(1), style);
        canvas.write(0, canvas.height() - 1, lines.charAt(3) + across + lines.charAt(2), style);
        return canvas.region(1, 1, inner, canvas.height() - 2);
    }

    /** Draws a titled rule along the top of a canvas, and returns the rest. */
    static TextCanvas section(TextCanvas canvas, String title) {
        canvas.write(0, 0, "─".repeat(canvas.width()), Styles.FAINT);
        canvas.write(1, 0, title.isEmpty() ? "" : " " + Words.fit(title, canvas.width() - 4) + " ", Styles.BOLD);
        return below(canvas, 1);
    }

    /** Scrolls a list to keep the cursor in sight, and passes each visible entry's index and row. */
    static void list(int rows, int size, int cursor, BiConsumer<Integer, Integer> entryAtRow) {
        int first = Math.max(0, Math.min(cursor - rows / 2, size - rows));
        for (int y = 0; y < rows && first + y < size; y++) {
            entryAtRow.accept(first + y, y);
        }
    }

    static void centre(TextCanvas canvas, int y, String text, TextStyle style) {
        String shown = Words.fit(text, canvas.width());
        canvas.write((canvas.width() - shown.length()) / 2, y, shown, style);
    }

    static void right(TextCanvas canvas, int y, String text, TextStyle style) {
        canvas.write(canvas.width() - text.length(), y, text, style);
    }

    /** Writes text that presses a key when clicked, and returns the column after it. */
    static int button(TextCanvas canvas, int x, int y, String text, TextStyle style, String key) {
        canvas.region(x, y, text.length(), 1).onClick(key);
        return canvas.write(x, y, text, style);
    }

    /** Writes wrapped text, with dots if it is cut short, and returns the row after it. */
    static int paragraph(TextCanvas canvas, int top, String text, TextStyle style) {
        List<String> lines = text.isEmpty() ? List.of() : TextCanvas.wrap(text, canvas.width());
        for (int i = 0; i < lines.size(); i++) {
            boolean cut = top + i == canvas.height() - 1 && i < lines.size() - 1;
            canvas.write(
                    0,
                    top + i,
                    cut ? Words.fit(lines.get(i) + " " + lines.get(i + 1), canvas.width()) : lines.get(i),
                    style);
        }
        return top + lines.size();
    }

    /** Draws a bar, and returns the column after it. It is empty only at 0, and full only at {@code most}. */
    static int bar(TextCanvas canvas, int x, int y, int length, int value, int most, TextStyle style) {
        int filled = value >= most ? length : value <= 0 ? 0 : (int) Math.max(1, (long) value * length / most);
        return canvas.write(
                canvas.write(x, y, "█".repeat(filled), style), y, "░".repeat(length - filled), Styles.FAINT);
    }

    /**
     * Draws the latest events, a paragraph for each move. All but the last move's are faint.
     *
     * @param sentence describes an event, or returns an empty string to leave it out
     */
    static <E> void log(TextCanvas canvas, List<List<E>> events, Function<E, String> sentence) {
        List<String> lines = new ArrayList<>();
        int fresh = 0;
        for (int move = events.size() - 1; move >= 0 && lines.size() < canvas.height(); move--) {
            List<String> sentences = new ArrayList<>();
            for (E event : events.get(move)) {
                String text = sentence.apply(event);
                if (!text.isEmpty() && (sentences.isEmpty() || !text.equals(sentences.get(sentences.size() - 1)))) {
                    sentences.add(text);
                }
            }
            if (!sentences.isEmpty()) {
                lines.addAll(0, TextCanvas.wrap(String.join(" ", sentences), canvas.width()));
                fresh = fresh == 0 ? lines.size() : fresh;
            }
        }
        int first = Math.max(0, lines.size() - canvas.height());
        for (int i = first; i < lines.size(); i++) {
            canvas.write(0, i - first, lines.get(i), i >= lines.size() - fresh ? Styles.PLAIN : Styles.FAINT);
        }
        if (fresh > canvas.height() && canvas.height() > 1) {
            canvas.write(0, 0, " ".repeat(canvas.width()), Styles.PLAIN);
            int hidden = fresh - canvas.height() + 1;
            button(canvas, 0, 0, "▲ " + hidden + " more lines: press l", Styles.CYAN, "l");
        }
    }
}
