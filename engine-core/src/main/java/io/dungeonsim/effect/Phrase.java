package io.dungeonsim.effect;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** A number, condition or selector that is being read word by word. Each sign and bracket is a word. */
public final class Phrase {
    private static final int MOST_WORDS = 100;
    private static final String SINGLE_SIGNS = "+*/%()";
    private static final String COMPARING_SIGNS = "<>=!";
    private static final String NEVER_IN_A_NAME = " +<>=";

    private final List<String> words = new ArrayList<>();
    private int next;

    private Phrase(String text, Predicate<String> oneWord) {
        int start = 0;
        while (start < text.length()) {
            int end = start;
            while (end < text.length() && NEVER_IN_A_NAME.indexOf(text.charAt(end)) < 0) {
                end++;
            }
            if (end == start || !oneWord.test(text.substring(start, end))) {
                end = endOfWord(text, start);
            }
            if (text.charAt(start) != ' ') {
                words.add(text.substring(start, end));
            }
            if (words.size() > MOST_WORDS) {
                throw new BadInputException("a phrase is limited to " + MOST_WORDS + " words");
            }
            start = end;
        }
        if (words.isEmpty()) {
            throw new BadInputException("a value is missing");
        }
    }

    /**
     * Returns what a reader makes of a value, which it must use up. A {@link BadInputException} from the reader gains
     * the value's file, line and key.
     */
    public static <T> T read(Node value, Function<Phrase, T> reader) {
        return read(value, word -> false, reader);
    }

    /** Reads as {@link #read(Node, Function)} does, but does not split a name that passes a test at the signs in it. */
    public static <T> T read(Node value, Predicate<String> oneWord, Function<Phrase, T> reader) {
        return value.as(text -> {
            Phrase phrase = new Phrase(Spelling.fold(text), oneWord);
            try {
                T result = reader.apply(phrase);
                if (phrase.next < phrase.words.size()) {
                    throw new BadInputException(Spelling.quote(phrase.peek()) + " does not belong here");
                }
                return result;
            } catch (BadInputException mistake) {
                throw phrase.advice().map(BadInputException::new).orElse(mistake);
            }
        });
    }

    /** Says how to write what a refused phrase has borrowed from another language. */
    private Optional<String> advice() {
        if (words.contains("and") || words.contains("&&")) {
            return Optional.of("there is no 'and'; list the parts, as in [hp < 5, hp > 1]");
        }
        if (words.contains("or") || words.contains("||")) {
            return Optional.of("there is no 'or'; list the parts under 'any', as in {any: [hp < 5, hp > 9]}");
        }
        return words.stream()
                .filter(word -> word.matches("[0-9]*d[0-9]+"))
                .findFirst()
                .map(dice -> "a number cannot be a roll such as " + Spelling.quote(dice) + "; use the verb 'chance'");
    }

    /** Returns whether a word is next that is neither a sign nor a bracket, and so belongs to the same term. */
    public boolean continuesTerm() {
        return next < words.size() && !peek().equals("-") && !isSign(peek().charAt(0));
    }

    /** Returns the next word without reading it, or the empty text at the end. */
    public String peek() {
        return next < words.size() ? words.get(next) : "";
    }

    /**
     * Reads the next word.
     *
     * @param wanted what to call it if it is missing, such as {@code a noun}
     */
    public String take(String wanted) {
        if (next == words.size()) {
            throw new BadInputException(wanted + " is missing after " + Spelling.quote(words.get(next - 1)));
        }
        return words.get(next++);
    }

    /** Reads a word if it is next, and returns whether it was. */
    public boolean accept(String word) {
        boolean found = next < words.size() && peek().equals(word);
        next += found ? 1 : 0;
        return found;
    }

    private static int endOfWord(String text, int start) {
        char first = text.charAt(start);
        int end = start + 1;
        // A hyphen inside a word is part of it, and one before a digit is part of a number.
        boolean minus = first == '-' && (end == text.length() || !Character.isDigit(text.charAt(end)));
        if (first == ' ' || minus || SINGLE_SIGNS.indexOf(first) >= 0) {
            return end;
        }
        boolean comparing = COMPARING_SIGNS.indexOf(first) >= 0;
        while (end < text.length()
                && (comparing
                        ? COMPARING_SIGNS.indexOf(text.charAt(end)) >= 0
                        : text.charAt(end) != ' ' && !isSign(text.charAt(end)))) {
            end++;
        }
        return end;
    }

    private static boolean isSign(char letter) {
        return SINGLE_SIGNS.indexOf(letter) >= 0 || COMPARING_SIGNS.indexOf(letter) >= 0;
    }
}
