package io.dungeonsim.rules;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.internal.Backports;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads and writes changes in the form {@code KEY=VALUE}. */
final class Settings {
    private Settings() {}

    static Node parse(List<String> settings) {
        Map<String, Node> changes = new LinkedHashMap<>();
        for (String setting : settings) {
            int equals = setting.indexOf('=');
            if (equals <= 0) {
                throw new BadInputException(Spelling.quote(setting) + " is not a change; write KEY=VALUE");
            }
            String key = Spelling.fold(setting.substring(0, equals));
            if (changes.put(key, value(key, setting.substring(equals + 1))) != null) {
                throw new BadInputException("the key " + Spelling.quote(key) + " is given twice");
            }
        }
        return Node.of(changes);
    }

    static Node value(String key, Object value) {
        if (!(value instanceof String written)) {
            return Node.of(value);
        }
        String text = Backports.strip(written);
        if (!isYaml(text)) {
            return Node.of(text);
        }
        try {
            return Node.parse(text, "");
        } catch (BadInputException problem) {
            throw Node.of("").named(key).error(String.valueOf(problem.getMessage()));
        }
    }

    static String text(Node value, RuleType type) {
        if (value.isValue()) {
            boolean needsQuotes = isYaml(value.text()) || !value.text().equals(Spelling.tidy(value.text()));
            return needsQuotes ? value.toString() : value.text();
        }
        if (type.isList() && !value.isEmpty() && value.items().stream().allMatch(Settings::isPlain)) {
            return String.join(",", value.items().stream().map(Node::text).collect(toUnmodifiableList()));
        }
        return value.toString();
    }

    private static boolean isPlain(Node item) {
        return item.isValue() && item.toString().equals(item.text());
    }

    private static boolean isYaml(String text) {
        return text.startsWith("[") || text.startsWith("{") || text.startsWith("\"");
    }
}
