package io.dungeonsim.rules;

import com.google.common.base.Splitter;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Applies one set of changes to resolved rules, and checks each change against the key's declaration. */
final class RuleMerger {
    private static final int MOST_ENTRIES = 1000;
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}-]{0,63}");
    private static final Splitter DOTS = Splitter.on('.').trimResults();

    private final RuleGroup root;
    private final Node before;
    private final Set<String> assigned = new HashSet<>();

    private RuleMerger(RuleGroup root, Node before) {
        this.root = root;
        this.before = before;
    }

    static Node apply(RuleGroup root, Node rules, Node changes) {
        return new RuleMerger(root, rules).group(root, rules, List.of(), changes, "");
    }

    static List<String> path(String dottedKey) {
        return DOTS.splitToList(Spelling.fold(dottedKey));
    }

    static String join(String prefix, String name) {
        return prefix.isEmpty() ? name : prefix + "." + name;
    }

    private Node group(RuleGroup group, Node base, List<String> path, Node value, String key) {
        if (!path.isEmpty()) {
            return member(group, base, path, value, key);
        }
        if (!value.isMap() && !value.isEmpty() && !key.isEmpty()) {
            List<String> inside = base.keys().isEmpty() ? List.copyOf(group.members.keySet()) : base.keys();
            throw value.named(key)
                    .error("this holds other keys, not a value"
                            + (inside.isEmpty() ? "" : "; set one such as " + join(key, inside.get(0))));
        }
        Node merged = base;
        for (String name : value.keys()) {
            merged = member(group, merged, path(name), value.get(name), key);
        }
        return merged;
    }

    private Node member(RuleGroup group, Node base, List<String> path, Node value, String prefix) {
        String name = path.get(0);
        String key = join(prefix, name);
        List<String> rest = path.subList(1, path.size());
        RuleGroup.Member member = group.member(name);
        boolean isNewEntry =
                !group.members.containsKey(name) && !base.find(name).isPresent();
        if (member instanceof RuleGroup.Nested nested && !(isNewEntry && rest.isEmpty() && !value.isMap())) {
            if (isNewEntry) {
                checkNewEntry(base, name, value.named(key));
            }
            Node current = base.find(name).orElseGet(() -> nested.group().blank(value));
            return base.with(name, group(nested.group(), current, rest, value, key));
        }
        String whole = join(prefix, String.join(".", path));
        if (!(member instanceof RuleGroup.Key declared)
                || (!rest.isEmpty() && !declared.type().isTree())) {
            throw unknown(value, whole);
        }
        if (!assigned.add(whole)) {
            throw value.named(whole).error("the key is given twice");
        }
        Node earlier = base.find(name).orElse(value.holding("")).named(key);
        Node read = rest.isEmpty()
                ? declared.type().layered(earlier, value.named(key))
                : edit(earlier, rest, value.named(whole));
        return base.find(name).isPresent() ? base.with(name, read) : inDeclaredOrder(group, base.with(name, read));
    }

    private BadInputException unknown(Node value, String key) {
        return value.named("").error(UnknownKey.message(root, before, key));
    }

    private static void checkNewEntry(Node table, String id, Node place) {
        if (!ID.matcher(id).matches()) {
            throw place.error("an id is up to 64 letters, digits and hyphens");
        }
        if (table.keys().size() >= MOST_ENTRIES) {
            throw place.error("a table is limited to " + MOST_ENTRIES + " entries");
        }
    }

    private static Node inDeclaredOrder(RuleGroup group, Node values) {
        Map<String, Node> ordered = new LinkedHashMap<>();
        group.members.keySet().forEach(name -> values.find(name).ifPresent(value -> ordered.put(name, value)));
        values.keys().forEach(name -> ordered.putIfAbsent(name, values.get(name)));
        return values.holding(ordered);
    }

    private static Node edit(Node tree, List<String> path, Node value) {
        if (path.isEmpty()) {
            return value;
        }
        String step = path.get(0);
        List<String> rest = path.subList(1, path.size());
        if (tree.isList()) {
            List<Node> items = new ArrayList<>(tree.items());
            int index = IntStream.range(0, items.size())
                    .filter(i -> Integer.toString(i).equals(step))
                    .findFirst()
                    .orElseThrow(() -> value.error(Spelling.quote(step) + " is not a place in a list of " + items.size()
                            + ", counted from 0"));
            items.set(index, edit(items.get(index), rest, value));
            return tree.holding(items);
        }
        if (tree.isValue() && !tree.isEmpty()) {
            throw value.error("there is no " + Spelling.quote(step) + " inside " + Spelling.quote(tree.text()));
        }
        if (!rest.isEmpty() && !tree.isEmpty() && !tree.find(step).isPresent()) {
            throw value.error(Spelling.unknown("key", step, tree.keys()));
        }
        return tree.with(step, edit(tree.find(step).orElse(value.holding("")), rest, value));
    }
}
