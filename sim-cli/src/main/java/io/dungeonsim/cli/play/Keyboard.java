package io.dungeonsim.cli.play;

import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.utils.NonBlockingReader;

/** Turns what a terminal sends into the key names that screens take. */
final class Keyboard {
    static final String END_OF_INPUT = "end-of-input";
    static final String INTERRUPT = "ctrl-c";
    static final String REDRAW = "ctrl-l";

    private static final int CTRL_C = 3;
    private static final int CTRL_D = 4;
    private static final int ESCAPE = 27;
    // Long enough for the rest of an arrow key over a slow link, and too short for a person to notice.
    private static final int SEQUENCE_MILLIS = 120;
    private static final int LONGEST_SEQUENCE = 64;
    private static final int MOUSE_OFFSET = 32;
    private static final Pattern MOUSE_PRESS = Pattern.compile("<(\\d{1,3});(\\d{1,5});(\\d{1,5})M");

    private final NonBlockingReader reader;
    private final BiFunction<Integer, Integer, Optional<String>> keyUnderMouse;

    Keyboard(NonBlockingReader reader, BiFunction<Integer, Integer, Optional<String>> keyUnderMouse) {
        this.reader = reader;
        this.keyUnderMouse = keyUnderMouse;
    }

    /** Returns the next key, or nothing if none came in time or it has no name. */
    Optional<String> read(int millis) throws IOException {
        int first = reader.read(millis);
        return Optional.of(
                        switch (first) {
                            case NonBlockingReader.READ_EXPIRED -> "";
                            case NonBlockingReader.EOF, CTRL_D -> END_OF_INPUT;
                            case CTRL_C -> INTERRUPT;
                            case '\f' -> REDRAW;
                            case '\r', '\n' -> "enter";
                            case '\t' -> "tab";
                            case ' ' -> "space";
                            case '\b', 127 -> "backspace";
                            case ESCAPE -> afterEscape();
                            default ->
                                first < ' ' ? "" : Character.toString(first).toLowerCase(Locale.ROOT);
                        })
                .filter(key -> !key.isEmpty());
    }

    boolean isInterruptNext() throws IOException {
        return reader.peek(1) == CTRL_C;
    }

    private String afterEscape() throws IOException {
        int second = reader.peek(SEQUENCE_MILLIS);
        if (second < 0 || second == ESCAPE) {
            return "escape";
        }
        reader.read();
        if (second != '[' && second != 'O') {
            return "";
        }
        StringBuilder sequence = new StringBuilder();
        int next;
        do {
            next = reader.read(SEQUENCE_MILLIS);
            if (next < 0) {
                return "";
            }
            sequence.append((char) next);
        } while ((next < '@' || next == '[') && sequence.length() < LONGEST_SEQUENCE);
        return named(sequence.toString(), second == '[');
    }

    private String named(String sequence, boolean bracketed) throws IOException {
        Matcher press = MOUSE_PRESS.matcher(sequence);
        if (press.matches()) {
            return mouse(
                    Integer.parseInt(press.group(1)),
                    Integer.parseInt(press.group(2)),
                    Integer.parseInt(press.group(3)));
        }
        return switch (sequence.replaceFirst("^1;\\d+", "")) {
            case "A" -> "up";
            case "B" -> "down";
            case "C" -> "right";
            case "D" -> "left";
            case "Z" -> "back-tab";
            case "H", "1~", "7~" -> "home";
            case "F", "4~", "8~" -> "end";
            case "5~" -> "page-up";
            case "6~" -> "page-down";
            case "P", "11~" -> "?";
            case "M" -> bracketed ? mouse(oldMouseByte(), oldMouseByte(), oldMouseByte()) : "enter";
            default -> "";
        };
    }

    private int oldMouseByte() throws IOException {
        return reader.read(SEQUENCE_MILLIS) - MOUSE_OFFSET;
    }

    private String mouse(int button, int column, int row) {
        return switch (button) {
            case 0 -> keyUnderMouse.apply(column - 1, row - 1).orElse("");
            case 64 -> "wheel-up";
            case 65 -> "wheel-down";
            default -> "";
        };
    }
}
