package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.effect.Frame;

/** Where a card can be, as effects number it: one of the {@link Grid}'s cells, or one of these. */
final class Places {
    static final int NOWHERE = Frame.NOWHERE;
    /** The hero's weapon. */
    static final int HELD = Grid.CELLS;
    /** A card that the hero takes from a chest or an effect, and not from a cell. */
    static final int LOOT = HELD + 1;

    static final int COUNT = LOOT + 1;

    private Places() {}

    static boolean isCell(int place) {
        return place >= 0 && place < Grid.CELLS;
    }

    /** Returns the cell from which distances to a place are measured. What is not on the board is with the hero. */
    static int cellOf(Dungeon dungeon, int place) {
        return isCell(place) ? place : dungeon.hero;
    }
}
