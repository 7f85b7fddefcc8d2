package io.dungeonsim.display;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The style of a picture's text: its size, colour, weight and anchor, in a sans-serif face. It is immutable. */
public final class Lettering {
    private final double size;
    private final int colour;
    private final boolean bold;
    private final Anchor anchor;

    /** Which point of a line of text is placed at its coordinates. */
    public enum Anchor {
        /** Its left end. */
        START,
        /** Its middle. */
        MIDDLE,
        /** Its right end. */
        END
    }

    private Lettering(double size, int colour, boolean bold, Anchor anchor) {
        this.size = size;
        this.colour = Paint.checked(colour);
        this.bold = bold;
        this.anchor = anchor;
    }

    /** Returns plain lettering of a size and a colour {@code 0xRRGGBB}, anchored at its start. */
    public static Lettering of(double size, int colour) {
        return new Lettering(size, colour, false, Anchor.START);
    }

    /** Returns this lettering in bold. */
    public Lettering withBold() {
        return new Lettering(size, colour, true, anchor);
    }

    /** Returns this lettering with another anchor. */
    public Lettering withAnchor(Anchor point) {
        return new Lettering(size, colour, bold, point);
    }

    /** Returns the font size. */
    public double size() {
        return size;
    }

    /** Returns the colour. */
    public int colour() {
        return colour;
    }

    /** Returns whether it is bold. */
    public boolean isBold() {
        return bold;
    }

    /** Returns the anchor. */
    public Anchor anchor() {
        return anchor;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Lettering lettering
                && Double.compare(size, lettering.size) == 0
                && colour == lettering.colour
                && bold == lettering.bold
                && anchor == lettering.anchor;
    }

    @Override
    public int hashCode() {
        return Objects.hash(size, colour, bold, anchor);
    }
}
