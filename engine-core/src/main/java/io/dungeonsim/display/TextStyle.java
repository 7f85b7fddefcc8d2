package io.dungeonsim.display;

import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * How a character looks in a terminal: an immutable value. Colours are numbers in the usual palette of 256, where 0 to
 * 15 follow the user's theme. A user may turn colour off, so never say anything by colour alone.
 */
public final class TextStyle {
    private static final int OWN = -1;
    private static final int COLOURS = 256;

    /** The terminal's own colours, with no effect. */
    public static final TextStyle PLAIN = new TextStyle(OWN, OWN, 0);

    /** A text effect. Effects still show when colour is off. */
    public enum Effect {
        /** Heavier or brighter. */
        BOLD,
        /** Fainter. */
        FAINT,
        /** With the colour and the background swapped. */
        REVERSE
    }

    private final int colour;
    private final int background;
    private final int effects;

    private TextStyle(int colour, int background, int effects) {
        this.colour = colour;
        this.background = background;
        this.effects = effects;
    }

    /** Returns this style in a colour from 0 to 255. */
    public TextStyle withColour(int number) {
        return new TextStyle(Objects.checkIndex(number, COLOURS), background, effects);
    }

    /** Returns this style on a background from 0 to 255. */
    public TextStyle withBackground(int number) {
        return new TextStyle(colour, Objects.checkIndex(number, COLOURS), effects);
    }

    /** Returns this style with one more effect. */
    public TextStyle with(Effect effect) {
        return new TextStyle(colour, background, effects | 1 << effect.ordinal());
    }

    /** Returns the colour, unless it is the terminal's own. */
    public OptionalInt colour() {
        return colour == OWN ? OptionalInt.empty() : OptionalInt.of(colour);
    }

    /** Returns the background, unless it is the terminal's own. */
    public OptionalInt background() {
        return background == OWN ? OptionalInt.empty() : OptionalInt.of(background);
    }

    /** Returns whether it has an effect. */
    public boolean has(Effect effect) {
        return (effects & 1 << effect.ordinal()) != 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TextStyle style
                && colour == style.colour
                && background == style.background
                && effects == style.effects;
    }

    @Override
    public int hashCode() {
        return Objects.hash(colour, background, effects);
    }
}
