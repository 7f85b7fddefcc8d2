package io.dungeonsim.displays.screens;

import java.util.Locale;
import java.util.regex.Pattern;

/** Formats ids, counts and long text for a screen. */
final class Words {
    private static final Pattern TITLE_WORD = Pattern.compile(" (?!(?:a|an|the|of|in|on|and|to) )\\p{L}");

    private Words() {}

    /** Cuts text to a width, ending it with an ellipsis. */
    static String fit(String text, int width) {
        return text.length() <= width ? text : text.substring(0, Math.max(0, width - 1)) + "…";
    }

    /** Turns an id such as {@code spike-trap} or {@code AT_WILL} into words. */
    static String fromId(String id) {
        return capital(id.toLowerCase(Locale.ROOT).replace('-', ' ').replace('_', ' '));
    }

    /** Turns an id into a title, such as {@code The Wrath of Ashardalon}. */
    static String title(String id) {
        return TITLE_WORD.matcher(fromId(id)).replaceAll(start -> start.group().toUpperCase(Locale.ROOT));
    }

    static String capital(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    static String signed(int number) {
        return (number > 0 ? "+" : "") + number;
    }
}
