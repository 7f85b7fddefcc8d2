package io.dungeonsim.dungeoncards;

import io.dungeonsim.input.Spelling;

/** How a card behaves, and what its {@linkplain Card#value() value} and {@linkplain Card#power() power} mean. */
public enum CardKind {
    /** Its value is its HP. If it survives the hero's attack, it deals the HP that it has left. */
    MONSTER,
    /** An undead monster, which poison cannot harm. */
    SKELETON,
    /** A monster that only fireballs and poison harm. It deals its HP and changes places with the hero. */
    GHOST,
    /** A monster that looks like gold until the hero clashes with it, when it first bites for its power. */
    MIMIC,
    /** A monster that also deals its power whenever the hero ends a turn beside it. */
    DRAGON,
    /** Adds its value to the attack in the next clash with a monster, and replaces the held weapon. */
    WEAPON,
    /** Heals its value, or adds it to the hero's armor, as {@link DungeonCardsRules.ShieldMode} says. */
    SHIELD,
    /** Heals its value. */
    POTION,
    /** Adds its value to the score. */
    GOLD,
    /** Deals its value to each monster beside it. */
    FIREBALL,
    /** Makes the hero's next move a {@link DungeonCardsMove.Swap}. */
    TELEPORT,
    /** Deals its value to each monster now on the board, each turn, for as many turns as its power. */
    POISON,
    /** Holds a weapon, gold or a spike trap, whose value it raises by its own. */
    CHEST,
    /** Deals its value. */
    SPIKE_TRAP,
    /** Lowers the attack by its value, for as many turns as its power. */
    CURSE,
    /** Kills a hero whose HP is below its value. */
    PIT,
    /** Leads to the next floor. It is not part of the card table. */
    EXIT,
    /** Does what its {@code effect} in the rules says, as the hero steps on it. */
    SPECIAL;

    /** Returns whether a card of this kind has HP and is fought. */
    public boolean isMonster() {
        return switch (this) {
            case MONSTER, SKELETON, GHOST, MIMIC, DRAGON -> true;
            default -> false;
        };
    }

    /** Returns the name used in rules, such as {@code spike-trap}. */
    @Override
    public String toString() {
        return Spelling.fold(name());
    }
}
