package io.dungeonsim.rules;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.input.Node;
import io.dungeonsim.internal.Backports;
import java.util.List;
import java.util.Optional;

/** Writes rules as YAML with each key explained. Jackson's writer cannot emit comments. */
final class RulesYaml {
    private static final int WIDTH = 110;
    private static final String STEP = "  ";

    private final StringBuilder out = new StringBuilder();

    private RulesYaml() {}

    static String write(RuleGroup root, Node rules, Node defaults) {
        RulesYaml yaml = new RulesYaml();
        yaml.explained(root, rules, Optional.of(defaults), "");
        return yaml.out.toString();
    }

    private void explained(RuleGroup group, Node values, Optional<Node> defaults, String indent) {
        for (String name : values.keys()) {
            Node value = values.get(name);
            Optional<Node> standard = defaults.flatMap(node -> node.find(name));
            RuleGroup.Member member = group.member(name);
            if (indent.isEmpty() && out.length() > 0) {
                out.append('\n');
            }
            if (member instanceof RuleGroup.Key key) {
                String changed = standard.filter(node -> !node.equals(value))
                        .map(Node::toString)
                        .map(text -> text.length() > WIDTH / 2 ? "; changed" : "; default " + text)
                        .orElse("");
                comment(indent, key.description() + " (" + key.type() + changed + ")");
                value(indent + spelled(name) + ":", value, indent);
            } else if (member instanceof RuleGroup.Nested nested && group.members.containsKey(name)) {
                legend(nested.group(), indent);
                out.append(indent).append(spelled(name)).append(value.isEmpty() ? ": {}\n" : ":\n");
                explained(nested.group(), value, standard, indent + STEP);
            } else if (member instanceof RuleGroup.Nested nested) {
                entry(name, nested.group(), value, standard, indent);
            }
        }
    }

    // An entry's keys are explained once, above the table.
    private void legend(RuleGroup table, String indent) {
        if (table.entry != null) {
            comment(indent, table.description + ". A new id adds an entry. Each has:");
            legendKeys(table.entry, "", indent);
        }
    }

    private void legendKeys(RuleGroup entry, String prefix, String indent) {
        entry.members.forEach((name, member) -> {
            String dotted = RuleMerger.join(prefix, name);
            if (member instanceof RuleGroup.Key key) {
                Node unstated = key.defaultValue();
                String need = unstated == null ? "; required" : unstated.isEmpty() ? "" : "; default " + unstated;
                comment(indent, STEP + dotted + ": " + key.description() + " (" + key.type() + need + ")");
            } else if (member instanceof RuleGroup.Nested nested) {
                legendKeys(nested.group(), dotted, indent);
            }
        });
        if (entry.entry != null) {
            comment(indent, STEP + prefix + ": " + entry.description);
            legendKeys(entry.entry, RuleMerger.join(prefix, "ID"), indent);
        }
    }

    private void entry(String id, RuleGroup group, Node values, Optional<Node> defaults, String indent) {
        Node blank = group.blank(values);
        // A key is left out only where reading the file back over the defaults gives it the same value.
        List<String> shown = values.keys().stream()
                .filter(name -> !values.find(name).equals(blank.find(name))
                        || !values.find(name).equals(defaults.orElse(blank).find(name)))
                .collect(toUnmodifiableList());
        out.append(indent).append(spelled(id)).append(shown.isEmpty() ? ": {}\n" : ":\n");
        for (String name : shown) {
            if (group.member(name) instanceof RuleGroup.Nested nested) {
                entry(name, nested.group(), values.get(name), defaults.flatMap(node -> node.find(name)), indent + STEP);
            } else {
                value(indent + STEP + spelled(name) + ":", values.get(name), indent + STEP);
            }
        }
    }

    private void value(String head, Node value, String indent) {
        String line = head + " " + value;
        if (line.length() <= WIDTH || value.isValue() || value.isEmpty()) {
            out.append(line).append('\n');
        } else if (value.isMap()) {
            out.append(head).append('\n');
            value.keys().forEach(name -> value(indent + STEP + spelled(name) + ":", value.get(name), indent + STEP));
        } else if (value.items().stream().allMatch(Node::isValue)) {
            wrapped(head, value.items(), indent + STEP);
        } else {
            out.append(head).append('\n');
            value.items().forEach(item -> item(item, indent + STEP));
        }
    }

    private void item(Node item, String indent) {
        if (!item.isMap() || item.isEmpty() || (indent + "- " + item).length() <= WIDTH) {
            value(indent + "-", item, indent);
            return;
        }
        String lead = indent + "- ";
        for (String name : item.keys()) {
            value(lead + spelled(name) + ":", item.get(name), indent + STEP);
            lead = indent + STEP;
        }
    }

    private void wrapped(String head, List<Node> items, String indent) {
        StringBuilder line = new StringBuilder(head).append(" [");
        for (int i = 0; i < items.size(); i++) {
            String item = items.get(i) + (i + 1 < items.size() ? "," : "]");
            if (i > 0 && line.length() + item.length() >= WIDTH) {
                out.append(line).append('\n');
                line = new StringBuilder(indent);
            } else if (i > 0) {
                line.append(' ');
            }
            line.append(item);
        }
        out.append(line).append('\n');
    }

    private void comment(String indent, String text) {
        for (String paragraph : Backports.lines(text).collect(toUnmodifiableList())) {
            String rest = paragraph;
            String hang = paragraph.startsWith(STEP) ? STEP + STEP : "";
            int cut;
            while (indent.length() + rest.length() > WIDTH
                    && (cut = rest.lastIndexOf(' ', WIDTH - indent.length())) > hang.length()) {
                out.append(indent).append("# ").append(rest, 0, cut).append('\n');
                rest = hang + rest.substring(cut + 1);
            }
            out.append(indent).append("# ").append(rest).append('\n');
        }
    }

    private static String spelled(String name) {
        return Node.of(name).toString();
    }
}
