package io.dungeonsim.effect;

import io.dungeonsim.rules.RuleGroup;
import io.dungeonsim.rules.RuleType;

/** Declares the rule keys that a {@link ProgramBuilder} reads. With their defaults there are no effects. */
public final class EffectKeys {
    static final String COUNTERS = "counters";
    static final String HOUSE_RULES = "house-rules";

    private EffectKeys() {}

    /** Adds {@code counters} and the table {@code house-rules} to a game's keys, and returns them. */
    public static RuleGroup addToGame(RuleGroup keys) {
        RuleGroup rule = new RuleGroup().key("enabled", RuleType.flag(), true, "whether it is in force");
        return keys.key(COUNTERS, RuleType.map("names with numbers"), "", "numbers that effects keep, as they start")
                .table(HOUSE_RULES, addTriggers(addNames(rule)), "triggers about the whole game; a new id adds a rule");
    }

    /**
     * Adds {@code name}, {@code text}, {@code values}, {@code effect} and {@code triggers} to the keys of a table's
     * entries, and returns them.
     */
    public static RuleGroup addToCard(RuleGroup keys) {
        return addTriggers(addNames(keys).key("effect", RuleType.tree("an effect"), "", "what it does when played"));
    }

    private static RuleGroup addNames(RuleGroup keys) {
        return keys.key("name", RuleType.text(), "", "its name for people")
                .key("text", RuleType.text(), "", "what it does, if not in the effects' own words")
                .key("values", RuleType.tree("names with numbers"), "", "numbers that its effects and text call $NAME");
    }

    private static RuleGroup addTriggers(RuleGroup keys) {
        return keys.key("triggers", RuleType.tree("a list of triggers"), "", "what it does at moments of the game");
    }
}
