package io.dungeonsim.ashardalon;

import java.util.Locale;

/** A side of a tile. North is up on a map. */
public enum Direction {
    /** Towards smaller rows. */
    NORTH,
    /** Towards larger columns. */
    EAST,
    /** Towards larger rows. */
    SOUTH,
    /** Towards smaller columns. */
    WEST;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
