package io.dungeonsim.display;

import com.google.common.base.Splitter;
import io.dungeonsim.input.TerminalText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * A grid of styled characters that a {@link Screen} draws on. Column 0, row 0 is the top left, and whatever falls
 * outside is dropped. Draw with box lines, blocks, arrows and suits freely: the host turns them into ASCII if it must.
 */
public final class TextCanvas {
    private record Cell(int glyph, TextStyle style, String key) {}

    private final Cell[][] cells;
    private final int left;
    private final int top;
    private final int width;
    private final int height;

    /** Starts blank. */
    public TextCanvas(int width, int height) {
        this(new Cell[height][width], 0, 0, width, height);
        for (Cell[] row : cells) {
            Arrays.fill(row, new Cell(' ', TextStyle.PLAIN, ""));
        }
    }

    private TextCanvas(Cell[][] cells, int left, int top, int width, int height) {
        this.cells = cells;
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
    }

    /**
     * Breaks text into lines of at most a width, at spaces where it can. A continuation line keeps the indentation, and
     * lines up with the text after a bullet.
     */
    public static List<String> wrap(String text, int width) {
        int most = Math.max(1, width);
        List<String> lines = new ArrayList<>();
        for (String paragraph : Splitter.on('\n').split(text)) {
            String rest = paragraph.stripTrailing();
            int indent = Math.min(rest.length() - rest.stripLeading().length(), most / 2);
            rest = " ".repeat(indent) + rest.stripLeading();
            indent = rest.startsWith("• ", indent) ? Math.min(indent + 2, most / 2) : indent;
            while (rest.codePointCount(0, rest.length()) > most) {
                int limit = rest.offsetByCodePoints(0, most);
                int gap = rest.lastIndexOf(' ', limit);
                int end = gap > indent ? gap : limit;
                lines.add(rest.substring(0, end).stripTrailing());
                rest = " ".repeat(indent) + rest.substring(end).stripLeading();
            }
            lines.add(rest);
        }
        return List.copyOf(lines);
    }

    /** Returns the number of columns. */
    public int width() {
        return width;
    }

    /** Returns the number of rows. */
    public int height() {
        return height;
    }

    /** Returns the part of a rectangle that lies within this canvas, as a canvas that draws on this one. */
    public TextCanvas region(int x, int y, int columns, int rows) {
        int fromX = Math.max(0, x);
        int fromY = Math.max(0, y);
        return new TextCanvas(
                cells,
                left + fromX,
                top + fromY,
                Math.max(0, Math.min(width, x + columns) - fromX),
                Math.max(0, Math.min(height, y + rows) - fromY));
    }

    /**
     * Writes text along a row, and returns the column after it. Each {@linkplain TerminalText#isControl control
     * character} becomes a space, so users' text is safe to draw.
     */
    public int write(int x, int y, String text, TextStyle style) {
        int column = x;
        for (int glyph : text.codePoints().toArray()) {
            if (column >= 0 && column < width && y >= 0 && y < height) {
                cells[top + y][left + column] = new Cell(
                        TerminalText.isControl(glyph) ? ' ' : glyph,
                        style,
                        cell(column, y).key());
            }
            column++;
        }
        return column;
    }

    /** Makes a click anywhere on this canvas count as pressing a key, which can be any name that the screen knows. */
    public void onClick(String key) {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                Cell cell = cell(x, y);
                cells[top + y][left + x] = new Cell(cell.glyph(), cell.style(), key);
            }
        }
    }

    /** Returns the code point at a place within the canvas. */
    public int glyphAt(int x, int y) {
        return cell(x, y).glyph();
    }

    /** Returns the style at a place within the canvas. */
    public TextStyle styleAt(int x, int y) {
        return cell(x, y).style();
    }

    /** Returns the key that a click at a place within the canvas presses. */
    public Optional<String> keyAt(int x, int y) {
        return Optional.of(cell(x, y).key()).filter(key -> !key.isEmpty());
    }

    /** Returns the characters as lines of plain text. */
    @Override
    public String toString() {
        StringJoiner lines = new StringJoiner("\n");
        for (int y = 0; y < height; y++) {
            StringBuilder line = new StringBuilder();
            for (int x = 0; x < width; x++) {
                line.appendCodePoint(glyphAt(x, y));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines.toString();
    }

    private Cell cell(int x, int y) {
        return cells[top + Objects.checkIndex(y, height)][left + Objects.checkIndex(x, width)];
    }
}
