package io.dungeonsim.ashardalon;

/** Where play stands. */
public enum Phase {
    /** The dungeon is being set up. */
    SETUP,
    /** The active hero moves and attacks. */
    HERO,
    /** The active hero may uncover a tile. */
    EXPLORATION,
    /** Villains, monsters, traps and encounters act. */
    VILLAIN,
    /** The party spends gold between two dungeons of a campaign. */
    SHOP,
    /** The game has ended. */
    OVER
}
