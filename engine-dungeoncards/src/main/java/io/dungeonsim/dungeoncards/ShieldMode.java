package io.dungeonsim.dungeoncards;

/** What a shield does: the rule {@code shield.mode}. */
public enum ShieldMode {
    /** It heals, as a potion does. */
    HEAL,
    /** It adds to the hero's armor, which absorbs damage before HP does. */
    ARMOR
}
