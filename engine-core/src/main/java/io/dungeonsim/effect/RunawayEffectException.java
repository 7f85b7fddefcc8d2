package io.dungeonsim.effect;

import io.dungeonsim.input.BadInputException;

/**
 * Stops a game whose effects never end, or make a number grow without bound. The message names the card. The state can
 * be used again only after it is reset or copied over.
 */
public final class RunawayEffectException extends BadInputException {
    private static final long serialVersionUID = 1L;

    RunawayEffectException(String message) {
        super(message);
    }
}
