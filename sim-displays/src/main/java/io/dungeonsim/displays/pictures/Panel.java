package io.dungeonsim.displays.pictures;

import io.dungeonsim.display.Paint;
import io.dungeonsim.display.Picture;
import io.dungeonsim.display.Sketch;
import java.util.List;

/** A side panel that is filled from the top, a row at a time, and is as tall as its rows. */
final class Panel {
    static final int INNER = 276;

    private static final int PADDING = 12;
    private static final int WIDTH = INNER + 2 * PADDING;
    private static final double SIZE = 12;
    private static final int LINE = 16;
    private static final int CHIP = 21;

    private final Sketch rows = new Sketch();
    private int bottom = PADDING;

    /** A short label in a frame, which is struck through once spent. */
    record Chip(String text, String tip, int colour, boolean spent) {}

    Panel row(int height, Sketch row) {
        return row(height, row, "");
    }

    // The inner group is the same wherever the row lands, so a replay stores it once.
    Panel row(int height, Sketch row, String tip) {
        rows.place(PADDING, bottom, new Sketch().place(0, 0, row, tip));
        bottom += height;
        return this;
    }

    Panel paragraph(String text, int colour) {
        List<String> lines = Drawing.wrap(text, SIZE, INNER);
        Sketch paragraph = new Sketch();
        for (int i = 0; i < lines.size(); i++) {
            paragraph.text(0, 12 + i * LINE, lines.get(i), Drawing.left(SIZE, colour));
        }
        return row(lines.size() * LINE + 3, paragraph);
    }

    /** Adds chips after a label, in as many lines as they need; nothing if there are none. */
    Panel chips(String label, List<Chip> chips) {
        if (chips.isEmpty()) {
            return this;
        }
        double indent = 50;
        Sketch flow = new Sketch().text(0, 13, label, Drawing.left(11, Drawing.SOFT));
        double x = indent;
        int y = 0;
        for (Chip chip : chips) {
            String text = Drawing.fit(chip.text(), 10.5, INNER - indent - 8);
            double width = Drawing.width(text, 10.5) + 6;
            if (x > indent && x + width > INNER) {
                x = indent;
                y += CHIP;
            }
            flow.place(x, y, new Sketch().place(0, 0, chip(chip, text, width), chip.tip()));
            x += width + 3;
        }
        return row(y + CHIP, flow);
    }

    Picture toPicture(String description, boolean highlighted) {
        int height = bottom + PADDING - 3;
        Paint paint =
                Paint.fill(Drawing.PANEL).withLine(highlighted ? Drawing.GOLD : Drawing.RULE, highlighted ? 2 : 1);
        return new Sketch()
                .box(1, 1, WIDTH - 2, height - 2, 9, paint)
                .place(0, 0, rows)
                .toPicture(description, WIDTH, height);
    }

    private static Sketch chip(Chip chip, String text, double width) {
        Paint frame = chip.spent() ? Paint.line(Drawing.RULE, 1).withDashes() : Paint.fill(chip.colour());
        Sketch drawn = new Sketch()
                .box(0, 0, width, 18, 4, frame)
                .text(width / 2, 12.7, text, Drawing.centred(10.5, chip.spent() ? Drawing.SOFT : Drawing.WHITE));
        return chip.spent() ? drawn.line(Paint.line(Drawing.SOFT, 0.8), 3, 9.5, width - 3, 9.5) : drawn;
    }
}
