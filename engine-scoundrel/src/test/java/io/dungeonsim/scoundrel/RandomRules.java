package io.dungeonsim.scoundrel;

import io.dungeonsim.scoundrel.ScoundrelRules.Durability;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeAllowed;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeOrder;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Generates rules in which every key varies. */
final class RandomRules {
    private RandomRules() {}

    static Arbitrary<ScoundrelRules> withUpTo(int cards, int hp) {
        Arbitrary<Card> card = Combinators.combine(Arbitraries.integers().between(2, 14), Arbitraries.of(Suit.class))
                .as(Card::new);
        Arbitrary<Boolean> flag = Arbitraries.of(false, true);
        Arbitrary<ScoundrelRules> switches = Combinators.combine(
                        Arbitraries.of(Durability.class),
                        flag,
                        Arbitraries.of(FleeOrder.class),
                        Arbitraries.of(FleeAllowed.class),
                        flag,
                        flag)
                .as((durability, optional, order, allowed, shuffle, countRoom) -> ScoundrelRules.defaults()
                        .withDurability(durability)
                        .withWeaponOptional(optional)
                        .withFleeOrder(order)
                        .withFleeAllowed(allowed)
                        .withShuffle(shuffle)
                        .withScoreCountsRoom(countRoom));
        return Combinators.combine(
                        switches,
                        Arbitraries.integers().between(1, hp),
                        Arbitraries.integers().between(0, 6),
                        Arbitraries.integers().between(3, 6),
                        card.list().ofMinSize(1).ofMaxSize(cards))
                .as((rules, maxHp, potions, roomSize, deck) -> rules.withHp(maxHp)
                        .withPotionsPerRoom(potions)
                        .withRoomSize(roomSize)
                        .withCards(deck))
                .withoutEdgeCases();
    }
}
