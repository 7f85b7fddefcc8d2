package io.dungeonsim.effect;

import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntBiFunction;

/** Compiles {@code add} and {@code set}, which change numbers in the order written. */
final class Assignments<S> {
    static final List<String> VERBS = List.of("add", "set");

    private final ScriptReader<S> reader;
    private final Vocabulary<S> words;
    private final boolean adds;

    Assignments(ScriptReader<S> reader, Vocabulary<S> words, String verb) {
        this.reader = reader;
        this.words = words;
        adds = verb.equals("add");
    }

    Effect<S> compile(Node changes) {
        List<String> names = changes.isMap() ? new ArrayList<>(changes.keys()) : new ArrayList<>();
        names.remove("who");
        if (names.isEmpty()) {
            throw changes.error("give numbers with amounts, as in {"
                    + changeable().stream().findFirst().orElse("NAME") + ": 1}");
        }
        List<Effect<S>> steps = new ArrayList<>();
        if (!changes.find("who").isPresent()) {
            names.forEach(name -> steps.add(ofGameOrSelf(name, changes.get(name))));
            return reader.sequence(steps);
        }
        Selector<S> who = Phrase.read(changes.get("who"), reader::selector);
        names.forEach(name -> steps.add(ofCard(name, name + " of " + who, changes.get(name), false)));
        Effect<S> body = reader.sequence(steps);
        return reader.add(new Effects.Each<>(body.toString(), who, body, false));
    }

    private Effect<S> ofGameOrSelf(String name, Node written) {
        int counter = reader.counters.indexOf(name);
        if (counter >= 0) {
            Quantity<S> amount = amount(name, written);
            return reader.add(new ChangeCounter<>(describe(name, amount), counter, adds, amount));
        }
        Vocabulary.Setter<S> setter = words.setters.get(name);
        if (setter == null) {
            if (words.numbers.containsKey(name)) {
                throw written.error(Spelling.quote(name) + " cannot be changed");
            }
            return ofCard(name, "its " + name, written, true);
        }
        ToIntBiFunction<S, Frame> getter = Objects.requireNonNull(words.numbers.get(name));
        Quantity<S> amount = amount(name, written);
        return reader.add(new Effects.Act<>(describe(name, amount), null, (game, frame) -> {
            int base = adds ? getter.applyAsInt(game, frame) : 0;
            setter.set(game, frame, Runner.bounded((long) base + amount.of(game, frame), name, frame));
        }));
    }

    private Effect<S> ofCard(String name, String label, Node written, boolean ofSelf) {
        Vocabulary.Setter<S> setter = words.cardSetters.get(name);
        if (setter == null) {
            throw written.error(
                    words.cardNumbers.containsKey(name)
                            ? Spelling.quote(name) + " cannot be changed"
                            : ofSelf
                                    ? Spelling.unknown("number", name, changeable())
                                    : Spelling.unknown("number of a card", name, words.cardSetters.keySet()));
        }
        Vocabulary.Score<S> getter = Objects.requireNonNull(words.cardNumbers.get(name));
        Quantity<S> amount = amount(name, written);
        return reader.add(new Effects.Act<>(
                describe(label, amount), (game, frame) -> (ofSelf ? frame.self : frame.subject) >= 0, (game, frame) -> {
                    frame.subject = ofSelf ? frame.self : frame.subject;
                    int base = adds ? getter.of(game, frame, frame.subject) : 0;
                    setter.set(game, frame, Runner.bounded((long) base + amount.of(game, frame), name, frame));
                }));
    }

    private Quantity<S> amount(String name, Node written) {
        reader.writes.add(name);
        return reader.quantity(written);
    }

    private List<String> changeable() {
        List<String> names = new ArrayList<>(words.setters.keySet());
        names.addAll(words.cardSetters.keySet());
        names.addAll(reader.counters);
        return names;
    }

    private String describe(String label, Quantity<S> amount) {
        String text = amount.toString();
        if (!adds) {
            return "set " + label + " to " + text;
        }
        boolean falls = text.startsWith("-") && !text.contains(" + ") && !text.contains(" - ");
        return falls ? "lower " + label + " by " + text.substring(1) : "raise " + label + " by " + text;
    }

    private static final class ChangeCounter<S> extends Effect<S> {
        private final int counter;
        private final boolean adds;
        private final Quantity<S> amount;

        ChangeCounter(String text, int counter, boolean adds, Quantity<S> amount) {
            super(text);
            this.counter = counter;
            this.adds = adds;
            this.amount = amount;
        }

        @Override
        void run(Runner<S> runner, S game, Frame frame) {
            runner.changeCounter(counter, (adds ? frame.counters[counter] : 0) + amount.of(game, frame));
        }

        @Override
        boolean possible(S game, Frame frame) {
            return true;
        }

        @Override
        boolean isSimple() {
            return true;
        }
    }
}
