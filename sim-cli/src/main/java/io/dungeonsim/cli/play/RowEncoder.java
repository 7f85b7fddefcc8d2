package io.dungeonsim.cli.play;

import io.dungeonsim.display.TextCanvas;
import io.dungeonsim.display.TextStyle;
import io.dungeonsim.display.TextStyle.Effect;
import io.dungeonsim.input.TerminalText;
import java.io.File;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jline.utils.WCWidth;

/** Encodes the rows of a canvas for a terminal: with or without colour, in Unicode or in ASCII. */
record RowEncoder(boolean colour, boolean unicode) {
    private static final int FULL_PALETTE = 256;
    private static final int BASIC_PALETTE = 8;
    private static final int BLACK = 0;
    private static final int WHITE = 7;
    private static final String SYMBOLS = "╭╮╯╰┌┐┘└├┤┬┴┼─│╔╗╝╚═║█▆▄▂▀▓▒░╳♠♣♦♥←→↑↓◀▶▲▼›·•…×≡✓–—‘’“”";
    private static final String ASCII_SYMBOLS = "+++++++++++++-|####=|##=_\"##.xSCDH<>^v<>^v>.*~x=x--''\"\"";

    /** Reads {@code NO_COLOR} and the locale. */
    static RowEncoder of(Map<String, String> environment, boolean ascii) {
        boolean utf8 = Stream.of("LC_ALL", "LC_CTYPE", "LANG")
                .map(name -> environment.getOrDefault(name, ""))
                .filter(locale -> !locale.isEmpty())
                .findFirst()
                .map(locale -> locale.toLowerCase(Locale.ROOT).replace("-", "").contains("utf8"))
                .orElse(File.separatorChar == '\\');
        return new RowEncoder(environment.getOrDefault("NO_COLOR", "").isEmpty(), utf8 && !ascii);
    }

    /** Returns the first columns of a row with their escape codes, for a terminal with some number of colours. */
    String row(TextCanvas canvas, int y, int columns, int colours) {
        // JLine's own styled strings would turn some box lines into ASCII and leave the others.
        StringBuilder row = new StringBuilder();
        String current = "";
        for (int x = 0; x < columns; x++) {
            String codes = codes(canvas.styleAt(x, y), colour ? colours : 0);
            if (!codes.equals(current)) {
                row.append("\033[0").append(codes).append('m');
                current = codes;
            }
            row.appendCodePoint(glyph(canvas.glyphAt(x, y)));
        }
        return row + (current.isEmpty() ? "" : "\033[0m");
    }

    private int glyph(int wanted) {
        if (TerminalText.isControl(wanted)) {
            return ' ';
        }
        // A wide or combining character would push the rest of its row out of line.
        if (wanted < 0x7F || (unicode && WCWidth.wcwidth(wanted) == 1)) {
            return wanted;
        }
        int known = SYMBOLS.indexOf(wanted);
        if (known >= 0) {
            return ASCII_SYMBOLS.charAt(known);
        }
        char base = Normalizer.normalize(Character.toString(wanted), Normalizer.Form.NFD)
                .charAt(0);
        return base < 0x7F ? base : '?';
    }

    private static String codes(TextStyle style, int colours) {
        return (style.has(Effect.BOLD) ? ";1" : "")
                + (style.has(Effect.FAINT) ? ";2" : "")
                + (style.has(Effect.REVERSE) ? ";7" : "")
                + colourCode(style.colour(), false, colours)
                + colourCode(style.background(), true, colours);
    }

    private static String colourCode(OptionalInt wanted, boolean background, int colours) {
        if (wanted.isEmpty() || colours < BASIC_PALETTE) {
            return "";
        }
        int number = wanted.getAsInt();
        return (background ? ";4" : ";3")
                + (number < BASIC_PALETTE || colours < FULL_PALETTE ? basic(number, background) : "8;5;" + number);
    }

    /** Picks one of eight colours by hue. The nearest by distance would put dark grey text on black. */
    private static int basic(int number, boolean background) {
        if (number < 16) {
            return number % BASIC_PALETTE;
        }
        if (number >= 232) {
            return background && number < 244 ? BLACK : WHITE;
        }
        int red = (number - 16) / 36;
        int green = (number - 16) / 6 % 6;
        int blue = (number - 16) % 6;
        int least = Math.min(red, Math.min(green, blue));
        if (red == green && green == blue) {
            return least < 2 ? BLACK : WHITE;
        }
        return (red > least ? 1 : 0)
                | (green > least ? 2 : 0)
                | (blue > least && (blue > green || red == least) ? 4 : 0);
    }
}
