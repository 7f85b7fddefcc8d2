package io.dungeonsim.input;

/**
 * Makes users' text safe to print. A terminal obeys control characters, so each is replaced by a visible escape such as
 * <code>&#92;u001b</code>. So are the characters that override the direction of text, and the Unicode line and
 * paragraph separators. Escaping a text twice gives the same result as escaping it once.
 */
public final class TerminalText {
    private TerminalText() {}

    /** Returns a text as one line: line breaks and tabs are escaped too. */
    public static String line(String text) {
        return escape(text, false);
    }

    /** Returns a text with its line breaks ({@code \n}) and tabs kept. */
    public static String lines(String text) {
        return escape(text, true);
    }

    /** Returns whether {@link #line} escapes a character. */
    public static boolean isControl(int codePoint) {
        return Character.isISOControl(codePoint)
                || (codePoint >= 0x2028 && codePoint <= 0x202e)
                || (codePoint >= 0x2066 && codePoint <= 0x2069);
    }

    private static String escape(String text, boolean keepLayout) {
        StringBuilder safe = new StringBuilder();
        int copied = 0;
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (isControl(letter) && !(keepLayout && (letter == '\n' || letter == '\t'))) {
                safe.append(text, copied, i).append(unicodeEscape(letter));
                copied = i + 1;
            }
        }
        return copied == 0 ? text : safe.append(text, copied, text.length()).toString();
    }

    static String unicodeEscape(char letter) {
        return "\\u" + Integer.toHexString(0x10000 | letter).substring(1);
    }
}
