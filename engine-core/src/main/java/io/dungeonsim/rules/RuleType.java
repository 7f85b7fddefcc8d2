package io.dungeonsim.rules;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import com.google.common.base.Splitter;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The values that a rule key may take. */
public final class RuleType {
    private final String summary;
    private final UnaryOperator<Node> reader;
    private final Optional<Range> range;
    private final List<String> choices;
    private final Shape shape;

    private enum Shape {
        VALUE,
        LIST,
        TREE,
        MAP
    }

    /**
     * The whole numbers that a key may take.
     *
     * @param min the least, included
     * @param max the greatest, included
     */
    public record Range(int min, int max) {}

    private RuleType(
            String summary, Shape shape, Optional<Range> range, List<String> choices, UnaryOperator<Node> reader) {
        this.summary = summary;
        this.shape = shape;
        this.range = range;
        this.choices = choices;
        this.reader = reader;
    }

    /** A whole number in a range, ends included. */
    public static RuleType integer(int min, int max) {
        return new RuleType(
                min + " to " + max,
                Shape.VALUE,
                Optional.of(new Range(min, max)),
                List.of(),
                node -> node.holding(node.integer(min, max)));
    }

    /** True or false. */
    public static RuleType flag() {
        return new RuleType(
                "true or false",
                Shape.VALUE,
                Optional.empty(),
                List.of("false", "true"),
                node -> node.holding(node.flag()));
    }

    /** One of some words in lower case with hyphens. */
    public static RuleType choice(String... words) {
        List<String> choices = List.of(words);
        return new RuleType(
                String.join(" | ", choices),
                Shape.VALUE,
                Optional.empty(),
                choices,
                node -> node.holding(node.choice(choices)));
    }

    /** One of an enum's constants, written in lower case with hyphens. */
    public static RuleType choice(Class<? extends Enum<?>> type) {
        return choice(Arrays.stream(type.getEnumConstants())
                .map(constant -> Spelling.fold(constant.name()))
                .toArray(String[]::new));
    }

    /** Any text, kept as written. */
    public static RuleType text() {
        return new RuleType("text", Shape.VALUE, Optional.empty(), List.of(), node -> node.holding(node.text()));
    }

    /** An id or a tag, kept in lower case with hyphens. */
    public static RuleType word() {
        return parsed("a name", Spelling::fold);
    }

    /**
     * A value with a syntax of the game's own, such as a playing card.
     *
     * @param summary what it is, such as {@code a card}
     * @param respeller returns the usual spelling, or throws {@link io.dungeonsim.input.BadInputException}
     */
    public static RuleType parsed(String summary, UnaryOperator<String> respeller) {
        return new RuleType(
                summary, Shape.VALUE, Optional.empty(), List.of(), node -> node.holding(node.as(respeller)));
    }

    /** A list, also read from {@code a,b,c}. A later layer's list replaces an earlier one. */
    public static RuleType list(RuleType item, int minSize, int maxSize) {
        String size = minSize == maxSize ? Integer.toString(minSize) : minSize + " to " + maxSize;
        return new RuleType("a list of " + size + ", each " + item, Shape.LIST, Optional.empty(), List.of(), node -> {
            List<Node> items = node.isValue() && !node.isEmpty()
                    ? Splitter.on(',')
                            .trimResults()
                            .splitToStream(node.text())
                            .map(node::holding)
                            .collect(toUnmodifiableList())
                    : node.items();
            if (items.size() < minSize || items.size() > maxSize) {
                throw node.error("the list has " + items.size() + " items; it must have " + size);
            }
            return node.holding(items.stream().map(item::read).collect(toUnmodifiableList()));
        });
    }

    /**
     * Any nesting of maps, lists and values, such as a card's effect, which the game checks when it compiles. A later
     * layer replaces it whole, unless a dotted key reaches inside it, as in {@code effect.0.damage}.
     */
    public static RuleType tree(String summary) {
        return new RuleType(summary, Shape.TREE, Optional.empty(), List.of(), UnaryOperator.identity());
    }

    /**
     * Names with values, which the game checks when it compiles. A later layer adds to them, and replaces only those
     * that it names.
     */
    public static RuleType map(String summary) {
        return new RuleType(summary, Shape.MAP, Optional.empty(), List.of(), UnaryOperator.identity());
    }

    /** Returns the range, if this is a whole number. */
    public Optional<Range> range() {
        return range;
    }

    /** Returns the values of a choice or a flag; otherwise none. */
    public List<String> choices() {
        return choices;
    }

    /** Returns whether this is a list. */
    public boolean isList() {
        return shape == Shape.LIST;
    }

    /** Returns the allowed values in a few words. */
    @Override
    public String toString() {
        return summary;
    }

    boolean isTree() {
        return shape == Shape.TREE || shape == Shape.MAP;
    }

    /** Returns what a key holds once a layer has written a value over the one that it had. */
    Node layered(Node earlier, Node written) {
        Node value = read(written);
        if (shape != Shape.MAP) {
            return value;
        }
        Node merged = earlier;
        for (String name : value.keys()) {
            merged = merged.with(name, value.get(name));
        }
        return merged;
    }

    Node read(Node written) {
        return reader.apply(written);
    }
}
