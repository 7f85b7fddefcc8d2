package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.internal.cards.Card;
import org.jspecify.annotations.Nullable;

/**
 * A trigger written on a card, for one copy of that card.
 *
 * @param about the figures that the trigger must be about; null for any
 * @param optional whether it is a reaction, which its holder may decline and cannot use while down
 */
public record Listener(
        int piece, @Nullable FigureTest about, Quantity condition, boolean optional, Card.After after, Effect effect) {
    /** Returns whether it is silent while its card is flipped. */
    public boolean needsFaceUp() {
        return optional || after == Card.After.FLIP;
    }
}
