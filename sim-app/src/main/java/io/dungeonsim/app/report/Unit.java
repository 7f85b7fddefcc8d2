package io.dungeonsim.app.report;

import io.dungeonsim.lab.Measure;

/** What a figure measures, which decides how it is written. */
public enum Unit {
    /** A whole number; no tick of an axis falls between two. */
    WHOLE,
    NUMBER,
    /** A difference of numbers, written with its sign. */
    CHANGE,
    /** A share of 1, written as a percentage. */
    SHARE,
    /** A difference of shares, written as signed percentage points. */
    POINTS;

    public static Unit of(Measure measure) {
        return measure.isWinRate() ? SHARE : NUMBER;
    }

    public boolean isSigned() {
        return this == CHANGE || this == POINTS;
    }

    public boolean isPercent() {
        return this == SHARE || this == POINTS;
    }
}
