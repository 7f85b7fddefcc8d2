package io.dungeonsim.ashardalon.internal.cards;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The chosen adventure. Its set-up effect, triggers and goals are on its card.
 *
 * @param chambers the cards of the chamber deck
 * @param lossesAllowed the dungeons that a campaign may lose and still go on
 * @param finalChamber the chamber whose defeat wins a campaign; with none, it is won when the chamber deck runs out
 */
public record Adventure(
        Card card,
        Card start,
        boolean doors,
        List<Card> chambers,
        boolean campaign,
        int lossesAllowed,
        @Nullable Card finalChamber) {}
