package io.dungeonsim.effect;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.game.Word;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * Reads and checks one card's effects, triggers and numbers. A subclass reads the game's own words, and builds each
 * piece in the form that the game runs. Most games need no subclass, since {@link ProgramBuilder} has one.
 *
 * <p>Each mistake is a {@link BadInputException} with the file, line and key.
 *
 * @param <E> a compiled effect
 * @param <Q> a compiled number or condition
 */
public abstract class Grammar<E, Q> {
    /** The greatest number that can be written. The least is its negative. */
    public static final int MOST = 100_000;

    static final List<String> COMBINERS = List.of("do", "first", "may", "choose", "chance");
    static final List<String> WRAPPERS = List.of("if", "else", "repeat", "with");

    private static final int MOST_STEPS = 100;
    private static final int LONGEST_NAME = 64;
    private static final List<String> TRIGGER_KEYS = List.of("on", "for", "if", "optional", "do");
    private static final List<Operator> PRODUCTS = List.of(Operator.TIMES, Operator.DIVIDED, Operator.REMAINDER);
    private static final List<Operator> SUMS = List.of(Operator.PLUS, Operator.MINUS);
    private static final List<Operator> COMPARISONS = List.of(
            Operator.LESS, Operator.AT_MOST, Operator.EQUAL, Operator.UNEQUAL, Operator.AT_LEAST, Operator.MORE);

    private final Values values;

    /**
     * The parts of a trigger that every game has.
     *
     * @param condition its {@code if}, or the number 1
     * @param optional whether the player is asked first
     * @param effect its {@code do}
     * @param <E> a compiled effect
     * @param <Q> a compiled number or condition
     */
    public record Trigger<E, Q>(Q condition, boolean optional, E effect) {}

    /** Starts on a card with these values. */
    protected Grammar(Values values) {
        this.values = values;
    }

    /**
     * Lists the words of the grammar.
     *
     * @param effect an effect of the game, for the examples, such as <code>{heal: 1}</code>
     * @param number a number of the game, such as {@code hp}
     */
    public static List<Word> words(String effect, String number) {
        return GrammarWords.of(effect, number);
    }

    /** Compiles an effect: a list, which is a sequence, or a map with one verb. An empty node does nothing. */
    public final E effect(Node node) {
        if (node.isEmpty()) {
            return nothing();
        }
        if (node.isValue()) {
            throw node.error("an effect is a verb with a value, such as 'may: ...', or a list of them");
        }
        if (node.isList()) {
            List<E> steps = new ArrayList<>();
            steps(node).forEach(step -> steps.add(effect(step)));
            return sequence(steps);
        }
        if (node.find("else").isPresent() && !node.find("if").isPresent()) {
            throw node.get("else").error("an else needs an if beside it");
        }
        return wrapped(node, effect(node, "else"));
    }

    /** Compiles the effect under a key of a map. Without the key it does nothing. */
    public final E effect(Node map, String key) {
        return map.find(key).map(this::effect).orElseGet(this::nothing);
    }

    /** Compiles a list of effects, of which the first whose {@code if} holds is run. */
    public final E firstMatch(Node branches) {
        List<Node> items = steps(branches);
        E chain = nothing();
        for (int i = items.size() - 1; i >= 0; i--) {
            Node branch = items.get(i);
            boolean tested = branch.isMap()
                    && branch.find("if").isPresent()
                    && !branch.find("else").isPresent();
            if (!tested && i < items.size() - 1) {
                throw branch.error("only the last branch may go without an if, or have an else");
            }
            chain = tested ? wrapped(branch, chain) : effect(branch);
        }
        return chain;
    }

    /**
     * Compiles a trigger, but for {@code on} and {@code for}, which the game reads.
     *
     * @param ownKeys the other keys that the game reads
     */
    public final Trigger<E, Q> trigger(Node node, List<String> ownKeys) {
        allowTriggerKeys(node, ownKeys);
        return new Trigger<>(
                node.find("if").map(this::quantity).orElseGet(() -> constant(1)),
                node.find("optional").map(Node::flag).orElse(false),
                effect(node.get("do")));
    }

