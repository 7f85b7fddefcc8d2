package io.dungeonsim.display;

import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** How a shape is filled and outlined. It is immutable. A colour is written {@code 0xRRGGBB}. */
public final class Paint {
    private final OptionalInt fillColour;
    private final int lineColour;
    private final double lineWidth;
    private final boolean dashed;
    private final double opacity;

    private Paint(OptionalInt fillColour, int lineColour, double lineWidth, boolean dashed, double opacity) {
        this.fillColour = fillColour;
        this.lineColour = lineColour;
        this.lineWidth = lineWidth;
        this.dashed = dashed;
        this.opacity = opacity;
    }

    /** Returns a fill with no outline. */
    public static Paint fill(int colour) {
        return new Paint(OptionalInt.of(checked(colour)), 0, 0, false, 1);
    }

    /** Returns an outline with no fill. */
    public static Paint line(int colour, double width) {
        return new Paint(OptionalInt.empty(), checked(colour), width, false, 1);
    }

    /** Returns this paint with an outline. */
    public Paint withLine(int colour, double width) {
        return new Paint(fillColour, checked(colour), width, dashed, opacity);
    }

    /** Returns this paint with its outline dashed. */
    public Paint withDashes() {
        return new Paint(fillColour, lineColour, lineWidth, true, opacity);
    }

    /** Returns this paint with an opacity, from 0 for unseen to 1 for solid. */
    public Paint withOpacity(double share) {
        return new Paint(fillColour, lineColour, lineWidth, dashed, share);
    }

    /** Returns the colour of the fill, if there is one. */
    public OptionalInt fillColour() {
        return fillColour;
    }

    /** Returns the colour of the outline. */
    public int lineColour() {
        return lineColour;
    }

    /** Returns the width of the outline, or 0 if there is none. */
    public double lineWidth() {
        return lineWidth;
    }

    /** Returns whether the outline is dashed. */
    public boolean isDashed() {
        return dashed;
    }

    /** Returns the opacity. */
    public double opacity() {
        return opacity;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Paint paint
                && fillColour.equals(paint.fillColour)
                && lineColour == paint.lineColour
                && Double.compare(lineWidth, paint.lineWidth) == 0
                && dashed == paint.dashed
                && Double.compare(opacity, paint.opacity) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(fillColour, lineColour, lineWidth, dashed, opacity);
    }

    static int checked(int colour) {
        if (colour >>> 24 != 0) {
            throw new IllegalArgumentException("0x" + Integer.toHexString(colour) + " is not a colour 0xRRGGBB");
        }
        return colour;
    }
}
