package io.dungeonsim.input;

import com.google.common.base.CharMatcher;
import io.dungeonsim.internal.Backports;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLParser;

/** Parses YAML or JSON into nodes. It reads Jackson's tokens, to keep line numbers and each value as it was written. */
final class NodeReader {
    private static final int DEEPEST = 64;
    private static final int MOST_VALUES = 300_000;
    private static final int LONGEST_VALUE = 100_000;
    private static final int LONGEST_YAML = 3_000_000;

    private static final String LIBRARY_ADVICE = "(: enable `|\\. \\(Do not use ).*";
    private static final String TAB_ADVICE = "indent with spaces, not tabs";
    private static final Pattern TAB_INDENT = Pattern.compile("^ *\t");

    private final JsonParser parser;
    private final String source;
    private int values;

    // Holder classes, so that a run loads only the parser that it needs.
    private static final class Json {
        static final JsonFactory FACTORY = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
                .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_SINGLE_QUOTES)
                .enable(JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
                .build();

        static JsonParser open(String text) {
            return FACTORY.createParser(ObjectReadContext.empty(), text);
        }
    }

    private static final class Yaml {
        static final YAMLFactory FACTORY = YAMLFactory.builder().build();

        static JsonParser open(String text) {
            return FACTORY.createParser(ObjectReadContext.empty(), text);
        }
    }

    private NodeReader(JsonParser parser, String source) {
        this.parser = parser;
        this.source = source;
    }

    static Node read(String raw, String source) {
        // No-break spaces come with text pasted from a page, and look like the spaces that YAML needs.
        String text = (raw.startsWith("\uFEFF") ? raw.substring(1) : raw).replace('\u00a0', ' ');
        boolean json = isJson(text, source);
        if (!json && text.length() > LONGEST_YAML) {
            throw error(source, 0, "YAML is limited to " + LONGEST_YAML + " characters");
        }
        return json || text.indexOf('\t') < 0 ? parse(text, source, json) : parseYamlWithTabs(text, source);
    }

    private static Node parseYamlWithTabs(String text, String source) {
        String spaced = YamlTabs.separatorsToSpaces(text);
        OptionalInt indented = YamlTabs.indentedLine(spaced);
        if (indented.isPresent()) {
            throw error(source, indented.getAsInt(), "not valid YAML: " + TAB_ADVICE);
        }
        return parse(spaced, source, false);
    }

    private static Node parse(String text, String source, boolean json) {
        try (JsonParser parser = json ? Json.open(text) : Yaml.open(text)) {
            return new NodeReader(parser, source).document();
        } catch (JacksonException problem) {
            throw syntaxError(problem, text, source, json);
        }
    }

    private static boolean isJson(String text, String source) {
        String name = source.toLowerCase(Locale.ROOT);
        if (name.isEmpty() || name.endsWith(".yaml") || name.endsWith(".yml")) {
            return false;
        }
        String first = Backports.lines(text)
                .map(Backports::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .findFirst()
                .orElse("");
        return first.startsWith("{") || first.startsWith("//") || first.startsWith("/*");
    }

    private Node document() {
        JsonToken first = parser.nextToken();
        Node root = first == null ? new Node("", null, null, source, 1, "") : value(first, line(), 0);
        for (JsonToken next = parser.nextToken(); next != null; next = parser.nextToken()) {
            if (!next.isScalarValue() || !scalar(next).isEmpty()) {
                throw error(source, line(), "a second document starts here; keep one to a file");
            }
        }
        return root;
    }

    private Node value(@Nullable JsonToken token, int line, int depth) {
        if (token == null) {
            throw error(source, line(), "the text ends too early; it may be cut off");
        }
        if (depth > DEEPEST) {
            throw error(source, line, "nesting is over the limit of " + DEEPEST + " levels");
        }
        if (++values > MOST_VALUES) {
            throw error(source, line, "there are more values than the limit of " + MOST_VALUES);
        }
        return switch (token) {
            case START_OBJECT -> map(line, depth);
            case START_ARRAY -> list(line, depth);
            default -> new Node(scalar(token), null, null, source, line, "");
        };
    }

    private Node map(int line, int depth) {
        Map<String, Node> fields = new LinkedHashMap<>();
        while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
            String name = Spelling.fold(parser.currentName());
            int keyLine = line();
            if (fields.containsKey(name)) {
                throw error(source, keyLine, "the key " + Spelling.quote(name) + " is given twice");
            }
            fields.put(name, value(parser.nextToken(), keyLine, depth + 1));
        }
        return new Node(null, null, fields, source, line, "");
    }

    private Node list(int line, int depth) {
        List<Node> items = new ArrayList<>();
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            items.add(value(token, line(), depth + 1));
        }
        return new Node(null, List.copyOf(items), null, source, line, "");
    }

    private String scalar(JsonToken token) {
        if (token == JsonToken.VALUE_EMBEDDED_OBJECT) {
            throw error(source, line(), "binary YAML values are not supported");
        }
        String text = token == JsonToken.VALUE_NULL ? "" : parser.getString();
        if (parser instanceof YAMLParser yaml && yaml.isCurrentAlias()) {
            throw error(
                    source,
                    line(),
                    "YAML anchors and aliases are not supported; write out the value of " + Spelling.quote("*" + text));
        }
        if (text.length() > LONGEST_VALUE) {
            throw error(source, line(), "a value is over the limit of " + LONGEST_VALUE + " characters");
        }
        return text;
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    private static BadInputException syntaxError(JacksonException problem, String text, String source, boolean json) {
        TokenStreamLocation location = problem.getLocation();
        int line = location == null ? 0 : location.getLineNr();
        String message = String.valueOf(problem.getOriginalMessage());
        if (problem instanceof UnexpectedEndOfInputException || message.contains("end-of-input")) {
            return error(source, line, "the text ends too early; it may be cut off");
        }
        if (problem.getCause() instanceof MarkedYamlEngineException marked) {
            line = marked.getProblemMark().map(mark -> mark.getLine() + 1).orElse(line);
            message = marked.getProblem();
        } else if (problem.getCause() instanceof ReaderException unprintable) {
            int at = Math.max(0, text.indexOf(unprintable.getCodePoint()));
            line = 1 + CharMatcher.is('\n').countIn(text.substring(0, at));
            message = "it holds the control character " + TerminalText.unicodeEscape(text.charAt(at));
        }
        if (!json && isIndentedWithTab(text, line)) {
            message = TAB_ADVICE;
        } else if (message.contains("<block end>") || message.contains("mapping values are not allowed")) {
            message = "check the indentation, and quote any text that holds ': '";
        }
        String brief =
                Spelling.brief(Backports.lines(message).findFirst().orElse("").replaceFirst(LIBRARY_ADVICE, ""));
        return error(source, line, "not valid " + (json ? "JSON" : "YAML") + ": " + brief);
    }

    private static boolean isIndentedWithTab(String text, int line) {
        return line > 0 && Backports.lines(text).skip(line - 1L).limit(1).anyMatch(TAB_INDENT.asPredicate());
    }

    private static BadInputException error(String source, int line, String message) {
        return new Node("", null, null, source, line, "").error(message);
    }
}
