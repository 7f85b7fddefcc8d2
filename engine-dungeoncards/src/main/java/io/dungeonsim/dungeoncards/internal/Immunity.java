package io.dungeonsim.dungeoncards.internal;

/** What a monster can be immune to: the words of its key {@code immune}. */
public enum Immunity {
    ATTACK,
    POISON,
    /** The verbs {@code damage} and {@code slay}. */
    EFFECTS
}