    /** Checks a trigger's keys and returns its {@code on}, for a game that must know the moment to compile the rest. */
    public static Node moment(Node trigger, List<String> ownKeys) {
        return allowTriggerKeys(trigger, ownKeys).get("on");
    }

    private static Node allowTriggerKeys(Node trigger, List<String> ownKeys) {
        List<String> keys = new ArrayList<>(TRIGGER_KEYS);
        keys.addAll(ownKeys);
        return trigger.allowOnly(keys);
    }

    /** Compiles a number or condition: a phrase, a list that must all hold, or {@code any}, {@code min} or {@code max}. */
    public final Q quantity(Node node) {
        if (node.isValue()) {
            return Phrase.read(node, this::isOneWord, this::comparison);
        }
        if (node.isList()) {
            return all(quantities(node));
        }
        List<String> keys = node.allowOnly(List.of("any", "min", "max")).keys();
        if (keys.size() != 1) {
            throw node.error("give one of any, min and max");
        }
        Node list = node.get(keys.get(0));
        if (keys.get(0).equals("any")) {
            return any(quantities(list));
        }
        if (list.items().size() < 2 || list.items().size() > MOST_STEPS) {
            throw list.error("give a list of 2 to " + MOST_STEPS + " numbers");
        }
        Operator operator = keys.get(0).equals("min") ? Operator.MIN : Operator.MAX;
        List<Q> parts = quantities(list);
        Q result = parts.get(0);
        for (Q part : parts.subList(1, parts.size())) {
            result = combine(result, operator, part);
        }
        return result;
    }

    /** Returns the names of the game's own verbs. */
    protected abstract Collection<String> verbs();

    /** Compiles one of the game's own verbs with what is written after it. */
    protected abstract E verb(String name, Node argument);

    /** Reads a term that is not a written number: one of the game's numbers, or a selector to count. */
    protected abstract Q term(Phrase phrase);

    /** Returns whether a word that starts with a digit is one of the game's names, and so no number. */
    protected boolean isName(String word) {
        return false;
    }

    /** Returns whether a text is one of the game's names though it may hold a sign, as the tag {@code orc/goblin} does. */
    protected boolean isOneWord(String text) {
        return false;
    }

    /** Builds effects that run in order. The list may be empty. */
    protected abstract E sequence(List<E> steps);

    /** Builds {@code if} and {@code else}. */
    protected abstract E conditional(Q condition, E then, E otherwise);

    /** Builds {@code repeat}. */
    protected abstract E repeat(Q times, E body);

    /** Builds {@code with}, whose selector the game reads. */
    protected abstract E with(Node selector, E body);

    /** Builds {@code may}. */
    protected abstract E may(E body);

    /** Builds {@code choose}, with a name for each branch. */
    protected abstract E choose(Node written, List<String> names, List<E> branches);

    /** Builds {@code chance}. */
    protected abstract E chance(Q oneIn, E success, E failure);

    /** Builds a number that never changes. */
    protected abstract Q constant(int value);

    /** Builds a sum, a comparison or the like. */
    protected abstract Q combine(Q left, Operator operator, Q right);

    /** Builds {@code no}: 1 if the condition fails, or else 0. */
    protected abstract Q not(Q condition);

    /** Builds a number that is 1 if all the conditions hold, or else 0. */
    protected abstract Q all(List<Q> conditions);

    /** Builds a number that is 1 if any of the conditions holds, or else 0. */
    protected abstract Q any(List<Q> conditions);

    private E nothing() {
        return sequence(List.of());
    }

    private static List<Node> steps(Node list) {
        List<Node> items = list.items();
        if (items.size() > MOST_STEPS) {
            throw list.error("a list of effects is limited to " + MOST_STEPS);
        }
        return items;
    }

    private E wrapped(Node node, E otherwise) {
        List<String> known = new ArrayList<>(COMBINERS);
        known.addAll(verbs());
        List<String> written = node.keys().stream().filter(known::contains).collect(toUnmodifiableList());
        known.addAll(WRAPPERS);
        node.allowOnly(known);
        if (written.size() != 1) {
            throw node.error(
                    written.isEmpty()
                            ? "a verb is missing, such as do or may"
                            : "one effect has one verb; make a list of " + String.join(" and ", written));
        }
        E effect = bare(written.get(0), node.get(written.get(0)));
        if (node.find("with").isPresent()) {
            effect = with(node.get("with"), effect);
        }
        if (node.find("repeat").isPresent()) {
            effect = repeat(quantity(node.get("repeat")), effect);
        }
        return node.find("if").isPresent() ? conditional(quantity(node.get("if")), effect, otherwise) : effect;
    }

