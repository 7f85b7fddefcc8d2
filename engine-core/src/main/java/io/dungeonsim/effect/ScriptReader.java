package io.dungeonsim.effect;

import io.dungeonsim.effect.Quantity.Binding;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntBiFunction;

/** Compiles one card or house rule to effects that a {@link Runner} runs, and notes which words it uses. */
final class ScriptReader<S> extends Grammar<Effect<S>, Quantity<S>> {
    final Values values;
    final List<String> counters;
    final Set<String> writes = new TreeSet<>();
    boolean usesChance;

    private final Vocabulary<S> words;
    private final List<Effect<S>> program;
    private final Set<String> verbsUsed = new TreeSet<>();
    private final Set<String> reads = new TreeSet<>();
    private final Set<String> moments = new TreeSet<>();
    private boolean asks;

    /** Each effect that is compiled is added to {@code program}. */
    ScriptReader(Vocabulary<S> words, List<String> counters, List<Effect<S>> program, Values values) {
        super(values);
        this.words = words;
        this.counters = counters;
        this.program = program;
        this.values = values;
    }

    Usage usage() {
        return new Usage(verbsUsed, reads, writes, moments, asks, usesChance);
    }

    Effect<S> add(Effect<S> effect) {
        effect.index = program.size();
        program.add(effect);
        return effect;
    }

    /** Compiles a trigger whose {@code on} is the given moment. */
    Effect<S> triggered(Node node, String moment) {
        moments.add(moment);
        Trigger<Effect<S>, Quantity<S>> trigger = trigger(node, List.of());
        Effect<S> body = add(new Effects.Announced<>(words.triggered, trigger.effect()));
        body = trigger.optional() ? may(body) : body;
        Selector<S> about = node.find("for")
                .map(written -> Phrase.read(written, this::settledSelector))
                .orElse(null);
        String text = "when " + words.momentClauses.get(moment)
                + (about == null ? "" : " (" + about + " only)")
                + (node.find("if").isPresent() ? " and " + Quantities.clause(trigger.condition()) : "")
                + ", " + body;
        return add(new Effects.Triggered<>(
                text, words.momentGuards.getOrDefault(moment, game -> true), about, trigger.condition(), body));
    }

    Selector<S> selector(Phrase phrase) {
        Selector<S> selector = new SelectorReader<>(words, phrase, reads, List.of()).read();
        asks |= selector.pick == Selector.Pick.ONE;
        usesChance |= selector.pick == Selector.Pick.RANDOM;
        return selector;
    }

    /** Reads a selector that needs no question and no chance. */
    Selector<S> settledSelector(Phrase phrase) {
        return settled(selector(phrase));
    }

    private Selector<S> settled(Selector<S> selector) {
        if (selector.pick != Selector.Pick.EACH) {
            throw new BadInputException("one and random cannot be used here; write 'with: " + selector
                    + "' on an effect around this one, and 'target' here");
        }
        return selector;
    }

    @Override
    protected Collection<String> verbs() {
        List<String> verbs = new ArrayList<>(words.verbs.keySet());
        verbs.addAll(Assignments.VERBS);
        return verbs;
    }

    @Override
    protected Effect<S> verb(String name, Node argument) {
        verbsUsed.add(name);
        return Assignments.VERBS.contains(name)
                ? new Assignments<>(this, words, name).compile(argument)
                : Objects.requireNonNull(words.verbs.get(name)).apply(new Arguments<>(this), argument);
    }

    @Override
    protected boolean isName(String word) {
        // An id that is all digits would otherwise hide a number.
        return words.nouns.containsKey(word) && !word.matches("[0-9]+");
    }

