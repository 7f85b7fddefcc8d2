package io.dungeonsim.ashardalon;

/** What is printed on a square. A figure can stand on all but a wall, unless a closed door shuts the square off. */
public enum Terrain {
    /** Solid rock. */
    WALL,
    /** Plain floor. */
    FLOOR,
    /** Where a new tile's monster appears. */
    SCORCH_MARK,
    /** Where a door goes, in an adventure with doors. */
    DOOR_SYMBOL,
    /** Stairs, by which heroes can leave. */
    STAIRS,
    /** A ladder, by which heroes can leave. */
    LADDER,
    /** A desk. */
    DESK
}
