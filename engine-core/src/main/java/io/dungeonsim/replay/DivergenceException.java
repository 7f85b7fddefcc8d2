package io.dungeonsim.replay;

import io.dungeonsim.input.BadInputException;

/** A replay with checksums no longer plays as it was recorded. */
public final class DivergenceException extends BadInputException {
    private static final long serialVersionUID = 1L;

    /** The first move that diverges, from 1. */
    private final int moveNumber;

    DivergenceException(String place, int moveNumber, String move, String expected, String found) {
        super(place + "diverges at move " + moveNumber + ", " + move + ": expected " + expected + ", found " + found);
        this.moveNumber = moveNumber;
    }

    /** Returns the first move that diverges, counted from 1. */
    public int moveNumber() {
        return moveNumber;
    }
}
