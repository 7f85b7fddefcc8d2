package io.dungeonsim.rules;

import com.google.common.base.Splitter;
import io.dungeonsim.input.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Declares keys: those of a game, or those of each entry in a table of content. Dots in a name nest it. A schema takes
 * a copy, so later changes do not reach it.
 */
public final class RuleGroup {
    final Map<String, Member> members = new LinkedHashMap<>();

    @Nullable
    RuleGroup entry;

    String description = "";

    sealed interface Member {}

    /** A key with no default must be given by each entry. */
    record Key(RuleType type, @Nullable Node defaultValue, String description) implements Member {}

    record Nested(RuleGroup group) implements Member {}

    /** Starts with no keys. */
    public RuleGroup() {}

    /** Declares a key with a default, which is converted as {@link Node#of} does. */
    public RuleGroup key(String name, RuleType type, Object defaultValue, String description) {
        return declare(name, new Key(type, type.read(Node.of(defaultValue).named(name)), description));
    }

    /** Declares a key that each entry of a table must give. */
    public RuleGroup required(String name, RuleType type, String description) {
        return declare(name, new Key(type, null, description));
    }

    /**
     * Declares a table of content keyed by id, in which a new id adds an entry. Ordinary keys may share its name, as
     * {@code monsters.discard} does with {@code monsters.cave-bear}.
     */
    public RuleGroup table(String name, RuleGroup entryKeys, String description) {
        RuleGroup table = nested(Splitter.on('.').splitToList(name));
        table.entry = entryKeys.copy();
        table.description = description;
        return this;
    }

    RuleGroup copy() {
        RuleGroup copy = new RuleGroup();
        copy.entry = entry;
        copy.description = description;
        members.forEach((name, member) ->
                copy.members.put(name, member instanceof Nested nested ? new Nested(nested.group.copy()) : member));
        return copy;
    }

    /** Returns the declared member of that name, or else a table's entry. */
    @Nullable
    Member member(String name) {
        Member member = members.get(name);
        return member == null && entry != null ? new Nested(entry) : member;
    }

    /** Returns every declared default, with the tables empty. Error messages about them name the given place. */
    Node blank(Node place) {
        Map<String, Node> values = new LinkedHashMap<>();
        members.forEach((name, member) -> {
            if (member instanceof Nested nested) {
                values.put(name, nested.group.blank(place));
            } else if (member instanceof Key key && key.defaultValue != null) {
                values.put(name, key.defaultValue);
            }
        });
        return place.holding(values);
    }

    /** Returns the values that differ from {@link #blank}. */
    Node sparse(Node values) {
        Map<String, Node> kept = new LinkedHashMap<>();
        for (String name : values.keys()) {
            Member member = member(name);
            Node value = member instanceof Nested nested ? nested.group.sparse(values.get(name)) : values.get(name);
            boolean implied = member instanceof Key key
                    ? value.equals(key.defaultValue)
                    : value.isEmpty() && members.containsKey(name);
            if (!implied) {
                kept.put(name, value);
            }
        }
        return values.holding(kept);
    }

    /** Returns values with the key at a path as {@link #blank} has it, which for an entry of a table is absent. */
    Node without(Node values, List<String> path) {
        String name = path.get(0);
        Node present = values.get(name);
        if (path.size() > 1) {
            if (!(member(name) instanceof Nested nested)) {
                throw present.error("this key holds no declared keys");
            }
            return values.with(name, nested.group.without(present, path.subList(1, path.size())));
        }
        Map<String, Node> kept = new LinkedHashMap<>();
        values.keys().forEach(key -> kept.put(key, values.get(key)));
        kept.compute(name, (key, old) -> blank(values).find(name).orElse(null));
        return values.holding(kept);
    }

    private RuleGroup declare(String name, Key key) {
        List<String> path = Splitter.on('.').splitToList(name);
        if (nested(path.subList(0, path.size() - 1)).members.putIfAbsent(path.get(path.size() - 1), key) != null) {
            throw new IllegalArgumentException("the key " + name + " is declared twice");
        }
        return this;
    }

    private RuleGroup nested(List<String> path) {
        RuleGroup group = this;
        for (String name : path) {
            if (!(group.members.computeIfAbsent(name, absent -> new Nested(new RuleGroup())) instanceof Nested next)) {
                throw new IllegalArgumentException("the key " + name + " cannot also hold other keys");
            }
            group = next.group;
        }
        return group;
    }
}
