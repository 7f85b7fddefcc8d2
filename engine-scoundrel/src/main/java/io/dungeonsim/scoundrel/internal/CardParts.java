package io.dungeonsim.scoundrel.internal;

import io.dungeonsim.game.Part;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Presents the deck's cards as the {@link Part}s that {@code impact} takes out one at a time. */
final class CardParts {
    private static final int JACK = 11;
    private static final List<String> FACES = List.of("jack", "queen", "king", "ace");

    private CardParts() {}

    /** Returns each distinct card. Taking one out removes all its copies. */
    static List<Part> of(List<Card> deck) {
        List<Part> parts = new ArrayList<>();
        for (Card card : new LinkedHashSet<>(deck)) {
            List<String> others = deck.stream()
                    .filter(other -> !other.equals(card))
                    .map(Card::toString)
                    .toList();
            if (!others.isEmpty()) {
                parts.add(new Part(
                        card.toString(), BoardText.role(card), Map.of("deck.cards", String.join(",", others))));
            }
        }
        return List.copyOf(parts);
    }

    /** Returns the card that an event shows being fought, equipped or drunk. A wasted potion is not used. */
    static Optional<Card> used(ScoundrelEvent event) {
        if (event instanceof ScoundrelEvent.Fought fought) {
            return Optional.of(fought.monster());
        }
        if (event instanceof ScoundrelEvent.Equipped equipped) {
            return Optional.of(equipped.weapon());
        }
        return event instanceof ScoundrelEvent.Drank drank ? Optional.of(drank.potion()) : Optional.empty();
    }

    static String describe(Card card) {
        String rank = card.value() < JACK ? card.rank() : FACES.get(card.value() - JACK);
        return rank + " of " + Spelling.fold(card.suit().name()) + ", a " + BoardText.role(card) + " of value "
                + card.value();
    }
}
