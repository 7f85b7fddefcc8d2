package io.dungeonsim.cli.play;

import io.dungeonsim.display.TextCanvas;
import io.dungeonsim.display.TextStyle;
import io.dungeonsim.display.TextStyle.Effect;
import java.util.List;

/** A page of text that scrolls: the help, the log, or whatever a screen shows. */
final class TextPage {
    private static final int WIDEST = 100;
    private static final int WHEEL_LINES = 3;

    private final String title;
    private final String text;
    private int top;
    private int rows = 1;

    TextPage(String title, String text) {
        this.title = title;
        this.text = text;
    }

    /** Scrolls, and returns whether the key was one that scrolls. */
    boolean press(String key) {
        switch (key) {
            case "up" -> top--;
            case "down" -> top++;
            case "wheel-up" -> top -= WHEEL_LINES;
            case "wheel-down" -> top += WHEEL_LINES;
            case "page-up" -> top -= rows;
            case "page-down", "space" -> top += rows;
            case "home" -> top = 0;
            case "end" -> top = Integer.MAX_VALUE / 2;
            default -> {
                return false;
            }
        }
        return true;
    }

    void draw(TextCanvas whole) {
        int width = Math.min(whole.width() - 2, WIDEST);
        TextCanvas canvas = whole.region((whole.width() - width) / 2, 0, width, whole.height());
        TextStyle faint = TextStyle.PLAIN.with(Effect.FAINT);
        TextStyle bold = TextStyle.PLAIN.with(Effect.BOLD);
        List<String> lines = TextCanvas.wrap(text, width);
        rows = canvas.height() - 2;
        top = Math.max(0, Math.min(top, lines.size() - rows));
        canvas.write(0, 0, "─".repeat(width), faint);
        canvas.write(1, 0, " " + title + " ", bold);
        for (int y = 0; y < rows && top + y < lines.size(); y++) {
            int i = top + y;
            boolean heading = !lines.get(i).startsWith(" ")
                    && i + 1 < lines.size()
                    && lines.get(i + 1).startsWith(" ");
            canvas.write(0, y + 1, lines.get(i), heading ? bold : TextStyle.PLAIN);
        }
        int last = canvas.height() - 1;
        String more = (top > 0 ? " ▲ more" : "") + (top + rows < lines.size() ? " ▼ more" : "");
        canvas.write(0, last, "─".repeat(width), faint);
        int x = canvas.write(1, last, more.isEmpty() ? "" : more + ": ↑↓ PgUp PgDn scroll.", bold);
        canvas.write(x, last, " Esc goes back. ", bold);
        whole.onClick("escape");
    }
}
