package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.Card;
import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.DungeonCardsEvent;
import io.dungeonsim.game.Part;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Presents the card table's rows as the {@link Part}s that {@code impact} takes out one at a time. */
final class CardParts {
    private CardParts() {}

    static List<Part> of(CardTable table) {
        // The only card that is dealt cannot be taken out.
        return IntStream.range(0, table.size())
                .filter(row -> table.weight(row) > 0 && table.weight(row) < table.deck.length)
                .mapToObj(row -> new Part(
                        id(table.id(row)),
                        table.kind(row).isMonster()
                                ? "monster"
                                : table.kind(row).toString(),
                        Map.of(RuleKeys.card(table.id(row), "weight"), "0")))
                .toList();
    }

    static String id(String card) {
        return RuleKeys.CARDS + "." + card;
    }

    /** Returns the part that an event shows being taken, fought or taking effect. */
    static Optional<String> used(DungeonCardsEvent event) {
        if (event instanceof DungeonCardsEvent.Clashed clash) {
            return partOf(clash.card());
        } else if (event instanceof DungeonCardsEvent.MonsterHit hit) {
            return partOf(hit.monster());
        } else if (event instanceof DungeonCardsEvent.HeroHurt hurt) {
            return Optional.of(id(hurt.source()));
        }
        return event instanceof DungeonCardsEvent.ChestOpened chest
                ? chest.loot().flatMap(CardParts::partOf)
                : Optional.empty();
    }

    /** Returns the part that an event puts on the board. Events show a mimic as gold until it is revealed. */
    static Optional<String> drawn(DungeonCardsEvent event) {
        if (event instanceof DungeonCardsEvent.MimicRevealed reveal) {
            return partOf(reveal.mimic());
        }
        return event instanceof DungeonCardsEvent.CardDealt deal ? partOf(deal.card()) : Optional.empty();
    }

    /** Describes a part by its kind and its value on the first floor, as in "a monster of 4 to 5 HP at first". */
    static Optional<String> describe(CompiledRules rules, String part) {
        CardTable table = rules.table;
        return IntStream.range(0, table.size())
                .filter(row -> id(table.id(row)).equals(part))
                .mapToObj(row -> describe(rules, row))
                .findFirst();
    }

    private static String describe(CompiledRules rules, int row) {
        CardTable table = rules.table;
        CardKind kind = table.kind(row);
        int min = Cards.value(table.face(row, 1, 0));
        String value = min + (table.span(row) == 1 ? "" : " to " + (min + table.span(row) - 1));
        String text = switch (kind) {
            case MONSTER, SKELETON, GHOST, MIMIC, DRAGON -> "a " + kind + " of " + value + " HP";
            case WEAPON -> "a weapon that adds " + value;
            case SHIELD -> rules.shieldsAreArmor ? "a shield of " + value + " armor" : "a shield that heals " + value;
            case POTION -> "a potion that heals " + value;
            case GOLD -> value + " gold";
            case FIREBALL -> "a fireball that deals " + value;
            case POISON -> "poison that deals " + value + " a turn";
            case CHEST -> "a chest that adds " + value + " to its loot";
            case SPIKE_TRAP -> "a spike trap that deals " + value;
            case CURSE -> "a curse that takes " + value + " attack";
            case PIT -> "a pit, fatal below " + value + " HP";
            case TELEPORT, EXIT -> "a swap with any card";
        };
        return table.growth(row) > 0 && kind != CardKind.TELEPORT ? text + " at first" : text;
    }

    private static Optional<String> partOf(Card card) {
        return card.kind() == CardKind.EXIT ? Optional.empty() : Optional.of(id(card.id()));
    }
}
