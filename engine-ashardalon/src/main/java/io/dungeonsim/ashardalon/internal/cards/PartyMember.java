package io.dungeonsim.ashardalon.internal.cards;

import java.util.List;

/**
 * A hero of the party.
 *
 * @param powers the starting hand; with {@code randomPowers}, only the fixed power
 */
public record PartyMember(Card hero, List<Card> powers, boolean randomPowers) {}
