package io.dungeonsim.scoundrel;

/** The suit of a card, which decides what it does. */
public enum Suit {
    /** Monsters, written {@code C}. */
    CLUBS,
    /** Monsters, written {@code S}. */
    SPADES,
    /** Weapons, written {@code D}. */
    DIAMONDS,
    /** Potions, written {@code H}. */
    HEARTS;

    /** Returns the suit's symbol, for displays that can show it. */
    public String symbol() {
        return switch (this) {
            case CLUBS -> "\u2663";
            case SPADES -> "\u2660";
            case DIAMONDS -> "\u2666";
            case HEARTS -> "\u2665";
        };
    }
}
