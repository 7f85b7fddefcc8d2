package io.dungeonsim.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes random effects and triggers, as YAML on one line, from the examples of a game's words. Most of them compile.
 * Give it each of {@code GameType.words()}: {@code effects.add(word.kind(), word.name(), word.example())}.
 */
public final class RandomEffects {
    private static final Pattern AMOUNT = Pattern.compile("(?<=: )-?[0-9]+(?=[,}])");
    private static final List<String> SIGNS = List.of("+", "-", "*", "/", "%");
    private static final List<String> COMPARISONS = List.of("<", "<=", "=", "!=", ">=", ">");
    private static final int DEPTH = 3;

    private final Random random;
    private final List<String> verbs = new ArrayList<>();
    private final List<String> numbers = new ArrayList<>();
    private final List<String> selectors = new ArrayList<>();
    private final List<String> moments = new ArrayList<>();
    private final List<String> changeable = new ArrayList<>();

    /** Starts with no words. The same seed and words give the same effects. */
    public RandomEffects(long seed) {
        random = new Random(seed);
    }

    /** Adds a word. An example of a verb that is written as a trigger is left out. */
    public RandomEffects add(Enum<?> kind, String name, String example) {
        switch (kind.name()) {
            case "VERB" -> verbs.addAll(example.startsWith("{on:") ? List.of() : List.of(example));
            case "NUMBER" -> numbers.add(asTerm(example));
            case "SELECTOR" -> selectors.add(example);
            case "MOMENT" -> moments.add(name);
            default -> {}
        }
        return this;
    }

    /** Adds numbers or counters that effects can read, and change with {@code add} and {@code set}. */
    public RandomEffects changing(String... names) {
        changeable.addAll(List.of(names));
        numbers.addAll(List.of(names));
        return this;
    }

    /** Returns an effect. */
    public String effect() {
        return effect(DEPTH);
    }

    /** Returns a list of one to three triggers. */
    public String triggers() {
        return list(() -> "{on: " + pick(moments) + (oneIn(2) ? ", if: " + condition() : "")
                + (oneIn(5) ? ", optional: true" : "") + ", do: " + effect(DEPTH - 1) + "}");
    }

    /** Returns a condition. */
    public String condition() {
        return switch (random.nextInt(8)) {
            case 0 -> list(this::comparison);
            case 1 -> "{any: " + list(this::comparison) + "}";
            case 2 -> "no " + pick(numbers);
            default -> comparison();
        };
    }

    /** Returns a number. */
    public String number() {
        return switch (random.nextInt(8)) {
            case 0 -> "{" + (oneIn(2) ? "min" : "max") + ": [" + term() + ", " + term() + "]}";
            case 1 -> term() + " " + pick(SIGNS) + " " + term();
            case 2 -> "(" + term() + " " + pick(SIGNS) + " " + term() + ") " + pick(SIGNS) + " " + term();
            default -> term();
        };
    }

    private static String asTerm(String example) {
        String term = example.replaceFirst(" [<>=]+ [0-9]+$", "");
        return term.matches("no .*|.*[<>=].*") ? "(" + term + ")" : term;
    }

    private String effect(int depth) {
        Supplier<String> part = () -> effect(depth - 1);
        return switch (depth == 0 ? -1 : random.nextInt(12)) {
            case 0, 1 -> list(part);
            case 2 -> "{if: " + condition() + ", do: " + part.get() + (oneIn(2) ? ", else: " + part.get() : "") + "}";
            case 3 -> "{repeat: " + (oneIn(3) ? number() : random.nextInt(4)) + ", do: " + part.get() + "}";
            case 4 -> "{first: [{if: " + condition() + ", do: " + part.get() + "}, " + part.get() + "]}";
            case 5 -> "{may: " + part.get() + "}";
            case 6 -> "{choose: {this: " + part.get() + ", that: " + part.get() + "}}";
            case 7 -> "{chance: {one-in: " + number() + ", success: " + part.get() + ", failure: " + part.get() + "}}";
            case 8 -> selectors.isEmpty() ? verb() : "{with: " + pick(selectors) + ", do: " + part.get() + "}";
            default -> verb();
        };
    }

    private String verb() {
        if (!changeable.isEmpty() && oneIn(3)) {
            return "{" + (oneIn(3) ? "set" : "add") + ": {" + pick(changeable) + ": " + number() + "}}";
        }
        return AMOUNT.matcher(pick(verbs))
                .replaceAll(found -> Matcher.quoteReplacement(oneIn(3) ? number() : found.group()));
    }

    private String comparison() {
        return term() + " " + pick(COMPARISONS) + " " + term();
    }

    private String term() {
        return oneIn(2) ? pick(numbers) : Integer.toString(random.nextInt(10) - 2);
    }

    private String list(Supplier<String> item) {
        List<String> items = new ArrayList<>();
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            items.add(item.get());
        }
        return "[" + String.join(", ", items) + "]";
    }

    private boolean oneIn(int bound) {
        return random.nextInt(bound) == 0;
    }

    private String pick(List<String> items) {
        return items.get(random.nextInt(items.size()));
    }
}
