package io.dungeonsim.effect;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Numbers;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.internal.Backports;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The numbers under a card's key {@code values}, which its effects and text call {@code $NAME}. */
public final class Values {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$([a-z0-9]+(?:-[a-z0-9]+)*+)");

    private final Node values;
    private final Set<String> used = new TreeSet<>();

    /** Takes a card's entry in the rules, which need not have the key. */
    public Values(Node entry) {
        values = entry.find("values").orElse(Node.of(""));
    }

    /** Reads a whole number or {@code $NAME}, in a range with its ends included. */
    public int integer(String written, int min, int max) {
        if (!Backports.strip(written).startsWith("$")) {
            return (int) Numbers.whole(written, min, max);
        }
        String name = Spelling.fold(written).substring(1);
        used.add(name);
        String value = values.find(name)
                .orElseThrow(() -> new BadInputException(Spelling.unknown("value", name, values.keys())))
                .text();
        try {
            return (int) Numbers.whole(value, min, max);
        } catch (BadInputException problem) {
            throw new BadInputException("$" + name + ": " + problem.getMessage(), problem);
        }
    }

    /** Reads a node that holds a whole number or {@code $NAME}, in a range with its ends included. */
    public int integer(Node node, int min, int max) {
        return node.as(written -> integer(written, min, max));
    }

    /**
     * Refuses a value that has not been read, since a misspelt name would otherwise change nothing.
     *
     * @param exempt names that may go unused, such as a built-in card's once its effect is replaced
     */
    public void refuseUnused(Collection<String> exempt) {
        for (String name : values.keys()) {
            if (!used.contains(name) && !exempt.contains(name)) {
                String hint = Spelling.nearest(name, used)
                        .map(near -> "; did you mean '" + near + "'?")
                        .orElse("");
                throw values.get(name).error("no effect of this card uses $" + name + hint);
            }
        }
    }

    /** Returns a card's text with each {@code $NAME} replaced by its text in {@code others}, or else by the value. */
    public String fill(String text, Map<String, String> others) {
        StringBuilder filled = new StringBuilder();
        Matcher found = PLACEHOLDER.matcher(text);
        int copied = 0;
        while (found.find()) {
            String name = found.group(1);
            String value = values.find(name).map(Node::text).orElse(found.group());
            filled.append(text, copied, found.start()).append(others.getOrDefault(name, value));
            copied = found.end();
        }
        return filled.append(text, copied, text.length()).toString();
    }
}
