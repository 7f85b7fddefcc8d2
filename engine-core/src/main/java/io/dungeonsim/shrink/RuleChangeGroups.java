package io.dungeonsim.shrink;

import io.dungeonsim.input.Node;
import io.dungeonsim.rules.Rules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The ways to take changes out of rules: all of them, one key, or all the keys of one added entry, such as a card. */
final class RuleChangeGroups {
    private RuleChangeGroups() {}

    /** Returns each group of keys to try without, all of them together first. */
    static List<List<String>> of(Rules rules) {
        Node defaults = defaults(rules).toNode();
        Map<String, List<String>> byEntry = new LinkedHashMap<>();
        rules.changes()
                .keySet()
                .forEach(key -> byEntry.computeIfAbsent(entry(defaults, key), entry -> new ArrayList<>())
                        .add(key));
        List<List<String>> groups = new ArrayList<>(byEntry.values());
        if (groups.size() > 1) {
            groups.add(0, List.copyOf(rules.changes().keySet()));
        }
        return groups;
    }

    /**
     * Returns the rules without some changes.
     *
     * @throws io.dungeonsim.input.BadInputException if what is left is not valid
     */
    static Rules without(Rules rules, List<String> keys) {
        Map<String, Node> kept = new LinkedHashMap<>();
        rules.changes().keySet().stream()
                .filter(key -> !keys.contains(key))
                .forEach(key -> kept.put(key, rules.node(key)));
        return defaults(rules).withChanges(Node.of(kept));
    }

    private static Rules defaults(Rules rules) {
        return rules.schema().defaults(rules.revision());
    }

    /** Returns the shortest start of a key that the defaults lack, or else the key. */
    private static String entry(Node defaults, String key) {
        Optional<Node> node = Optional.of(defaults);
        int from = 0;
        for (int dot = key.indexOf('.'); dot >= 0; dot = key.indexOf('.', from)) {
            node = node.get().find(key.substring(from, dot));
            if (!node.isPresent()) {
                return key.substring(0, dot);
            }
            from = dot + 1;
        }
        return key;
    }
}
