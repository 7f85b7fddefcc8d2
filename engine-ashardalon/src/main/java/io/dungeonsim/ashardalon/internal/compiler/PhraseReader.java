package io.dungeonsim.ashardalon.internal.compiler;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Reads a phrase word by word. */
final class PhraseReader {
    private static final int MOST_WORDS = 100;

    private final List<String> words;
    private int next;

    PhraseReader(String phrase) {
        String spaced = Spelling.fold(phrase).replaceAll("[<>=]+|\\+", " $0 ").strip();
        words = Arrays.asList(spaced.split("\\s+", MOST_WORDS + 1));
        if (words.size() > MOST_WORDS) {
            throw new BadInputException("a phrase is limited to " + MOST_WORDS + " words");
        }
    }

    /** Returns what a reader makes of the phrase, which must use it all. */
    <T> T whole(Function<PhraseReader, T> reader) {
        T result = reader.apply(this);
        if (hasMore()) {
            throw new BadInputException(Spelling.quote(peek()) + " does not belong here");
        }
        return result;
    }

    boolean hasMore() {
        return next < words.size();
    }

    /** Returns the next word without reading it, or the empty text. */
    String peek() {
        return hasMore() ? words.get(next) : "";
    }

    String take(String wanted) {
        if (!hasMore()) {
            throw new BadInputException(wanted + " is missing after " + Spelling.quote(words.get(next - 1)));
        }
        return words.get(next++);
    }

    /** Reads a word if it is next. */
    boolean accept(String word) {
        boolean found = hasMore() && peek().equals(word);
        next += found ? 1 : 0;
        return found;
    }
}
