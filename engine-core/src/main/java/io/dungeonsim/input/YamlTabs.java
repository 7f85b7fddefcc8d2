package io.dungeonsim.input;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.scanner.Scanner;
import org.snakeyaml.engine.v2.scanner.ScannerImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.tokens.Token;

/**
 * Corrects the YAML parser's handling of tabs. It refuses some that only separate tokens, and it accepts a tab that
 * indents a line after some spaces, which puts the line at another level than the one an editor shows.
 *
 * <p>Positions here count code points, as the scanner does.
 */
final class YamlTabs {
    private static final Pattern BLANK_LINE_WITH_TAB = Pattern.compile("(?md)^\t[ \t]*+$");

    private YamlTabs() {}

    /** Returns a text with spaces for the tabs between the tokens of a line. Tabs inside a value are kept. */
    static String separatorsToSpaces(String text) {
        int[] original =
                BLANK_LINE_WITH_TAB.matcher(text).replaceAll("").codePoints().toArray();
        int[] spaced = original.clone();
        boolean indentation = true;
        for (int i = 0; i < spaced.length; i++) {
            indentation = spaced[i] == '\n' || (indentation && isBlank(spaced[i]));
            if (spaced[i] == '\t' && !indentation) {
                spaced[i] = ' ';
            }
        }
        for (Token token : tokens(new String(spaced, 0, spaced.length))) {
            if (token.getTokenId() == Token.ID.Scalar) {
                int start = token.getStartMark().get().getIndex();
                int end = token.getEndMark().get().getIndex();
                if (start < end && (spaced[start] == '|' || spaced[start] == '>')) {
                    // A block's value starts on the line after its header.
                    while (start < end && spaced[start] != '\n') {
                        start++;
                    }
                }
                System.arraycopy(original, start, spaced, start, end - start);
            }
        }
        return new String(spaced, 0, spaced.length);
    }

    /** Returns the first line, from 1, that is indented with a tab outside brackets, where indentation has meaning. */
    static OptionalInt indentedLine(String text) {
        int[] letters = text.codePoints().toArray();
        int openBrackets = 0;
        for (Token token : tokens(text)) {
            Mark start = token.getStartMark().get();
            boolean hasText = start.getIndex() < token.getEndMark().get().getIndex();
            if (openBrackets == 0 && hasText && followsIndentingTab(letters, start.getIndex())) {
                return OptionalInt.of(start.getLine() + 1);
            }
            switch (token.getTokenId()) {
                case FlowMappingStart, FlowSequenceStart -> openBrackets++;
                case FlowMappingEnd, FlowSequenceEnd -> openBrackets--;
                default -> {}
            }
        }
        return OptionalInt.empty();
    }

    private static boolean followsIndentingTab(int[] letters, int position) {
        boolean tab = false;
        int from = position;
        for (; from > 0 && isBlank(letters[from - 1]); from--) {
            tab |= letters[from - 1] == '\t';
        }
        return tab && (from == 0 || letters[from - 1] == '\n');
    }

    private static boolean isBlank(int letter) {
        return letter == ' ' || letter == '\t';
    }

    // Stops at a mistake, which the parser then reports.
    private static List<Token> tokens(String text) {
        LoadSettings settings = LoadSettings.builder().build();
        Scanner scanner = new ScannerImpl(settings, new StreamReader(settings, text));
        List<Token> tokens = new ArrayList<>();
        try {
            scanner.forEachRemaining(tokens::add);
            return tokens;
        } catch (YamlEngineException invalid) {
            return tokens;
        }
    }
}