    private E bare(String verb, Node argument) {
        return switch (verb) {
            case "do" -> effect(argument);
            case "first" -> firstMatch(argument);
            case "may" -> may(effect(argument));
            case "choose" -> choice(argument);
            case "chance" -> {
                argument.allowOnly(List.of("one-in", "success", "failure"));
                yield chance(
                        quantity(argument.get("one-in")), effect(argument, "success"), effect(argument, "failure"));
            }
            default -> verb(verb, argument);
        };
    }

    private E choice(Node branches) {
        if (branches.keys().isEmpty()) {
            throw branches.error("a choice needs named branches");
        }
        List<E> effects = new ArrayList<>();
        for (String name : branches.keys()) {
            if (!isPlainName(name)) {
                throw branches.get(name).error("a branch's name is up to 64 letters, digits and hyphens");
            }
            effects.add(effect(branches.get(name)));
        }
        return choose(branches, branches.keys(), effects);
    }

    static boolean isPlainName(String name) {
        int length = 0;
        for (int i = 0; i < name.length(); i += Character.charCount(name.codePointAt(i))) {
            int letter = name.codePointAt(i);
            int type = Character.getType(letter);
            boolean numeral = type == Character.LETTER_NUMBER || type == Character.OTHER_NUMBER;
            if (letter != '-' && !numeral && !Character.isLetterOrDigit(letter)) {
                return false;
            }
            length++;
        }
        return length >= 1 && length <= LONGEST_NAME;
    }

    private List<Q> quantities(Node list) {
        return list.items().stream().map(this::quantity).collect(toUnmodifiableList());
    }

    private Q comparison(Phrase phrase) {
        if (phrase.accept("no")) {
            return not(comparison(phrase));
        }
        Q left = sum(phrase);
        if (phrase.peek().equals("==")) {
            throw new BadInputException("write '=' for '=='");
        }
        return next(phrase, COMPARISONS)
                .map(operator -> combine(left, operator, sum(phrase)))
                .orElse(left);
    }

    private Q sum(Phrase phrase) {
        phrase.accept("+");
        Q total = product(phrase);
        for (Optional<Operator> sign = next(phrase, SUMS); sign.isPresent(); sign = next(phrase, SUMS)) {
            total = combine(total, sign.get(), product(phrase));
        }
        return total;
    }

    private Q product(Phrase phrase) {
        Q total = factor(phrase);
        for (Optional<Operator> sign = next(phrase, PRODUCTS); sign.isPresent(); sign = next(phrase, PRODUCTS)) {
            total = combine(total, sign.get(), factor(phrase));
        }
        return total;
    }

    private Q factor(Phrase phrase) {
        if (phrase.accept("-")) {
            return combine(constant(0), Operator.MINUS, factor(phrase));
        }
        if (phrase.accept("(")) {
            Q inside = comparison(phrase);
            if (!phrase.accept(")")) {
                throw new BadInputException(Spelling.quote(phrase.take("')'")) + " does not belong here");
            }
            return inside;
        }
        if (!phrase.continuesTerm()) {
            throw new BadInputException("a number is missing before " + Spelling.quote(phrase.take("a number")));
        }
        String word = phrase.peek();
        if (word.equals("no")) {
            throw new BadInputException(
                    "'no' starts a condition; put that condition in brackets, as in 1 + (no hp > 5)");
        }
        char first = word.charAt(0);
        if (first == '$' || first == '-' || (first >= '0' && first <= '9' && !isName(word))) {
            return constant(values.integer(phrase.take("a number"), -MOST, MOST));
        }
        return term(phrase);
    }

    private static Optional<Operator> next(Phrase phrase, List<Operator> operators) {
        for (Operator operator : operators) {
            if (phrase.accept(operator.sign())) {
                return Optional.of(operator);
            }
        }
        return Optional.empty();
    }
}