    @Override
    protected Quantity<S> term(Phrase phrase) {
        String word = phrase.peek();
        List<String> numbers = new ArrayList<>(words.numbers.keySet());
        numbers.addAll(words.cardNumbers.keySet());
        numbers.addAll(counters);
        numbers.add("amount");
        if (numbers.contains(word)) {
            reads.add(phrase.take("a number"));
            return number(word, phrase);
        }
        if (words.nouns.isEmpty()) {
            throw new BadInputException(Spelling.unknown("word", word, numbers));
        }
        Selector<S> counted = settled(new SelectorReader<>(words, phrase, reads, numbers).read());
        return new Quantity<>(
                counted.toString(), Binding.COUNT, (game, frame) -> Long.bitCount(counted.places(game, frame)));
    }

    private Quantity<S> number(String name, Phrase phrase) {
        Vocabulary.Score<S> ofCard = words.cardNumbers.get(name);
        if (ofCard != null && phrase.accept("of")) {
            Selector<S> cards = settledSelector(phrase);
            return new Quantity<>(name + " of " + cards, Binding.TERM, (game, frame) -> {
                int total = 0;
                for (long rest = cards.places(game, frame); rest != 0; rest &= rest - 1) {
                    total = Operator.PLUS.apply(total, ofCard.of(game, frame, Long.numberOfTrailingZeros(rest)));
                }
                return total;
            });
        }
        ToIntBiFunction<S, Frame> ofGame = words.numbers.get(name);
        if (ofGame != null) {
            return new Quantity<>(name, Binding.TERM, ofGame);
        }
        if (ofCard != null) {
            return new Quantity<>(
                    "its " + name,
                    Binding.TERM,
                    (game, frame) -> frame.self < 0 ? 0 : ofCard.of(game, frame, frame.self));
        }
        int counter = counters.indexOf(name);
        return counter >= 0
                ? new Quantity<>(name, Binding.TERM, (game, frame) -> frame.counters[counter])
                : new Quantity<>("that amount", Binding.TERM, (game, frame) -> frame.amount);
    }

    @Override
    protected Effect<S> sequence(List<Effect<S>> steps) {
        return steps.size() == 1 ? steps.get(0) : add(new Effects.Sequence<>(steps));
    }

    @Override
    protected Effect<S> conditional(Quantity<S> condition, Effect<S> then, Effect<S> otherwise) {
        return add(new Effects.Conditional<>(condition, then, otherwise));
    }

    @Override
    protected Effect<S> repeat(Quantity<S> times, Effect<S> body) {
        return add(new Effects.Repeat<>(times, body));
    }

    @Override
    protected Effect<S> with(Node written, Effect<S> body) {
        Selector<S> selector = Phrase.read(written, this::selector);
        return add(new Effects.Each<>("for " + selector + " as the target, " + body, selector, body, true));
    }

    @Override
    protected Effect<S> may(Effect<S> body) {
        asks = true;
        return add(new Effects.May<>(body));
    }

    @Override
    protected Effect<S> choose(Node written, List<String> names, List<Effect<S>> branches) {
        if (names.size() > Long.SIZE) {
            throw written.error("a choice is limited to " + Long.SIZE + " branches");
        }
        asks = true;
        return add(new Effects.Choose<>(names, branches));
    }

    @Override
    protected Effect<S> chance(Quantity<S> oneIn, Effect<S> success, Effect<S> failure) {
        usesChance = true;
        return add(new Effects.OneIn<>(oneIn, success, failure));
    }

    @Override
    protected Quantity<S> constant(int value) {
        return new Quantity<>(value);
    }

    @Override
    protected Quantity<S> combine(Quantity<S> left, Operator operator, Quantity<S> right) {
        return Quantities.combine(left, operator, right);
    }

    @Override
    protected Quantity<S> not(Quantity<S> condition) {
        return Quantities.not(condition);
    }

    @Override
    protected Quantity<S> all(List<Quantity<S>> conditions) {
        return Quantities.allOrAny(conditions, false);
    }

    @Override
    protected Quantity<S> any(List<Quantity<S>> conditions) {
        return Quantities.allOrAny(conditions, true);
    }
}
