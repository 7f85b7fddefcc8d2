package io.dungeonsim.scoundrel.internal;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.game.CardInfo;
import io.dungeonsim.game.Part;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.CardFace;
import io.dungeonsim.scoundrel.CardFace.Role;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import io.dungeonsim.scoundrel.ScoundrelRules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Presents the deck's cards as the {@link Part}s that {@code impact} takes out one at a time, and for look-up. */
final class CardParts {
    private static final int JACK = 11;
    private static final List<String> FACES = List.of("jack", "queen", "king", "ace");

    private CardParts() {}

    /** Returns each distinct card. Taking one out removes all its copies. */
    static List<Part> of(ScoundrelRules rules, Function<Card, CardFace> faces) {
        List<Card> deck = rules.deck();
        List<Part> parts = new ArrayList<>();
        for (Card card : new LinkedHashSet<>(deck)) {
            List<String> others = deck.stream()
                    .filter(other -> !other.equals(card))
                    .map(Card::toString)
                    .collect(toUnmodifiableList());
            Map<String, String> removal = new LinkedHashMap<>();
            removal.put("deck.cards", String.join(",", others));
            for (String key : List.of("deck.add", "deck.remove")) {
                if (!rules.toRules().texts(key).isEmpty()) {
                    removal.put(key, "[]");
                }
            }
            if (!others.isEmpty()) {
                parts.add(new Part(card.toString(), faces.apply(card).role().toString(), removal));
            }
        }
        return List.copyOf(parts);
    }

    /** Returns the id of the card or house rule that an event shows taking effect. A wasted potion does not. */
    static Optional<String> used(ScoundrelEvent event) {
        if (event instanceof ScoundrelEvent.Fought fought) {
            return Optional.of(fought.monster().toString());
        }
        if (event instanceof ScoundrelEvent.Equipped equipped) {
            return Optional.of(equipped.weapon().toString());
        }
        if (event instanceof ScoundrelEvent.Used used) {
            return Optional.of(used.card().toString());
        }
        if (event instanceof ScoundrelEvent.Triggered triggered) {
            return Optional.of(triggered.source());
        }
        return event instanceof ScoundrelEvent.Drank drank
                ? Optional.of(drank.potion().toString())
                : Optional.empty();
    }

    static String describe(CardFace face) {
        return face.role() == Role.SPECIAL
                ? name(face)
                : name(face) + ", a " + face.role() + " of value " + face.value();
    }

    static CardInfo info(CardFace face) {
        return new CardInfo(
                face.card().toString(), face.role().toString(), name(face), face.text(), Map.of("value", face.value()));
    }

    private static String name(CardFace face) {
        Card card = face.card();
        if (!face.name().isEmpty()) {
            return face.name();
        }
        if (card.isJoker()) {
            return card.toString();
        }
        boolean court = card.value() >= JACK && card.value() < JACK + FACES.size();
        return (court ? FACES.get(card.value() - JACK) : card.rank()) + " of "
                + Spelling.fold(card.suit().name());
    }
}
