package io.dungeonsim.ashardalon.internal.effects;

/** The kinds of square that a figure or a token is put on. Those on a tile fall back on any free square of it. */
public enum Landing {
    /** The scorch mark for a monster or a token, and any square for a hero. */
    SCORCH,
    SQUARE,
    CENTRE,
    /** Along an unexplored edge. */
    EDGE,
    DESK,
    BESIDE,
    /** The square that a figure stands on or last stood on. */
    SPOT,
    /** The nearest square that is adjacent to none of the figures. */
    CLEAR;

    public boolean isByFigures() {
        return compareTo(BESIDE) >= 0;
    }
}
