package io.dungeonsim.rules;

import io.dungeonsim.input.Node;
import java.util.LinkedHashMap;
import java.util.Map;

/** Turns nested rules into a map from each declared dotted key to its value. */
final class FlatRules {
    private FlatRules() {}

    static Map<String, Node> of(RuleGroup root, Node rules) {
        Map<String, Node> leaves = new LinkedHashMap<>();
        collect(root, rules, "", leaves);
        return leaves;
    }

    private static void collect(RuleGroup group, Node values, String prefix, Map<String, Node> leaves) {
        for (String name : values.keys()) {
            if (group.member(name) instanceof RuleGroup.Nested nested) {
                collect(nested.group(), values.get(name), RuleMerger.join(prefix, name), leaves);
            } else {
                leaves.put(RuleMerger.join(prefix, name), values.get(name));
            }
        }
    }
}
