package io.dungeonsim.dungeoncards;

import io.dungeonsim.input.Spelling;

/** A move: a clash with the card next to the hero. */
public enum Direction implements DungeonCardsMove {
    /** Toward the top row. */
    UP(-1, 0),
    /** Toward the bottom row. */
    DOWN(1, 0),
    /** Toward the left column. */
    LEFT(0, -1),
    /** Toward the right column. */
    RIGHT(0, 1);

    final int rows;
    final int columns;

    Direction(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
    }

    /** Returns the move's text, such as {@code up}. */
    @Override
    public String toString() {
        return Spelling.fold(name());
    }
}
