package io.dungeonsim.dungeoncards.internal;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.dungeoncards.Card;
import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.DungeonCardsEvent;
import io.dungeonsim.game.CardInfo;
import io.dungeonsim.game.Part;
import io.dungeonsim.internal.Backports;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Presents the cards and house rules for look-up, and as the {@link Part}s that {@code impact} takes out. */
final class CardParts {
    private CardParts() {}

    static List<Part> of(CompiledRules rules) {
        CardTable table = rules.table;
        // The only card that is dealt cannot be taken out.
        Stream<Part> cards = IntStream.range(0, table.size())
                .filter(row -> table.weight(row) > 0 && !table.isOnlyCard(row))
                .mapToObj(row -> new Part(
                        id(table.id(row)),
                        table.kind(row).isMonster()
                                ? "monster"
                                : table.kind(row).toString(),
                        Map.of(RuleKeys.card(table.id(row), "weight"), "0")));
        List<Part> houseRules =
                rules.scripts.areNeeded() ? rules.scripts.program().houseRuleParts() : List.of();
        return Stream.concat(cards, houseRules.stream()).collect(toUnmodifiableList());
    }

    static boolean isHouseRule(String source) {
        return source.startsWith("house-rules.");
    }

    /** Returns the part of a card's id or a house rule's key. */
    static String id(String source) {
        return isHouseRule(source) ? source : RuleKeys.CARDS + "." + source;
    }

    /** Returns the part that an event shows being taken, fought or taking effect. */
    static Optional<String> used(DungeonCardsEvent event) {
        if (event instanceof DungeonCardsEvent.Clashed clash) {
            return partOf(clash.card());
        } else if (event instanceof DungeonCardsEvent.MonsterHit hit) {
            return partOf(hit.monster());
        } else if (event instanceof DungeonCardsEvent.HeroHurt hurt) {
            return Optional.of(id(hurt.source()));
        } else if (event instanceof DungeonCardsEvent.Triggered trigger) {
            return Optional.of(id(trigger.source()));
        } else if (event instanceof DungeonCardsEvent.CardGained gain) {
            return partOf(gain.card());
        }
        return event instanceof DungeonCardsEvent.ChestOpened chest
                ? chest.loot().flatMap(CardParts::partOf)
                : Optional.empty();
    }

    /** Returns the part that an event puts on the board. Events show a mimic as gold until it is revealed. */
    static Optional<String> drawn(DungeonCardsEvent event) {
        if (event instanceof DungeonCardsEvent.MimicRevealed reveal) {
            return partOf(reveal.mimic());
        } else if (event instanceof DungeonCardsEvent.CardPlaced placed) {
            return partOf(placed.card());
        }
        return event instanceof DungeonCardsEvent.CardDealt deal ? partOf(deal.card()) : Optional.empty();
    }

    /** Describes a part by its kind and its value on the first floor, as in "a monster of 4 to 5 HP at first". */
    static Optional<String> describe(CompiledRules rules, String part) {
        CardTable table = rules.table;
        return Backports.firstPresent(
                IntStream.range(0, table.size())
                        .filter(row -> id(table.id(row)).equals(part))
                        .mapToObj(row -> describe(rules, row))
                        .findFirst(),
                () -> rules.scripts.houseRules().stream()
                        .filter(rule -> rule.id().equals(part))
                        .map(rule -> "the " + rule.name() + " rule")
                        .findFirst());
    }

    /** Returns what is printed on each card, the exit, the plain weapon and the house rules included. */
    static List<CardInfo> infos(CompiledRules rules) {
        CardTable table = rules.table;
        List<CardInfo> infos = new ArrayList<>();
        for (int row = 0; row < table.size() + (rules.written ? CardTable.EXTRA_ROWS : 1); row++) {
            int min = Cards.value(table.face(row, 1, 0));
            Map<String, Integer> numbers = new LinkedHashMap<>();
            numbers.put("weight", table.weight(row));
            numbers.put("min", min);
            numbers.put("max", min + table.span(row) - 1);
            numbers.put("growth", table.growth(row));
            numbers.put("power", table.power(row));
            numbers.put(RuleKeys.CHARGES, table.charges(row));
            String text = Backports.strip(Kinds.text(table.kind(row)) + " " + rules.scripts.text(row));
            infos.add(new CardInfo(table.id(row), table.kind(row).toString(), rules.scripts.name(row), text, numbers));
        }
        rules.scripts
                .houseRules()
                .forEach(rule -> infos.add(new CardInfo(rule.id(), "house-rule", rule.name(), rule.text(), Map.of())));
        return List.copyOf(infos);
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
            case SPECIAL -> "a special card";
        };
        String name = rules.scripts.name(row);
        return (name.equals(table.id(row)) ? "" : name + ", ")
                + (table.growth(row) > 0 && kind != CardKind.TELEPORT && kind != CardKind.SPECIAL
                        ? text + " at first"
                        : text);
    }

    static Optional<String> partOf(Card card) {
        return card.kind() == CardKind.EXIT ? Optional.empty() : Optional.of(id(card.id()));
    }
}
