package io.dungeonsim.displays.pictures;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.dungeonsim.display.Lettering;
import io.dungeonsim.display.Paint;
import io.dungeonsim.display.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The colours, lettering, bars and text fitting that the games' pictures share. */
final class Drawing {
    static final int WHITE = 0xffffff;
    static final int TEXT = 0xeceef2;
    static final int SOFT = 0xa6adbb;
    static final int DARK = 0x14171e;
    static final int PANEL = 0x20252f;
    static final int RULE = 0x3b4251;
    static final int GOLD = 0xf5c451;
    static final int GREEN = 0x4fbf7f;
    static final int RED = 0xf0685f;

    private Drawing() {}

    static Lettering left(double size, int colour) {
        return Lettering.of(size, colour);
    }

    static Lettering centred(double size, int colour) {
        return Lettering.of(size, colour).withAnchor(Lettering.Anchor.MIDDLE);
    }

    static Lettering right(double size, int colour) {
        return Lettering.of(size, colour).withAnchor(Lettering.Anchor.END);
    }

    /** Draws a bar that is filled to {@code value} out of {@code most}. */
    static Sketch bar(double width, double height, int value, int most, int colour) {
        Sketch bar = new Sketch().box(0, 0, width, height, height / 2, Paint.fill(RULE));
        if (value > 0 && most > 0) {
            double filled = Math.max(height, width * Math.min(value, most) / most);
            bar.box(0, 0, filled, height, height / 2, Paint.fill(colour));
        }
        return bar;
    }

    /** Draws a bar of hit points, which turns from green to red as they run out. */
    static Sketch health(double width, double height, int hp, int most) {
        return bar(width, height, hp, most, hp * 2L > most ? GREEN : hp * 4L > most ? GOLD : RED);
    }

    /** Returns the corners of a star, or of a regular polygon where the two radii suit, with a point at the top. */
    static double[] star(double x, double y, int points, double outer, double inner) {
        double[] corners = new double[points * 4];
        for (int i = 0; i < points * 2; i++) {
            double radius = i % 2 == 0 ? outer : inner;
            corners[2 * i] = x + radius * StrictMath.sin(Math.PI * i / points);
            corners[2 * i + 1] = y - radius * StrictMath.cos(Math.PI * i / points);
        }
        return corners;
    }

    /** Estimates the width of text, a little generously, since the reader's font is not known. */
    static double width(String text, double size) {
        return size
                * text.codePoints()
                        .mapToDouble(letter -> " .,:;'!|()ijlft".indexOf(letter) >= 0
                                ? 0.31
                                : letter > 0x2000 || "MWmw".indexOf(letter) >= 0
                                        ? 0.95
                                        : Character.isUpperCase(letter) ? 0.72 : 0.57)
                        .sum();
    }

    /** Shortens text with an ellipsis until it fits a width. */
    static String fit(String text, double size, double room) {
        if (width(text, size) <= room) {
            return text;
        }
        int end = 0;
        while (width(text.substring(0, text.offsetByCodePoints(end, 1)) + "…", size) <= room) {
            end = text.offsetByCodePoints(end, 1);
        }
        return text.substring(0, end).stripTrailing() + "…";
    }

    /** Breaks text between words into lines that fit a width. */
    static List<String> wrap(String text, double size, double room) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word :
                Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().split(text)) {
            if (line.isEmpty()) {
                line = word;
            } else if (width(line + " " + word, size) <= room) {
                line += " " + word;
            } else {
                lines.add(fit(line, size, room));
                line = word;
            }
        }
        lines.add(fit(line, size, room));
        return lines;
    }

    /** Writes a constant such as {@code AT_WILL} as words. */
    static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    static String capitalised(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }
}
