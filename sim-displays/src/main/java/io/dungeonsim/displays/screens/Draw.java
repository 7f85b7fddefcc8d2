package io.dungeonsim.displays.screens;

import io.dungeonsim.display.TextCanvas;
import io.dungeonsim.display.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Frames, bars, headings and logs. */
final class Draw {
    /** A frame's corners clockwise from the top left, then its horizontal and its vertical line. */
    static final String ROUND = "╭╮╯╰─│";

    static final String DOUBLE = "╔╗╝╚═║";

    private static final Pattern TITLE_WORD = Pattern.compile(" (?!(?:a|an|the|of|in|on|and|to) )\\p{L}");

    private Draw() {}

    /** Returns the middle of a canvas, so that a layout does not fall apart in a huge window. */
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
        canvas.write(1, 0, title.isEmpty() ? "" : " " + fit(title, canvas.width() - 4) + " ", Styles.BOLD);
        return below(canvas, 1);
    }

    static void centre(TextCanvas canvas, int y, String text, TextStyle style) {
        String shown = fit(text, canvas.width());
        canvas.write((canvas.width() - shown.length()) / 2, y, shown, style);
    }

    static void right(TextCanvas canvas, int y, String text, TextStyle style) {
        canvas.write(canvas.width() - text.length(), y, text, style);
    }

    /** Writes text that a click turns into a key, and returns the column after it. */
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
                    0, top + i, cut ? fit(lines.get(i) + " " + lines.get(i + 1), canvas.width()) : lines.get(i), style);
        }
        return top + lines.size();
    }

    /** Draws a bar that is empty only at 0 and full only at the top, and returns the column after it. */
    static int bar(TextCanvas canvas, int x, int y, int length, int value, int most, TextStyle style) {
        int filled = value >= most ? length : value <= 0 ? 0 : (int) Math.max(1, (long) value * length / most);
        return canvas.write(
                canvas.write(x, y, "█".repeat(filled), style), y, "░".repeat(length - filled), Styles.FAINT);
    }

    /**
     * Draws the end of a game's story, a paragraph for each move, with all but the last move's faint.
     *
     * @param sentence tells an event, or gives nothing for one that the board already shows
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

    static String fit(String text, int width) {
        return text.length() <= width ? text : text.substring(0, Math.max(0, width - 1)) + "…";
    }

    /** Turns an id such as {@code spike-trap} or {@code AT_WILL} into words. */
    static String words(String id) {
        return capital(id.toLowerCase(Locale.ROOT).replace('-', ' ').replace('_', ' '));
    }

    /** Turns an id into a title, such as {@code The Wrath of Ashardalon}. */
    static String title(String id) {
        return TITLE_WORD.matcher(words(id)).replaceAll(start -> start.group().toUpperCase(Locale.ROOT));
    }

    static String capital(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    static String signed(int number) {
        return (number > 0 ? "+" : "") + number;
    }

    /** Returns the index that a digit from 1 to 9 picks, or -1 for any other key. */
    static int digitIndex(String key) {
        return key.matches("[1-9]") ? key.charAt(0) - '1' : -1;
    }
}
