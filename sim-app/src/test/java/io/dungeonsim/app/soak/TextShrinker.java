package io.dungeonsim.app.soak;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Cuts parts out of a text for as long as it still fails. */
final class TextShrinker {
    private static final int MOST_TRIES = 4000;
    private static final String LINES = "(?<=\n)";
    private static final String TOKENS = "(?<=[\\s,\\[\\]{}()])|(?=[\\[\\]{}()])";
    private static final int EVERY_PLACE_UP_TO = 12;

    private final Predicate<String> fails;
    private int tries;

    private TextShrinker(Predicate<String> fails) {
        this.fails = fails;
    }

    static String shrink(String text, Predicate<String> fails) {
        TextShrinker shrinker = new TextShrinker(fails);
        return shrinker.cut(shrinker.cut(text, LINES), TOKENS);
    }

    private String cut(String text, String separator) {
        List<String> parts = List.of(text.split(separator));
        for (int size = parts.size() / 2; size > 0; size = size > EVERY_PLACE_UP_TO ? size / 2 : size - 1) {
            for (int at = 0; at + size <= parts.size() && tries < MOST_TRIES; tries++) {
                List<String> fewer = new ArrayList<>(parts);
                fewer.subList(at, at + size).clear();
                if (fails.test(String.join("", fewer))) {
                    parts = fewer;
                } else {
                    at += size > EVERY_PLACE_UP_TO ? size : 1;
                }
            }
        }
        return String.join("", parts);
    }
}
