package io.dungeonsim.ashardalon;

/** A group of face-up cards that the view lists. */
public enum Pile {
    /** A hero's powers. */
    POWERS,
    /** A hero's items. */
    ITEMS,
    /** A hero's curses. */
    CURSES,
    /** The monster, trap and hazard cards that a hero's player controls. */
    CONTROLLED,
    /** The party's experience pile. */
    EXPERIENCE,
    /** The environment in play. */
    ENVIRONMENT,
    /** The party's chamber cards and boons. */
    PARTY,
    /** The cards being resolved, given out or offered in the shop. */
    DRAWN
}
