package io.dungeonsim.displays.screens;

import io.dungeonsim.display.TextStyle;
import io.dungeonsim.display.TextStyle.Effect;

/** The text styles that the screens share. Most colours follow the user's theme, so they suit light and dark ones. */
final class Styles {
    static final TextStyle PLAIN = TextStyle.PLAIN;
    static final TextStyle BOLD = PLAIN.with(Effect.BOLD);
    static final TextStyle FAINT = PLAIN.with(Effect.FAINT);
    static final TextStyle RED = PLAIN.withColour(1);
    static final TextStyle GREEN = PLAIN.withColour(2);
    static final TextStyle YELLOW = PLAIN.withColour(3);
    static final TextStyle BLUE = PLAIN.withColour(33);
    static final TextStyle MAGENTA = PLAIN.withColour(5);
    static final TextStyle CYAN = PLAIN.withColour(6);
    static final TextStyle ORANGE = PLAIN.withColour(208);
    static final TextStyle GREY = PLAIN.withColour(246);

    private Styles() {}

    static TextStyle bold(TextStyle style) {
        return style.with(Effect.BOLD);
    }

    static TextStyle reverse(TextStyle style) {
        return style.with(Effect.REVERSE);
    }

    static TextStyle health(int hp, int maxHp) {
        if (hp * 4 <= maxHp) {
            return RED;
        }
        return hp * 2 <= maxHp ? YELLOW : GREEN;
    }

    /** Returns the style of the banner at the end of a game. */
    static TextStyle result(boolean won) {
        return reverse(bold(won ? GREEN : RED));
    }

    /** Returns the style of a change in hit points. */
    static TextStyle change(int hp) {
        if (hp == 0) {
            return PLAIN;
        }
        return hp < 0 ? RED : GREEN;
    }
}
