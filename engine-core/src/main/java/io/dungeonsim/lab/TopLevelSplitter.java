package io.dungeonsim.lab;

import com.google.common.base.CharMatcher;
import io.dungeonsim.input.BadInputException;
import java.util.ArrayList;
import java.util.List;

/** Splits typed text at separators that stand outside brackets, braces and double quotes. */
final class TopLevelSplitter {
    private TopLevelSplitter() {}

    static List<String> split(String text, CharMatcher separator) {
        List<String> pieces = new ArrayList<>();
        int depth = 0;
        boolean quoted = false;
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"') {
                quoted = !quoted;
            } else if (quoted) {
                i += c == '\\' ? 1 : 0;
            } else if (c == '[' || c == '{') {
                depth++;
            } else if (c == ']' || c == '}') {
                depth--;
            } else if (depth == 0 && separator.matches(c)) {
                pieces.add(text.substring(start, i).strip());
                start = i + 1;
            }
        }
        if (depth != 0 || quoted) {
            throw new BadInputException("its brackets or quotes do not match");
        }
        pieces.add(text.substring(start).strip());
        return pieces;
    }
}
