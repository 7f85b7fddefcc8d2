package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds keys and card fields that are set but have no effect. */
final class RuleWarnings {
    private static final List<String> VALUE_FIELDS = List.of("min", "max", "growth");

    private final Rules rules;
    private final CompiledRules compiled;
    private final CardTable table;
    private final List<String> warnings = new ArrayList<>();

    private RuleWarnings(Rules rules, CompiledRules compiled) {
        this.rules = rules;
        this.compiled = compiled;
        table = compiled.table;
    }

    static List<String> of(Rules rules, CompiledRules compiled) {
        RuleWarnings found = new RuleWarnings(rules, compiled);
        IntStream.range(0, compiled.table.size()).forEach(found::checkFields);
        found.checkCardsOutOfPlay();
        if (compiled.scripts.areNeeded()) {
            found.warnings.addAll(compiled.scripts.program().warnings());
        }
        return List.copyOf(found.warnings);
    }

    private void checkFields(int row) {
        String id = table.id(row);
        CardKind kind = table.kind(row);
        if (!kind.isMonster()
                && !rules.texts(RuleKeys.card(id, RuleKeys.IMMUNE)).isEmpty()) {
            warn(RuleKeys.card(id, RuleKeys.IMMUNE), "only a monster can be harmed");
        }
        if (kind != CardKind.WEAPON && !compiled.scripts.reads(RuleKeys.CHARGES)) {
            warnIfSet(id, List.of(RuleKeys.CHARGES), "it is no weapon, and no effect reads charges");
        }
        if (compiled.scripts.isWritten(row)) {
            checkTriggers(row);
            return;
        }
        if (kind == CardKind.SPECIAL && !compiled.scripts.reads("value")) {
            warnIfSet(id, VALUE_FIELDS, "this special card has no effect or triggers");
        }
        List<String> power = List.of("power");
        switch (kind) {
            case MIMIC, DRAGON -> {}
            case POISON, CURSE -> {
                if (table.power(row) == 0) {
                    warnIfSet(id, VALUE_FIELDS, "its power, the turns that it lasts, is 0");
                } else if (VALUE_FIELDS.stream().noneMatch(field -> isSet(id, field))) {
                    warnIfSet(id, power, "its value is 0; give it a min and a max");
                }
            }
            default -> {
                if (kind == CardKind.TELEPORT) {
                    warnIfSet(id, VALUE_FIELDS, "a teleport has no value");
                }
                warnIfSet(id, power, "its kind is " + kind + "; only a mimic, dragon, poison or curse has a power");
            }
        }
    }

    private void checkTriggers(int row) {
        for (String moment : compiled.scripts.writtenMoments(row)) {
            if (!hears(table.kind(row), moment)) {
                warnings.add("The trigger of cards." + table.id(row) + " on " + moment
                        + " never fires, because that moment is never about this card; a house rule hears it.");
            }
        }
    }

    private static boolean hears(CardKind kind, String moment) {
        return switch (moment) {
            case "monster-slain", "wounded", "survived" -> kind.isMonster();
            case "taken" -> !kind.isMonster();
            case "revealed" -> kind == CardKind.MIMIC;
            case "wielded" -> kind == CardKind.WEAPON;
            default -> true;
        };
    }

    private void checkCardsOutOfPlay() {
        Rules defaults = rules.schema().defaults(rules.revision());
        Set<String> changed = rules.changesFrom(defaults).keySet();
        // A designer who sets a weight to 0 means it. The trap is a built-in card that starts at 0.
        for (String id : defaults.ids(RuleKeys.CARDS)) {
            String weight = RuleKeys.card(id, "weight");
            if (defaults.integer(weight) == 0 && !canAppear(table.rowOf(id))) {
                changed.stream()
                        .filter(key -> key.startsWith(RuleKeys.card(id, "")))
                        .forEach(key -> warn(key, weight + " is 0, so the card is never dealt"));
            }
        }
        if (changed.contains(RuleKeys.SHIELD_MODE)
                && IntStream.range(0, table.size())
                        .noneMatch(row -> table.kind(row) == CardKind.SHIELD && canAppear(row))) {
            warn(RuleKeys.SHIELD_MODE, "no shield is dealt");
        }
    }

    private boolean canAppear(int row) {
        return compiled.isDealt(row)
                || Arrays.stream(table.deck(1).disguises).anyMatch(disguise -> disguise == row)
                || (compiled.written
                        && !Collections.disjoint(
                                compiled.scripts.program().usage().verbs(), CardMaking.VERBS));
    }

    private boolean isSet(String id, String field) {
        return rules.integer(RuleKeys.card(id, field)) != 0;
    }

    private void warnIfSet(String id, List<String> fields, String reason) {
        fields.stream().filter(field -> isSet(id, field)).forEach(field -> warn(RuleKeys.card(id, field), reason));
    }

    private void warn(String key, String reason) {
        warnings.add(key + " has no effect, because " + reason + ".");
    }
}
