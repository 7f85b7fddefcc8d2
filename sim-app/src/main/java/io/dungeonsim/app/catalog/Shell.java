package io.dungeonsim.app.catalog;

import io.dungeonsim.input.TerminalText;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes commands that can be pasted into the user's shell. Each is one line, with no control character. */
public final class Shell {
    private static final boolean WINDOWS = File.separatorChar == '\\';
    private static final Pattern BARE =
            Pattern.compile(WINDOWS ? "[\\w./\\\\:-][\\w@./\\\\:-]*" : "[\\w./:+-][\\w@%+=:,./-]*");

    private Shell() {}

    public static String command(List<String> words) {
        return words.stream().map(Shell::quote).collect(Collectors.joining(" "));
    }

    /** Returns a file's name as a word that the program cannot take for an option. It still needs {@link #quote}. */
    public static String path(Path file) {
        return path(file.toString());
    }

    static String path(String name) {
        return name.startsWith("-") || name.startsWith("@") ? "." + File.separator + name : name;
    }

    public static String quote(String word) {
        if (BARE.matcher(word).matches()) {
            return word;
        }
        if (WINDOWS) {
            return '"' + TerminalText.line(word).replace("\"", "\"\"") + '"';
        }
        if (TerminalText.line(word).equals(word)) {
            return "'" + word.replace("'", "'\\''") + "'";
        }
        // Every shell has printf, but drops line feeds from the end of its output. Only newer shells know $'...'.
        return word.endsWith("\n") ? "$'" + escaped(word) + "'" : "\"$(printf '" + escaped(word) + "')\"";
    }

    // Writes as octal bytes what is unsafe on a terminal, or means something to the shell or to printf.
    private static String escaped(String word) {
        StringBuilder text = new StringBuilder();
        word.codePoints().mapToObj(Character::toString).forEach(letter -> {
            boolean special = "'\\%!".contains(letter) || (text.isEmpty() && letter.equals("-"));
            if (special || !TerminalText.line(letter).equals(letter)) {
                for (byte part : letter.getBytes(StandardCharsets.UTF_8)) {
                    text.append("\\%03o".formatted(part & 0xff));
                }
            } else {
                text.append(letter);
            }
        });
        return text.toString();
    }
}
