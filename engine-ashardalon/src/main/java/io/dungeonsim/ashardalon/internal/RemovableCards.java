package io.dungeonsim.ashardalon.internal;

import io.dungeonsim.ashardalon.AshardalonEvent;
import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.game.Part;
import io.dungeonsim.input.Spelling;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The cards that {@code impact} can take out of the game, and the events that show one being drawn or used. */
final class RemovableCards {
    private final CompiledRules rules;
    private final Map<String, Part> parts = new LinkedHashMap<>();
    // No event shows a modifier at work, so a card that has one counts as used once it is in play. So does a monster.
    private final Set<String> usedWhenGained = new HashSet<>();
    // An encounter is announced as taking effect even if it has no effect.
    private final Set<String> blank = new HashSet<>();

    RemovableCards(CompiledRules rules) {
        this.rules = rules;
        Set<Card> modifying = Stream.of(rules.effects.modifiers)
                .flatMap(Stream::of)
                .map(modifier -> rules.pieces[modifier.piece()])
                .collect(Collectors.toSet());
        Set<Card> listening = Stream.of(rules.effects.listeners)
                .flatMap(Stream::of)
                .map(listener -> rules.pieces[listener.piece()])
                .collect(Collectors.toSet());
        boolean strict = rules.settings.revision().tellsUsedFromGained();
        for (Card card : rules.cards) {
            if (card.copies() > 0 && isRemovable(card)) {
                String kind = card.isPower()
                        ? "power"
                        : card.isEncounter()
                                ? "encounter"
                                : Spelling.fold(card.kind().name());
                parts.put(card.id(), new Part(card.key(), kind, Map.of(card.key() + ".copies", "0")));
                if (!strict || card.isMonster() || modifying.contains(card)) {
                    usedWhenGained.add(card.id());
                } else if (Effect.NOTHING.equals(rules.abilities(card).effect()) && !listening.contains(card)) {
                    blank.add(card.id());
                }
            }
        }
    }

    private boolean isRemovable(Card card) {
        if (card.isPower()) {
            return rules.seats.stream()
                    .anyMatch(seat ->
                            seat.powers().contains(card) || (seat.randomPowers() && card.belongsTo(seat.hero())));
        }
        return card.kind() == CardKind.MONSTER
                || card.kind() == CardKind.TREASURE
                || (card.isEncounter() && !card.setAside())
                || (card.kind() == CardKind.BOON && rules.adventure.campaign());
    }

    List<Part> all() {
        return List.copyOf(parts.values());
    }

    void used(AshardalonEvent event, Consumer<String> ids) {
        if (event instanceof AshardalonEvent.CardUsed used) {
            report(used.card(), ids);
        } else if (event instanceof AshardalonEvent.CardTriggered triggered && !blank.contains(triggered.card())) {
            report(triggered.card(), ids);
        } else if (event instanceof AshardalonEvent.CardGained gained && usedWhenGained.contains(gained.card())) {
            report(gained.card(), ids);
        }
    }

    void drawn(AshardalonEvent event, Consumer<String> ids) {
        if (event instanceof AshardalonEvent.CardDrawn drawn) {
            report(drawn.card(), ids);
        } else if (event instanceof AshardalonEvent.CardGained gained) {
            report(gained.card(), ids);
        } else if (event instanceof AshardalonEvent.DungeonStarted) {
            // In revision 1, no event shows the starting hands being dealt.
            rules.seats.forEach(seat -> seat.powers().forEach(power -> report(power.id(), ids)));
        }
    }

    /** Returns the id of a card's part, or the card's own id if it cannot be taken out. */
    String id(String card) {
        Part part = parts.get(card);
        return part == null ? card : part.id();
    }

    private void report(String card, Consumer<String> ids) {
        Part part = parts.get(card);
        if (part != null) {
            ids.accept(part.id());
        }
    }

    Optional<String> describe(String id) {
        return Stream.of(rules.cards)
                .filter(card -> card.key().equals(id))
                .findFirst()
                .map(card -> card.text().isEmpty() ? card.name() : card.name() + ": " + card.text());
    }
}
