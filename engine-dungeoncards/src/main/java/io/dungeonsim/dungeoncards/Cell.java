package io.dungeonsim.dungeoncards;

import io.dungeonsim.input.Spelling;
import java.util.Objects;
import java.util.Optional;

/** A place on the 3x3 grid, in reading order. */
public enum Cell {
    /** Row 0, column 0. */
    TOP_LEFT,
    /** Row 0, column 1. */
    TOP,
    /** Row 0, column 2. */
    TOP_RIGHT,
    /** Row 1, column 0. */
    LEFT,
    /** Row 1, column 1, where the hero starts each floor. */
    CENTRE,
    /** Row 1, column 2. */
    RIGHT,
    /** Row 2, column 0. */
    BOTTOM_LEFT,
    /** Row 2, column 1. */
    BOTTOM,
    /** Row 2, column 2. */
    BOTTOM_RIGHT;

    private static final int SIDE = 3;

    /** Returns the cell in a row and a column, each from 0 to 2. */
    public static Cell at(int row, int column) {
        return values()[Objects.checkIndex(row, SIDE) * SIDE + Objects.checkIndex(column, SIDE)];
    }

    /** Returns the row, from 0 at the top. */
    @SuppressWarnings("EnumOrdinal")
    public int row() {
        return ordinal() / SIDE;
    }

    /** Returns the column, from 0 at the left. */
    @SuppressWarnings("EnumOrdinal")
    public int column() {
        return ordinal() % SIDE;
    }

    /** Returns the next cell in a direction, unless that is off the grid. */
    public Optional<Cell> neighbour(Direction direction) {
        int row = row() + direction.rows;
        int column = column() + direction.columns;
        return row < 0 || row >= SIDE || column < 0 || column >= SIDE ? Optional.empty() : Optional.of(at(row, column));
    }

    /** Returns the name used in moves, such as {@code top-left}. */
    @Override
    public String toString() {
        return Spelling.fold(name());
    }
}
