package io.dungeonsim.input;

import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Writes nodes as text. The layout is fixed here, so that saved bytes do not change with a library's version. */
final class NodeWriter {
    private static final int WIDTH = 110;
    private static final Pattern BARE_JSON = Pattern.compile("true|false|0|-?[1-9][0-9]{0,14}");
    private static final Pattern BARE_YAML = Pattern.compile("[-+]?[A-Za-z0-9][A-Za-z0-9 ._/+%()'-]*(?<! )");
    private static final Set<String> RESERVED_YAML = Set.of("null", "yes", "no", "on", "off");

    private NodeWriter() {}

    static String json(Node node) {
        return indentedJson(node, "");
    }

    static String flowYaml(Node node) {
        return oneLine(node, false);
    }

    private static String indentedJson(Node node, String indent) {
        String line = oneLine(node, true);
        if (node.isValue() || node.isEmpty() || indent.length() + line.length() <= WIDTH) {
            return line;
        }
        String inner = indent + "  ";
        StringJoiner lines = new StringJoiner(
                ",\n" + inner, (node.isList() ? "[\n" : "{\n") + inner, "\n" + indent + (node.isList() ? "]" : "}"));
        if (node.isList()) {
            node.items().forEach(item -> lines.add(indentedJson(item, inner)));
        } else {
            node.keys().forEach(key -> lines.add(quoted(key) + ": " + indentedJson(node.get(key), inner)));
        }
        return lines.toString();
    }

    private static String oneLine(Node node, boolean json) {
        if (node.isValue()) {
            String text = node.text();
            return json ? BARE_JSON.matcher(text).matches() ? text : quoted(text) : yamlValue(text);
        }
        StringJoiner parts = node.isList() ? new StringJoiner(", ", "[", "]") : new StringJoiner(", ", "{", "}");
        if (node.isList()) {
            node.items().forEach(item -> parts.add(oneLine(item, json)));
        } else {
            for (String key : node.keys()) {
                parts.add((json ? quoted(key) : yamlValue(key)) + ": " + oneLine(node.get(key), json));
            }
        }
        return parts.toString();
    }

    private static String yamlValue(String text) {
        boolean bare = BARE_YAML.matcher(text).matches() && !RESERVED_YAML.contains(text.toLowerCase(Locale.ROOT));
        return bare ? text : quoted(text);
    }

    // One quoted form serves both formats. It is pure ASCII, so no editor's encoding can harm it.
    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter == '"' || letter == '\\') {
                quoted.append('\\').append(letter);
            } else if (letter < ' ' || letter > '~') {
                quoted.append(TerminalText.unicodeEscape(letter));
            } else {
                quoted.append(letter);
            }
        }
        return quoted.append('"').toString();
    }
}
