package io.dungeonsim.rules;

import io.dungeonsim.input.Node;
import java.util.LinkedHashMap;
import java.util.Map;

/** Flattens resolved rules to their declared keys. */
final class Leaves {
    private Leaves() {}

    static Map<String, Node> of(RuleGroup root, Node rules) {
        Map<String, Node> leaves = new LinkedHashMap<>();
        collect(root, rules, "", leaves);
        return leaves;
    }

    private static void collect(RuleGroup group, Node values, String prefix, Map<String, Node> leaves) {
        for (String name : values.keys()) {
            if (group.member(name) instanceof RuleGroup.Nested nested) {
                collect(nested.group(), values.get(name), Layer.join(prefix, name), leaves);
            } else {
                leaves.put(Layer.join(prefix, name), values.get(name));
            }
        }
    }
}
