package io.dungeonsim.rules;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Writes the message for a key that is not declared. Only the part of the key that is wrong is corrected, so a mistake
 * in one card's field never suggests another card.
 */
final class UnknownKey {
    private static final int MOST_ENTRIES_LISTED = 12;

    private UnknownKey() {}

    static String message(RuleGroup root, Node rules, String key) {
        String refusal = "unknown key " + Spelling.quote(key);
        List<String> path = RuleMerger.path(key);
        RuleGroup group = root;
        Node values = rules;
        int depth = 0;
        boolean inEntry = false;
        while (depth < path.size() && group.member(path.get(depth)) instanceof RuleGroup.Nested nested) {
            Optional<Node> inner = values.find(path.get(depth));
            if (!inner.isPresent() && !isFieldOfNewEntry(group, path.subList(depth, path.size()))) {
                break;
            }
            inEntry |= !group.members.containsKey(path.get(depth));
            group = nested.group();
            values = inner.orElse(Node.of(""));
            depth++;
        }
        String parent = String.join(".", path.subList(0, depth));
        List<String> rest = path.subList(depth, path.size());
        List<String> names = names(group, values);
        if (rest.isEmpty()) {
            return refusal + choices(parent, names, group);
        }
        if (group.members.get(rest.get(0)) instanceof RuleGroup.Key) {
            return refusal + "; " + Spelling.quote(RuleMerger.join(parent, rest.get(0))) + " has no such part";
        }
        Optional<String> meant = respelled(group, values, rest).map(name -> RuleMerger.join(parent, name));
        if (!meant.isPresent() && !inEntry) {
            meant = elsewhere(root, key);
        }
        return refusal
                + meant.map(name -> "; did you mean " + Spelling.quote(name) + "?")
                        .orElse(choices(parent, names, group));
    }

    private static List<String> names(RuleGroup group, Node values) {
        return Stream.concat(group.members.keySet().stream(), values.keys().stream())
                .distinct()
                .collect(toUnmodifiableList());
    }

    // An id that is not in a table starts a new entry, unless it looks like a slip for a declared key.
    private static boolean isFieldOfNewEntry(RuleGroup table, List<String> rest) {
        return rest.size() > 1
                && !Spelling.nearest(rest.get(0), table.members.keySet()).isPresent();
    }

    // Corrects the first name of the rest of a key, and then each later name in the same way.
    private static Optional<String> respelled(RuleGroup group, Node values, List<String> rest) {
        return Spelling.nearest(rest.get(0), names(group, values)).map(name -> {
            if (rest.size() == 1 || !(group.member(name) instanceof RuleGroup.Nested nested)) {
                return name;
            }
            Node inner = values.find(name).orElse(Node.of(""));
            return respelled(nested.group(), inner, rest.subList(1, rest.size()))
                    .map(more -> name + "." + more)
                    .orElse(name);
        });
    }

    // Finds a key that was typed without its first names, or with another separator, as in "hp" or "player-hp".
    private static Optional<String> elsewhere(RuleGroup root, String key) {
        return FlatRules.of(root, root.blank(Node.of(""))).keySet().stream()
                .filter(name ->
                        name.endsWith("." + key) || name.replace('.', '-').equals(key.replace('.', '-')))
                .findFirst();
    }

    // A group's declared keys are listed in full. A table may have a thousand entries, so those are cut short.
    private static String choices(String parent, List<String> names, RuleGroup group) {
        int shown = Math.min(names.size(), group.members.size() + MOST_ENTRIES_LISTED);
        String owner = parent.isEmpty() ? "the rules have " : Spelling.quote(parent) + " has ";
        return "; " + owner + (names.isEmpty() ? "no entries" : String.join(", ", names.subList(0, shown)))
                + (shown < names.size() ? " and " + (names.size() - shown) + " more" : "");
    }
}
