package io.dungeonsim.ashardalon.internal.cards;

import java.util.List;

/** The numbers and names of the decks that every game has. Families of chamber tiles are numbered after them. */
public final class Decks {
    public static final int MONSTERS = 0;
    public static final int ENCOUNTERS = 1;
    public static final int TREASURES = 2;
    public static final int TILES = 3;
    public static final int CHAMBERS = 4;
    public static final int TREASURE_TOKENS = 5;
    public static final int DOORS = 6;

    public static final List<String> NAMES =
            List.of("monsters", "encounters", "treasures", "tiles", "chambers", "treasure-tokens", "doors");

    private Decks() {}
}
