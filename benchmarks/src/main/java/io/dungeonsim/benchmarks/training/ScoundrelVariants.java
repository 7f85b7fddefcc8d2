package io.dungeonsim.benchmarks.training;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.ScoundrelRules;
import io.dungeonsim.scoundrel.ScoundrelRules.Durability;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeAllowed;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeOrder;
import io.dungeonsim.scoundrel.Suit;
import java.util.ArrayList;
import java.util.List;

/** Draws the rules that Scoundrel's expert trains on, so that it is not strong under the presets alone. */
final class ScoundrelVariants {
    private final Rng random;

    ScoundrelVariants(Rng random) {
        this.random = random;
    }

    /** Returns a preset with a few keys changed, as a designer would change them. */
    ScoundrelRules next() {
        ScoundrelRules rules = oneIn(2) ? ScoundrelRules.official() : ScoundrelRules.defaults();
        if (oneIn(2)) {
            rules = rules.withHp(oneIn(3) ? 6 + random.below(43) : 9 + random.below(18));
        }
        if (oneIn(4)) {
            rules = rules.withDurability(random.pick(List.of(Durability.values())));
        }
        if (oneIn(6)) {
            rules = rules.withWeaponOptional(!rules.weaponOptional());
        }
        if (oneIn(6)) {
            rules = rules.withFleeOrder(rules.fleeOrder() == FleeOrder.KEPT ? FleeOrder.SHUFFLED : FleeOrder.KEPT);
        }
        if (oneIn(6)) {
            // With free flees in a kept order, the expert sees the whole deck first and needs no network.
            boolean free = rules.fleeOrder() == FleeOrder.SHUFFLED && oneIn(2);
            rules = rules.withFleeAllowed(free ? FleeAllowed.ALWAYS : FleeAllowed.NEVER);
        }
        if (oneIn(6)) {
            rules = rules.withPotionsPerRoom(random.pick(List.of(0, 2, 2, 3)));
        }
        if (oneIn(4)) {
            rules = rules.withRoomSize(random.pick(List.of(3, 3, 5, 5, 6)));
        }
        return oneIn(2) ? rules.withCards(deck(rules.cards())) : rules;
    }

    private List<Card> deck(List<Card> usual) {
        List<Card> cards = new ArrayList<>(usual);
        if (oneIn(12)) {
            cards.addAll(usual);
        }
        int removed = oneIn(5) ? random.below(25) : random.below(4);
        for (int i = 0; i < removed; i++) {
            cards.remove(random.below(cards.size()));
        }
        int added = oneIn(4) ? random.below(12) : random.below(3);
        for (int i = 0; i < added; i++) {
            cards.add(new Card(2 + random.below(13), random.pick(List.of(Suit.values()))));
        }
        int redFaces = oneIn(5) ? 1 + random.below(8) : 0;
        for (int i = 0; i < redFaces; i++) {
            cards.add(new Card(11 + random.below(4), oneIn(2) ? Suit.DIAMONDS : Suit.HEARTS));
        }
        return cards;
    }

    private boolean oneIn(int cases) {
        return random.below(cases) == 0;
    }
}
