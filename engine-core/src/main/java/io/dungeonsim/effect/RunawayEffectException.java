package io.dungeonsim.effect;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * Stops a game whose effects never end, or make a number grow without bound. The message names the card. The state can
 * be used again only after it is reset or copied over.
 */
public final class RunawayEffectException extends BadInputException {
    private static final long serialVersionUID = 1L;

    private RunawayEffectException(@Nullable Script card, String problem) {
        super("the effects of " + (card == null ? "these rules" : Spelling.quote(card.id())) + " " + problem);
    }

    /** Returns the error for a loop, with the card to blame if one is known. A game throws it for loops of its own. */
    public static RunawayEffectException neverEnding(@Nullable Script card) {
        return new RunawayEffectException(card, "never end");
    }

    /** Returns the error for a number that has passed its bound. A game throws it for piles of its own. */
    public static RunawayEffectException unbounded(@Nullable Script card, String number, int bound) {
        return new RunawayEffectException(
                card, "grow without bound: " + Spelling.quote(number) + " is beyond " + bound);
    }
}
