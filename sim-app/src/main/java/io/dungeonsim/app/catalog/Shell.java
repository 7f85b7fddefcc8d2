package io.dungeonsim.app.catalog;

import java.io.File;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Writes commands that can be pasted into the user's shell. */
public final class Shell {
    private static final boolean WINDOWS = File.separatorChar == '\\';
    private static final Pattern BARE =
            Pattern.compile(WINDOWS ? "[\\w./\\\\:-][\\w@./\\\\:-]*" : "[\\w./:+-][\\w@%+=:,./-]*");

    private Shell() {}

    public static String command(List<String> words) {
        StringJoiner command = new StringJoiner(" ");
        for (String word : words) {
            command.add(quote(word));
        }
        return command.toString();
    }

    public static String quote(String word) {
        if (BARE.matcher(word).matches()) {
            return word;
        }
        return WINDOWS ? '"' + word.replace("\"", "\"\"") + '"' : "'" + word.replace("'", "'\\''") + "'";
    }
}
