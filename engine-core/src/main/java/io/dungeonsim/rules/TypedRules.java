package io.dungeonsim.rules;

import io.dungeonsim.input.BadInputException;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The base of a game's typed rules, which add getters and {@code with} methods to {@link Rules}. They are immutable:
 * each change returns a copy, and throws a {@link BadInputException} for a value that does not fit.
 *
 * @param <R> the game's own class
 */
public abstract class TypedRules<R extends TypedRules<R>> {
    private final Rules rules;
    private final Function<Rules, R> wrapper;

    /**
     * Takes the rules, the schema that they must belong to, and the subclass's constructor.
     *
     * @throws BadInputException if the rules are another game's
     */
    protected TypedRules(Rules rules, RuleSchema schema, Function<Rules, R> wrapper) {
        if (!rules.schema().equals(schema)) {
            throw new BadInputException("these are another game's rules");
        }
        this.rules = rules;
        this.wrapper = wrapper;
    }

    /** Returns the form that the core reads and writes. */
    public final Rules toRules() {
        return rules;
    }

    /** Changes any key, as {@link Rules#with} does. */
    public final R with(String key, Object value) {
        return wrapper.apply(rules.with(key, value));
    }

    /** Adds a preset's changes. */
    public final R withPreset(String name) {
        return wrapper.apply(rules.withPreset(name));
    }

    /** Adds the changes in a YAML or JSON file. */
    public final R withFile(Path file) {
        return wrapper.apply(rules.withFile(file));
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof TypedRules<?> typed && rules.equals(typed.rules);
    }

    @Override
    public final int hashCode() {
        return rules.hashCode();
    }

    /** Returns the changes from the defaults. */
    @Override
    public final String toString() {
        return rules.toString();
    }
}
