package io.dungeonsim.input;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.internal.Backports;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An immutable piece of YAML or JSON: a single value, a list or a map. It remembers its file, line and key, so each
 * accessor throws a {@link BadInputException} that says where the mistake is.
 *
 * <p>Map keys are held as {@link Spelling#fold} writes them. Values are held as text, so {@code 5} and {@code "5"} are
 * the same, and a key with nothing after it holds the empty text. Nodes are equal when their contents are.
 */
public final class Node {
    private final @Nullable String text;
    private final @Nullable List<Node> items;
    private final @Nullable Map<String, Node> fields;
    private final String source;
    private final int line;
    private final String key;

    Node(
            @Nullable String text,
            @Nullable List<Node> items,
            @Nullable Map<String, Node> fields,
            String source,
            int line,
            String key) {
        this.text = text;
        this.items = items;
        this.fields = fields;
        this.source = source;
        this.line = line;
        this.key = key;
    }

    /** Reads a YAML or JSON file. A blank one is refused, since that is what a failed export leaves. */
    public static Node read(Path file) {
        String text = TextFiles.read(file);
        if (Backports.isBlank(text)) {
            throw new BadInputException(file + ": the file is empty");
        }
        return parse(text, file.toString());
    }

    /** Reads and closes a UTF-8 resource, such as a game's built-in cards. Messages call it {@code source}. */
    public static Node read(@Nullable InputStream resource, String source) {
        if (resource == null) {
            throw new IllegalStateException("the resource " + source + " is missing");
        }
        try (resource) {
            return parse(new String(Backports.readAllBytes(resource), StandardCharsets.UTF_8), source);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    /** Parses YAML or JSON. Messages call it {@code source}. */
    public static Node parse(String text, String source) {
        return NodeReader.read(text, source);
    }

    /**
     * Converts a string, number, boolean, enum, collection, map or node; anything else gives its {@code toString()}. A
     * {@link LinkedHashMap} keeps its order, and any other map is sorted by key.
     */
    public static Node of(Object value) {
        return new Node("", null, null, "", 0, "").holding(value);
    }

    /** Returns a node from the same place in the same file that holds a value, converted as {@link #of} does. */
    public Node holding(Object value) {
        if (value instanceof Node node) {
            return node;
        }
        if (value instanceof Collection<?> values) {
            return new Node(
                    null, values.stream().map(this::holding).collect(toUnmodifiableList()), null, source, line, key);
        }
        if (value instanceof Map<?, ?> map) {
            List<Map.Entry<?, ?>> entries = new ArrayList<>(map.entrySet());
            if (!(map instanceof LinkedHashMap)) {
                entries.sort((one, other) ->
                        one.getKey().toString().compareTo(other.getKey().toString()));
            }
            Map<String, Node> converted = new LinkedHashMap<>();
            for (Map.Entry<?, ?> entry : entries) {
                converted.put(Spelling.fold(entry.getKey().toString()), holding(entry.getValue()));
            }
            return new Node(null, null, converted, source, line, key);
        }
        String written = value instanceof Enum<?> constant ? Spelling.fold(constant.name()) : value.toString();
        return new Node(written, null, null, source, line, key);
    }

    /** Returns this map with one key added or replaced. */
    public Node with(String name, Node value) {
        Map<String, Node> changed = new LinkedHashMap<>(map());
        changed.put(Spelling.fold(name), value);
        return new Node(null, null, changed, source, line, key);
    }

    /** Returns this node with the dotted key that messages give it. */
    public Node named(String dottedKey) {
        return new Node(text, items, fields, source, line, dottedKey);
    }

    /** Returns whether this is a single value. */
    public boolean isValue() {
        return text != null;
    }

    /** Returns whether this is a list. */
    public boolean isList() {
        return items != null;
    }

    /** Returns whether this is a map. */
    public boolean isMap() {
        return fields != null;
    }

    /** Returns whether this is the empty text, or a list or map with nothing in it. */
    public boolean isEmpty() {
        return text != null ? text.isEmpty() : items != null ? items.isEmpty() : map().isEmpty();
    }

    /** Returns a single value as it was written. */
    public String text() {
        if (text == null) {
            throw error("expected a single value, not " + shape());
        }
        return text;
    }

    /** Returns a single value as {@link Spelling#fold} writes it. */
    public String word() {
        return Spelling.fold(text());
    }

    /** Converts a single value with a function. If that refuses it, the message gains this node's place. */
    public <T> T as(Function<String, T> reader) {
        String written = text();
        if (Backports.isBlank(written)) {
            throw error("a value is missing");
        }
        try {
            return reader.apply(written);
        } catch (BadInputException problem) {
            throw error(String.valueOf(problem.getMessage()));
        }
    }

    /** Returns a whole number in a range, ends included. */
    public int integer(int min, int max) {
        return as(written -> (int) Numbers.whole(written, min, max));
    }

    /** Returns true for {@code true}, {@code yes} or {@code on}, and false for their opposites. */
    public boolean flag() {
        return as(written -> switch (Spelling.fold(written)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw new BadInputException(Spelling.quote(written) + " is not true or false");
        });
    }

    /** Returns this value, which must be one of some words, given as {@link Spelling#fold} writes them. */
    public String choice(Collection<String> words) {
        return as(written -> {
            if (!words.contains(Spelling.fold(written))) {
                throw new BadInputException(Spelling.unknown("value", written, words));
            }
            return Spelling.fold(written);
        });
    }

    /** Returns the constant that this names: {@code weaker-or-equal} for {@code WEAKER_OR_EQUAL}. */
    public <T extends Enum<T>> T choice(Class<T> type) {
        T[] constants = type.getEnumConstants();
        List<String> words = Arrays.stream(constants)
                .map(constant -> Spelling.fold(constant.name()))
                .collect(toUnmodifiableList());
        return constants[words.indexOf(choice(words))];
    }

    /** Returns a list's items. The empty text is an empty list, and any other node is a list of itself. */
    public List<Node> items() {
        if (items == null) {
            return "".equals(text) ? List.of() : List.of(this);
        }
        List<Node> placed = new ArrayList<>(items.size());
        for (Node item : items) {
            placed.add(item.named(below(Integer.toString(placed.size()))));
        }
        return Collections.unmodifiableList(placed);
    }

    /** Returns a map's keys, in order. The empty text is an empty map. */
    public List<String> keys() {
        return List.copyOf(map().keySet());
    }

    /** Returns what a map holds under a key in folded form, if anything. */
    public Optional<Node> find(String name) {
        Node found = map().get(name);
        return found == null ? Optional.empty() : Optional.of(found.named(below(name)));
    }

    /** Returns what a map must hold under a key in folded form. */
    public Node get(String name) {
        return find(name).orElseThrow(() -> error("the key '" + name + "' is missing"));
    }

    /** Refuses any key of this map that is not among those given, and returns this node. */
    public Node allowOnly(Collection<String> known) {
        for (String name : map().keySet()) {
            if (!known.contains(name)) {
                throw get(name).error(Spelling.unknown("key", name, known));
            }
        }
        return this;
    }

    /** Returns an error to throw, with this node's file, line and key ahead of the message. */
    public BadInputException error(String message) {
        return new BadInputException(place() + message);
    }

    /** Returns the file, line and key as the start of a message, such as {@code "a.yaml:3: player.hp: "}. */
    public String place() {
        String file = source.isEmpty() ? "" : source + (line > 0 ? ":" + line : "") + ": ";
        return key.isEmpty() ? file : file + Spelling.brief(key) + ": ";
    }

    /** Returns this node as JSON, indented where it is long. Whole numbers and flags are written bare. */
    public String toJson() {
        return NodeWriter.json(this);
    }

    /** Returns this node as YAML on one line. */
    @Override
    public String toString() {
        return NodeWriter.flowYaml(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Node node && contents().equals(node.contents());
    }

    @Override
    public int hashCode() {
        return contents().hashCode();
    }

    private Object contents() {
        return text != null ? text : items != null ? items : map();
    }

    private Map<String, Node> map() {
        if (fields != null) {
            return fields;
        }
        if ("".equals(text)) {
            return Map.of();
        }
        throw error("expected keys with values, not " + shape());
    }

    private String below(String name) {
        return key.isEmpty() ? name : key + "." + name;
    }

    private String shape() {
        return text != null ? Spelling.quote(text) : items != null ? "a list" : "keys with values";
    }
}
