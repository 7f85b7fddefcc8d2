package io.dungeonsim.input;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Compares names as people type them, and suggests the one that was meant. */
public final class Spelling {
    private static final int LONGEST_QUOTE = 100;
    private static final int MOST_LISTED = 12;

    private Spelling() {}

    /** Returns a name in its usual form: trimmed, in lower case, with {@code -} for {@code _}. */
    public static String fold(String name) {
        return tidy(name).toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns whether two names differ only in case, surrounding spaces, or {@code _} for {@code -}. */
    public static boolean same(String one, String other) {
        return fold(one).equals(fold(other));
    }

    /** Returns a text trimmed, with each run of white space, no-break spaces included, as one space. */
    public static String tidy(String text) {
        StringBuilder tidy = new StringBuilder(text.length());
        boolean gap = false;
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (Character.isWhitespace(letter) || Character.isSpaceChar(letter)) {
                gap = tidy.length() > 0;
            } else {
                tidy.append(gap ? " " : "").append(letter);
                gap = false;
            }
        }
        return tidy.toString();
    }

    /** Quotes a user's text for a one-line message, cut short and with control characters escaped. */
    public static String quote(String text) {
        return "'" + brief(text) + "'";
    }

    static String brief(String text) {
        boolean cut = text.codePointCount(0, text.length()) > LONGEST_QUOTE;
        return TerminalText.line(cut ? text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "..." : text);
    }

    /** Returns the known name that a typed one is most likely a misspelling of, if any is close. */
    public static Optional<String> nearest(String typed, Collection<String> known) {
        String folded = fold(typed);
        int best = Math.max(2, folded.length() / 3) + 1;
        Optional<String> nearest = Optional.empty();
        for (String name : known) {
            if (Math.abs(name.length() - folded.length()) < best) {
                int distance = distance(folded, fold(name));
                if (distance < best && distance < name.length()) {
                    best = distance;
                    nearest = Optional.of(name);
                }
            }
        }
        return nearest;
    }

    /** Returns a message such as {@code unknown game 'scoundrl'; did you mean 'scoundrel'?}. */
    public static String unknown(String what, String typed, Collection<String> known) {
        String refusal = "unknown " + what + " " + quote(typed);
        Optional<String> nearest = nearest(typed, known);
        if (nearest.isPresent()) {
            return refusal + "; did you mean '" + nearest.get() + "'?";
        }
        if (known.isEmpty()) {
            return refusal + "; there are none";
        }
        return refusal + "; choose from "
                + String.join(", ", known.stream().limit(MOST_LISTED).collect(toUnmodifiableList()))
                + (known.size() > MOST_LISTED ? " and " + (known.size() - MOST_LISTED) + " more" : "");
    }

    // Edit distance in which swapping two neighbours is one edit.
    private static int distance(String from, String to) {
        int[] older = new int[to.length() + 1];
        int[] previous = new int[to.length() + 1];
        for (int j = 0; j <= to.length(); j++) {
            previous[j] = j;
        }
        for (int i = 1; i <= from.length(); i++) {
            int[] row = new int[to.length() + 1];
            row[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int change = from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1;
                row[j] = Math.min(Math.min(row[j - 1], previous[j]) + 1, previous[j - 1] + change);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    row[j] = Math.min(row[j], older[j - 2] + 1);
                }
            }
            older = previous;
            previous = row;
        }
        return previous[to.length()];
    }
}
