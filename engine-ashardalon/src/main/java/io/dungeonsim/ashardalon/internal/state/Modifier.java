package io.dungeonsim.ashardalon.internal.state;

import org.jspecify.annotations.Nullable;

/**
 * A change to a stat that lasts while one copy of a card is in play.
 *
 * @param item whether it is an item bonus to attack or defence, of which only the best counts
 * @param about the figures whose number it changes
 * @param onlyOwner whether those are just the figure that the card means by {@code self}
 * @param against the opponents that it applies to; null for any
 */
public record Modifier(
        int piece,
        int amount,
        boolean item,
        FigureTest about,
        boolean onlyOwner,
        @Nullable FigureTest against,
        Quantity condition) {}
