package io.dungeonsim.ashardalon.internal.compiler;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.state.CardAttack;
import io.dungeonsim.input.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the fields of a card that the rules set although they have no effect on that card. */
final class IgnoredFields {
    private final Node entry;
    private final Optional<Node> builtIn;
    private final List<String> warnings = new ArrayList<>();

    private IgnoredFields(Node entry, Optional<Node> builtIn) {
        this.entry = entry;
        this.builtIn = builtIn;
    }

    /** Returns a warning for each. A value that the card has in the built-in rules is not the designer's, and gets none. */
    static List<String> of(Card card, List<CardAttack> attacks, Node entry, Optional<Node> builtIn) {
        IgnoredFields fields = new IgnoredFields(entry, builtIn);
        fields.checkAttacks(
                attacks.stream().map(attack -> attack.numbers().name()).collect(toUnmodifiableList()));
        fields.check(card);
        return fields.warnings;
    }

    private void checkAttacks(List<String> made) {
        warnIf(made.isEmpty(), "no effect of this card attacks", "bonus", "damage", "miss");
        for (String name : entry.find("attacks").map(Node::keys).orElse(List.of())) {
            warnIf(!made.contains(name), "no effect of this card makes this attack", "attacks." + name);
        }
    }

    private void check(Card card) {
        warnIf(card.use().cost() == Card.Cost.NONE, "this card has no action", "by", "if", "after");
        warnIf(!card.marksTile(), "only a trap or a hazard can be disabled", "disable");
        switch (card.kind()) {
            case EVENT, EVENT_ATTACK ->
                warnIf(true, "an event does not stay in play", "triggers", "modifiers", "action");
            case OBJECT -> warnIf(true, "an object never acts", "tactics");
            case TOKEN -> warnIf(!card.token().portable(), "only a portable token is picked up", "effect");
            case TILE -> {
                warnIf(card.deck() == Decks.TILES, "only a tile of a chamber's family can be large", "large");
                warnIf(card.isStartTile(), "a start tile is not explored", "hallway", "leads-to");
            }
            case ADVENTURE ->
                warnIf(
                        !entry.get("campaign").get("enabled").flag(),
                        "campaign.enabled is false",
                        "campaign.losses",
                        "campaign.final");
            default -> {}
        }
    }

    private void warnIf(boolean ignored, String reason, String... keys) {
        for (int i = 0; ignored && i < keys.length; i++) {
            Optional<Node> original = find(builtIn, keys[i]);
            find(Optional.of(entry), keys[i])
                    .filter(value -> !isDefault(value) && !original.equals(Optional.of(value)))
                    .ifPresent(value -> warnings.add(
                            value.error("this has no effect, since " + reason).getMessage()));
        }
    }

    private static Optional<Node> find(Optional<Node> from, String dottedKey) {
        Optional<Node> found = from;
        for (String name : dottedKey.split("\\.", 2)) {
            found = found.flatMap(node -> node.find(name));
        }
        return found;
    }

    private static boolean isDefault(Node value) {
        return value.isEmpty()
                || (value.isValue() && List.of("0", "false", "stays").contains(value.word()));
    }
}
