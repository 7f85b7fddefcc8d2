package io.dungeonsim.dungeoncards;

/**
 * A card as the player sees it: an immutable value. A mimic in disguise is a gold card in every respect. Only the
 * engine implements this.
 */
public interface Card {
    /** Returns its id in the card table, such as {@code goblin}, or {@code exit}. */
    String id();

    /** Returns how it behaves. */
    CardKind kind();

    /** Returns the number on it, such as a monster's remaining HP. */
    int value();

    /** Returns the second number of a mimic, dragon, poison or curse, as {@link CardKind} explains. */
    int power();

    /** Returns how many more turns poison will harm this monster, or 0. */
    int poisonTurns();

    /** Returns the HP that poison takes from this monster each turn, or 0. */
    int poisonDamage();

    /** Returns the name that the rules give it, or else its id. */
    default String name() {
        return id();
    }

    /** Returns what the rules have written on it. It is empty for a card that does only what its kind does. */
    default String text() {
        return "";
    }

    /** Returns the clashes that a weapon still lasts, or a number that the card's effects count with, or 0. */
    default int charges() {
        return 0;
    }
}
