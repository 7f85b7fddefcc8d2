package io.dungeonsim.scoundrel;

/** Where a card can lie. */
public enum Zone {
    /** Outside the game: a card that is newly made, or discarded. */
    OUTSIDE,
    /** Among the cards never yet dealt. */
    DECK,
    /** At the bottom of the deck, like a fled room of one card. */
    UNDER_DECK,
    /** In the room. */
    ROOM,
    /** Being played. It is discarded when the move's effects are done, unless it has gone elsewhere. */
    IN_PLAY,
    /** Held as the weapon. */
    WEAPON,
    /** Kept for later. */
    PACK,
    /** Among the defeated monsters. */
    DEFEATED
}
