package io.dungeonsim.rules;

import com.google.common.collect.ImmutableList;
import io.dungeonsim.input.Node;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * How a released revision's defaults and presets differ from those of the revision after it. Pass it to {@link
 * RuleSchema.Builder#earlier}. It is immutable, its steps apply in order, and nothing is read until the revision is
 * used.
 *
 * <pre>{@code
 * .revision(2)
 * .earlier(1, new EarlierRevision().without("cards.wyrm").with(() -> resource("revision-1.yaml")))
 * }</pre>
 */
public final class EarlierRevision {
    private final List<UnaryOperator<Rules>> ruleSteps;
    private final List<Consumer<Map<String, Preset>>> presetSteps;

    /** Starts with no differences. */
    public EarlierRevision() {
        this(List.of(), List.of());
    }

    private EarlierRevision(List<UnaryOperator<Rules>> ruleSteps, List<Consumer<Map<String, Preset>>> presetSteps) {
        this.ruleSteps = ruleSteps;
        this.presetSteps = presetSteps;
    }

    /**
     * Takes out what the revision did not have. A dotted key that names an entry of a table removes the entry. One that
     * names a table empties it, and any other goes back to its declared default.
     */
    public EarlierRevision without(String... keys) {
        List<String> kept = List.of(keys);
        return new EarlierRevision(plus(ruleSteps, rules -> rules.without(kept)), presetSteps);
    }

    /** Gives the values and entries that the revision had, written as a rules file would write them. */
    public EarlierRevision with(Supplier<Node> changes) {
        return new EarlierRevision(plus(ruleSteps, rules -> rules.withChanges(changes.get())), presetSteps);
    }

    /** Gives a preset as the revision had it, whole. */
    public EarlierRevision withPreset(String name, String description, Supplier<Node> changes) {
        Preset preset = new Preset(description, changes);
        return new EarlierRevision(ruleSteps, plus(presetSteps, presets -> presets.put(name, preset)));
    }

    /** Takes out a preset that the revision did not have. */
    public EarlierRevision withoutPreset(String name) {
        return new EarlierRevision(ruleSteps, plus(presetSteps, presets -> presets.remove(name)));
    }

    Rules defaults(Rules next) {
        Rules rules = next;
        for (UnaryOperator<Rules> step : ruleSteps) {
            rules = step.apply(rules);
        }
        return rules;
    }

    void changePresets(Map<String, Preset> next) {
        presetSteps.forEach(step -> step.accept(next));
    }

    private static <T> List<T> plus(List<T> steps, T step) {
        return ImmutableList.<T>builder().addAll(steps).add(step).build();
    }
}
