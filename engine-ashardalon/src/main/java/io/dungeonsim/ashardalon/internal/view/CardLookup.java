package io.dungeonsim.ashardalon.internal.view;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.game.CardInfo;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.rules.Rules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives what is printed on each card. It reads the rules only when asked, so that a simulation pays nothing. */
public final class CardLookup {
    private static final List<String> NUMBERS = List.of(
            "ac", "hp", "speed", "surge", "xp", "level", "figures", "size", "price", "gold", "disable", "lock",
            "copies");
    private static final List<String> OF_ATTACK = List.of("bonus", "damage", "miss");

    private final Rules rules;
    private final CompiledRules compiled;

    public CardLookup(Rules rules, CompiledRules compiled) {
        this.rules = rules;
        this.compiled = compiled;
    }

    public List<CardInfo> all() {
        return Stream.of(compiled.cards).map(this::info).collect(toUnmodifiableList());
    }

    public Optional<CardInfo> find(String id) {
        return Stream.of(compiled.cards)
                .filter(card -> card.id().equals(id))
                .findFirst()
                .map(this::info);
    }

    /** Returns the numbers that a card's effects call {@code $NAME}. */
    Map<String, Integer> values(Card card) {
        Map<String, Integer> values = new LinkedHashMap<>();
        Node written = rules.node(card.key()).find("values").orElse(Node.of(""));
        for (String name : written.keys()) {
            try {
                values.put(name, written.get(name).integer(Integer.MIN_VALUE, Integer.MAX_VALUE));
            } catch (BadInputException notANumber) {
                // A built-in value that no effect uses any more is not checked as the rules load.
                values.remove(name);
            }
        }
        return values;
    }

    private CardInfo info(Card card) {
        Node entry = rules.node(card.key());
        Map<String, Integer> numbers = new LinkedHashMap<>();
        copy(entry, "", NUMBERS, numbers);
        if (!compiled.abilities(card).attacks().isEmpty()) {
            copy(entry, "", OF_ATTACK, numbers);
        }
        entry.find("level-2").ifPresent(gains -> copy(gains, "level-2.", gains.keys(), numbers));
        entry.find("attacks")
                .ifPresent(attacks -> attacks.keys()
                        .forEach(name -> copy(attacks.get(name), "attacks." + name + ".", OF_ATTACK, numbers)));
        values(card).forEach((name, value) -> numbers.put("values." + name, value));
        return new CardInfo(card.id(), Spelling.fold(card.kind().name()), card.name(), card.text(), numbers);
    }

    private static void copy(Node from, String prefix, List<String> keys, Map<String, Integer> numbers) {
        for (String key : keys) {
            from.find(key)
                    .ifPresent(
                            number -> numbers.put(prefix + key, number.integer(Integer.MIN_VALUE, Integer.MAX_VALUE)));
        }
    }
}
