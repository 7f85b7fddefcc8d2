package io.dungeonsim.effect;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.game.Part;
import java.util.List;
import java.util.Map;

/**
 * All the compiled effects of one set of rules. It is immutable and thread-safe. Each state runs it with its own
 * {@link Runner}.
 *
 * @param <S> the game's mutable state
 */
public final class Program<S> {
    final Vocabulary<S> words;
    final Effect<S>[] effects;
    final Script[] scripts;
    final Script[] houseRules;
    final int[] starts;
    final long houseMoments;

    private final long moments;
    private final List<String> counters;
    private final List<String> warnings;

    Program(
            Vocabulary<S> words,
            List<Effect<S>> effects,
            List<Script> scripts,
            List<Script> houseRules,
            List<String> counters,
            int[] starts,
            List<String> warnings) {
        this.words = words;
        this.effects = toArray(effects);
        this.scripts = scripts.toArray(new Script[0]);
        this.houseRules = houseRules.toArray(new Script[0]);
        this.counters = counters;
        this.starts = starts;
        this.warnings = List.copyOf(warnings);
        moments = momentsOf(scripts);
        houseMoments = momentsOf(houseRules);
    }

    /** Returns the house rules in force, and then the cards in the order compiled. */
    public List<Script> scripts() {
        return List.of(scripts);
    }

    /** Returns the house rules in force. */
    public List<Script> houseRules() {
        return List.of(houseRules);
    }

    /** Returns a part for each house rule in force. Its id is the rule's {@link Script#id()}. */
    public List<Part> houseRuleParts() {
        return houseRules().stream()
                .map(rule -> new Part(rule.id(), "house-rule", Map.of(rule.id() + ".enabled", "false")))
                .collect(toUnmodifiableList());
    }

    /** Returns the counters' names. A counter's number is its position here. */
    public List<String> counters() {
        return counters;
    }

    /** Returns whether any card or house rule has a trigger on a moment. */
    public boolean listens(int moment) {
        return (moments >>> moment & 1) != 0;
    }

    /** Returns all that the cards and the house rules in force may do. */
    public Usage usage() {
        return scripts().stream().map(Script::usage).reduce(Usage.NONE, Usage::and);
    }

    /** Returns what is probably a mistake, for {@link io.dungeonsim.game.Game#warnings()}. */
    public List<String> warnings() {
        return warnings;
    }

    // The array never leaves this package, and holds only what the list held.
    @SuppressWarnings("unchecked")
    private static <S> Effect<S>[] toArray(List<Effect<S>> effects) {
        return (Effect<S>[]) effects.toArray(new Effect<?>[0]);
    }

    private static long momentsOf(List<Script> scripts) {
        return scripts.stream().mapToLong(script -> script.moments).reduce(0, (some, more) -> some | more);
    }
}
