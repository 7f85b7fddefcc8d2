package io.dungeonsim.rules;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A value for every key of a game. It is immutable: each {@code with} method returns a changed copy, or throws a
 * {@link BadInputException} that names the file, line and key of a mistake. Start from {@link RuleSchema#defaults()}.
 */
public final class Rules {
    private final RuleSchema schema;
    private final int revision;
    private final Node values;

    Rules(RuleSchema schema, int revision, Node values) {
        this.schema = schema;
        this.revision = revision;
        this.values = values;
    }

    /** Returns these rules with a preset's changes. */
    public Rules withPreset(String name) {
        return withChanges(schema.preset(name, revision));
    }

    /** Returns these rules with the changes in a YAML or JSON file. */
    public Rules withFile(Path file) {
        return withChanges(Node.read(file));
    }

    /** Returns these rules with the changes in a map of keys, nested or dotted. */
    public Rules withChanges(Node changes) {
        return new Rules(schema, revision, RuleMerger.apply(schema.root(), values, changes));
    }

    /** Returns these rules with changes written {@code KEY=VALUE}, no key twice. */
    public Rules withSettings(List<String> settings) {
        return withChanges(Settings.parse(settings));
    }

    /**
     * Returns these rules with one key changed. The value is anything that {@link Node#of} takes. As a string, a list
     * is {@code a,b,c}, and what starts with a bracket, a brace or a double quote is YAML.
     */
    public Rules with(String key, Object value) {
        return withChanges(Node.of(Map.of(key, Settings.value(key, value))));
    }

    /** Returns the schema. */
    public RuleSchema schema() {
        return schema;
    }

    /** Returns the revision to play by: the newest, unless an earlier one was asked for or read from a file. */
    public int revision() {
        return revision;
    }

    /** Returns {@code limits.decisions}. */
    public int decisionLimit() {
        return integer(RuleSchema.DECISION_LIMIT);
    }

    /** Returns what a dotted key holds. Use its {@link Node#error} for mistakes that only the game can see. */
    public Node node(String key) {
        Node node = values.named("");
        for (String name : RuleMerger.path(key)) {
            Optional<Node> next = node.isMap()
                    ? node.find(name)
                    : node.isList() ? itemAt(node.items(), name) : Optional.<Node>empty();
            node = next.orElseThrow(() -> unknown(key));
        }
        return node;
    }

    /** Returns a whole number. */
    public int integer(String key) {
        return node(key).integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** Returns a flag. */
    public boolean flag(String key) {
        return node(key).flag();
    }

    /** Returns a choice as its constant. */
    public <T extends Enum<T>> T choice(String key, Class<T> type) {
        return node(key).choice(type);
    }

    /** Returns a single value as text. */
    public String text(String key) {
        return node(key).text();
    }

    /** Returns a list's values as text. */
    public List<String> texts(String key) {
        return node(key).items().stream().map(Node::text).collect(toUnmodifiableList());
    }

    /**
     * Returns the ids in a table: the built-in ones, then the others in the order they were added.
     *
     * @throws BadInputException if an entry lacks a required key, as one made by a misspelt id does
     */
    public List<String> ids(String table) {
        RuleGroup group = member(table) instanceof RuleGroup.Nested nested ? nested.group() : new RuleGroup();
        RuleGroup entryKeys = group.entry;
        if (entryKeys == null) {
            throw new IllegalArgumentException(table + " is not a table");
        }
        Node entries = node(table);
        List<String> ids = entries.keys().stream()
                .filter(id -> !group.members.containsKey(id))
                .collect(toUnmodifiableList());
        for (String id : ids) {
            List<String> missing = missing(entryKeys, entries.get(id), "");
            if (!missing.isEmpty()) {
                String hint = Spelling.nearest(id, ids.subList(0, ids.indexOf(id)))
                        .map(near -> "; did you mean '" + near + "'?")
                        .orElse("");
                throw entries.get(id).error("this new entry lacks " + String.join(", ", missing) + hint);
            }
        }
        return ids;
    }

    /** Returns the declaration of a key. A key inside a tree has the tree's type. */
    public RuleKey key(String key) {
        if (!(member(key) instanceof RuleGroup.Key declared)) {
            throw unknown(key);
        }
        return new RuleKey(String.join(".", RuleMerger.path(key)), declared.type(), declared.description());
    }

    /** Returns every declared key that has a value, in order, those of tables' entries included. */
    public List<RuleKey> keys() {
        return FlatRules.of(schema.root(), values).keySet().stream()
                .map(this::key)
                .collect(toUnmodifiableList());
    }

    /** Returns a key's value as the text that {@link #with} reads back. */
    public String setting(String key) {
        return Settings.text(node(key), key(key).type());
    }

    /** Returns the keys whose values differ from those in other rules, each with its {@link #setting} here. */
    public Map<String, String> changesFrom(Rules other) {
        Map<String, Node> theirs = FlatRules.of(other.schema.root(), other.values);
        Map<String, String> changes = new LinkedHashMap<>();
        FlatRules.of(schema.root(), values).forEach((key, value) -> {
            if (!value.equals(theirs.get(key))) {
                changes.put(key, setting(key));
            }
        });
        return Collections.unmodifiableMap(changes);
    }

    /** Returns the keys whose values differ from the defaults of these rules' revision, as {@link #changesFrom} does. */
    public Map<String, String> changes() {
        return changesFrom(schema.defaults(revision));
    }

    /** Returns every value as one map, which {@link RuleSchema#restore} reads back. */
    public Node toNode() {
        return values.named("");
    }

    /**
     * Returns {@link #toNode()} without the keys that have their declared default. It restores to the same rules. It
     * does not change when a later release adds a key, so fingerprints use it.
     */
    public Node toSparseNode() {
        return schema.root().sparse(toNode());
    }

    /** Returns the rules as commented YAML, which can be edited and read back as a rules file. */
    public String toYaml() {
        return RulesYaml.write(
                schema.root(), toNode(), schema.defaults(revision).toNode());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        // Compared as text, because the order of a table's entries can change a game.
        return other instanceof Rules rules
                && schema.equals(rules.schema)
                && revision == rules.revision
                && values.toString().equals(rules.values.toString());
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    /** Returns the changes from the defaults of these rules' revision. */
    @Override
    public String toString() {
        return changes().toString();
    }

    /** Removes the named entries of tables, and resets any other named key to its declared default. */
    Rules without(List<String> keys) {
        Node remaining = values;
        for (String key : keys) {
            remaining = schema.root().without(remaining, RuleMerger.path(key));
        }
        return new Rules(schema, revision, remaining);
    }

    private RuleGroup.@Nullable Member member(String key) {
        RuleGroup.Member member = new RuleGroup.Nested(schema.root());
        for (String name : RuleMerger.path(key)) {
            if (member instanceof RuleGroup.Nested nested) {
                member = nested.group().member(name);
            } else if (!(member instanceof RuleGroup.Key declared
                    && declared.type().isTree())) {
                return null;
            }
        }
        return member;
    }

    private BadInputException unknown(String key) {
        return new BadInputException(UnknownKey.message(schema.root(), values, Spelling.fold(key)));
    }

    private static Optional<Node> itemAt(List<Node> items, String index) {
        return index.matches("[0-9]{1,6}")
                ? items.stream().skip(Integer.parseInt(index)).findFirst()
                : Optional.empty();
    }

    private static List<String> missing(RuleGroup group, Node entry, String prefix) {
        List<String> missing = new ArrayList<>();
        group.members.forEach((name, member) -> {
            if (!entry.find(name).isPresent()) {
                missing.add(RuleMerger.join(prefix, name));
            } else if (member instanceof RuleGroup.Nested nested) {
                missing.addAll(missing(nested.group(), entry.get(name), RuleMerger.join(prefix, name)));
            }
        });
        return missing;
    }
}
