package io.dungeonsim.input;

import io.dungeonsim.internal.JsonWriter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes nodes as text. The layout is fixed here, so that saved bytes do not change with a library's version. */
final class NodeWriter {
    private static final int WIDTH = 110;
    private static final Pattern EXACT_NUMBER = Pattern.compile("0|-?[1-9][0-9]{0,14}");
    private static final Pattern BARE_YAML = Pattern.compile("[-+]?[A-Za-z0-9][A-Za-z0-9 ._/+%()'-]*(?<! )");
    private static final Set<String> RESERVED_YAML = Set.of("null", "yes", "no", "on", "off");
    private static final JsonWriter JSON = new JsonWriter(" ", (text, out) -> out.append(quoted(text)));
    private static final JsonWriter YAML = new JsonWriter(" ", (text, out) -> out.append(yamlValue(text)));

    private NodeWriter() {}

    static String json(Node node) {
        return indentedJson(node, "");
    }

    static String flowYaml(Node node) {
        return YAML.text(plain(node, text -> text));
    }

    private static String indentedJson(Node node, String indent) {
        String line = JSON.text(plain(node, NodeWriter::jsonValue));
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

    private static Object plain(Node node, Function<String, Object> values) {
        if (node.isValue()) {
            return values.apply(node.text());
        }
        if (node.isList()) {
            return node.items().stream().map(item -> plain(item, values)).collect(Collectors.toList());
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        node.keys().forEach(key -> fields.put(key, plain(node.get(key), values)));
        return fields;
    }

    private static Object jsonValue(String text) {
        if (text.equals("true") || text.equals("false")) {
            return Boolean.valueOf(text);
        }
        return EXACT_NUMBER.matcher(text).matches() ? Long.valueOf(text) : text;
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
