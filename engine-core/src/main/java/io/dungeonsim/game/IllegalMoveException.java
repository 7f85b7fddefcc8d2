package io.dungeonsim.game;

import io.dungeonsim.input.BadInputException;

/** A move that is not legal now. The match is unchanged. */
public final class IllegalMoveException extends BadInputException {
    private static final long serialVersionUID = 1L;

    /** Takes a message that names the move and says why it is illegal. */
    public IllegalMoveException(String message) {
        super(message);
    }
}
