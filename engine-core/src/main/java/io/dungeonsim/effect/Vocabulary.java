package io.dungeonsim.effect;

import io.dungeonsim.game.Word;
import io.dungeonsim.input.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToIntBiFunction;
import java.util.function.ToLongBiFunction;

/**
 * A game's own words: its numbers, verbs, moments and selectors. Fill one, then give it to a {@link ProgramBuilder}. All
 * that it holds is shared by every thread, so each function must keep its state in the game that it is given.
 *
 * <p>The grammar adds {@code add}, {@code set}, the number {@code amount} and the rules' counters. Once there is a noun
 * it also adds {@code with}, {@code self}, {@code target}, {@code each}, {@code one}, {@code random}, {@code not},
 * {@code other} and {@code except}. {@link Frame} says what a place is.
 *
 * @param <S> the game's mutable state
 */
public final class Vocabulary<S> {
    final Map<String, ToIntBiFunction<S, Frame>> numbers = new LinkedHashMap<>();
    final Map<String, Setter<S>> setters = new LinkedHashMap<>();
    final Map<String, Score<S>> cardNumbers = new LinkedHashMap<>();
    final Map<String, Setter<S>> cardSetters = new LinkedHashMap<>();
    final Map<String, BiFunction<Arguments<S>, Node, Effect<S>>> verbs = new LinkedHashMap<>();
    final Map<String, Integer> moments = new LinkedHashMap<>();
    final Map<String, String> momentClauses = new LinkedHashMap<>();
    final Map<String, Predicate<S>> momentGuards = new LinkedHashMap<>();
    final Map<String, ToLongBiFunction<S, Frame>> nouns = new LinkedHashMap<>();
    final Map<String, ToLongBiFunction<S, Frame>> filters = new LinkedHashMap<>();
    final Map<String, Relation<S>> relations = new LinkedHashMap<>();
    final Map<String, Score<S>> picks = new LinkedHashMap<>();

    Steps<S> steps = (game, step, frame) -> {
        throw new IllegalStateException("the vocabulary has no steps");
    };
    Action<S> triggered = (game, frame) -> {};
    CounterListener<S> counterChanged = (game, frame, counter, before, after) -> {};
    BiFunction<S, Integer, String> placeNames = (game, place) -> Integer.toString(place + 1);

    private final List<Word> listed = new ArrayList<>();

    /**
     * Writes a number.
     *
     * @param <S> the game's mutable state
     */
    @FunctionalInterface
    public interface Setter<S> {
        /**
         * Takes the result of {@code add} or {@code set}, which the game brings into the number's range. A card's
         * number is that of the card at {@link Frame#subject()}.
         */
        void set(S game, Frame frame, int value);
    }

    /**
     * A number for each place.
     *
     * @param <S> the game's mutable state
     */
    @FunctionalInterface
    public interface Score<S> {
        /** Returns the number of a place, which is never {@link Frame#NOWHERE} but may hold no card. */
        int of(S game, Frame frame, int place);
    }

    /**
     * The places that are related to another, such as its neighbours.
     *
     * @param <S> the game's mutable state
     */
    @FunctionalInterface
    public interface Relation<S> {
        /** Returns the set of places that are related to one. */
        long from(S game, int place);
    }

    /**
     * The pieces of a game's own turn, which {@link Runner#then} queues behind effects.
     *
     * @param <S> the game's mutable state
     */
    @FunctionalInterface
    public interface Steps<S> {
        /** Runs the step with this number. It may queue more, as an {@link Action} may. */
        void run(S game, int step, Frame frame);
    }

    /**
     * Hears of changes to counters, so that the game can report them as events.
     *
     * @param <S> the game's mutable state
     */
    @FunctionalInterface
    public interface CounterListener<S> {
        /** Is called after a counter has changed. */
        void changed(S game, Frame frame, String counter, int before, int after);
    }

    /** Starts with no words. */
    public Vocabulary() {}

    /** Adds a number that effects can read. */
    public Vocabulary<S> number(String name, String description, ToIntBiFunction<S, Frame> reader) {
        declare(numbers, name, reader);
        return list(Word.Kind.NUMBER, name, description, name + " > 0");
    }

    /** Adds a number that effects can also {@code add} to and {@code set}. */
    public Vocabulary<S> number(String name, String description, ToIntBiFunction<S, Frame> reader, Setter<S> writer) {
        setters.put(name, writer);
        return number(name, description + " (can be changed)", reader);
    }

    /**
     * Adds a number that each card has. Alone it is that of {@code self}, or 0 if that is nowhere. {@code NAME of
     * SELECTOR} is the total of some cards.
     */
    public Vocabulary<S> cardNumber(String name, String description, Score<S> reader) {
        declare(cardNumbers, name, reader);
        return list(Word.Kind.NUMBER, name, description, name + " of self");
    }

    /** Adds a number that each card has, which {@code add} and {@code set} change for {@code self} or {@code who}. */
    public Vocabulary<S> cardNumber(String name, String description, Score<S> reader, Setter<S> writer) {
        cardSetters.put(name, writer);
        return cardNumber(name, description + " (can be changed)", reader);
    }

    /**
     * Adds a verb.
     *
     * @param example an effect that uses it, such as <code>{heal: 2}</code>
     * @param compiler reads what is written after the verb, and builds the effect, both through the {@link Arguments}
     */
    public Vocabulary<S> verb(
            String name, String description, String example, BiFunction<Arguments<S>, Node, Effect<S>> compiler) {
        if (Grammar.COMBINERS.contains(name) || Grammar.WRAPPERS.contains(name) || Assignments.VERBS.contains(name)) {
            throw new IllegalArgumentException("the verb " + name + " belongs to the grammar");
        }
        declare(verbs, name, compiler);
        return list(Word.Kind.VERB, name, description, example);
    }

    /**
     * Adds a moment at which triggers fire.
     *
     * @param moment the game's number for it, from 0 to 63
     * @param description a clause that can follow "when", such as {@code a room is dealt}
     */
    public Vocabulary<S> moment(int moment, String name, String description) {
        if (moment < 0 || moment >= Long.SIZE || moments.containsValue(moment)) {
            throw new IllegalArgumentException("the moment " + name + " needs a number of its own, from 0 to 63");
        }
        declare(moments, name, moment);
        momentClauses.put(name, description);
        return list(Word.Kind.MOMENT, name, description, "");
    }

    /** Adds a moment whose triggers are passed over once it no longer holds, as when one has saved a dying hero. */
    public Vocabulary<S> moment(int moment, String name, String description, Predicate<S> stillHolds) {
        momentGuards.put(name, stillHolds);
        return moment(moment, name, description);
    }

    /** Adds a noun: a set of places, such as those with a monster. The first noun is used in the examples. */
    public Vocabulary<S> noun(String name, String description, ToLongBiFunction<S, Frame> places) {
        declareSelector(nouns, name, places);
        return list(Word.Kind.SELECTOR, name, description, "each " + name);
    }

    /** Adds a card's id as a noun that {@link #words} does not list. An id that is already a word is left out. */
    public Vocabulary<S> id(String id, ToLongBiFunction<S, Frame> places) {
        if (!selectorWords().contains(id)) {
            nouns.put(id, places);
        }
        return this;
    }

    /** Adds a filter, which keeps those of a noun's places that are in a set. */
    public Vocabulary<S> filter(String name, String description, ToLongBiFunction<S, Frame> places) {
        declareSelector(filters, name, places);
        return list(Word.Kind.SELECTOR, name, description, "each " + name + " NOUN");
    }

    /** Adds a filter for the places that are related to {@code self}, or to a noun after {@code to} or {@code of}. */
    public Vocabulary<S> relation(String name, String description, Relation<S> relation) {
        declareSelector(relations, name, relation);
        return list(Word.Kind.SELECTOR, name, description, "each NOUN " + name);
    }

    /** Adds a pick, which keeps the place with the lowest score. The lowest place wins a tie. */
    public Vocabulary<S> pick(String name, String description, Score<S> score) {
        declareSelector(picks, name, score);
        return list(Word.Kind.SELECTOR, name, description, name + " NOUN");
    }

    /** Names places in the moves {@code option NAME} that {@code one} asks for. No two may share a name. */
    public Vocabulary<S> placeNames(BiFunction<S, Integer, String> names) {
        placeNames = names;
        return this;
    }

    /** Gives the steps that {@link Runner#then} queues. */
    public Vocabulary<S> steps(Steps<S> gameSteps) {
        steps = gameSteps;
        return this;
    }

    /** Gives what to do just before a trigger's effect runs, such as to report an event. It must queue nothing. */
    public Vocabulary<S> onTrigger(Action<S> listener) {
        triggered = listener;
        return this;
    }

    /** Gives what to do after a counter changes. It must queue nothing. */
    public Vocabulary<S> onCounter(CounterListener<S> listener) {
        counterChanged = listener;
        return this;
    }

    /** Lists every word, the grammar's included, for {@link io.dungeonsim.game.GameType#words()}. */
    public List<Word> words() {
        String noun = first(listed, Word.Kind.SELECTOR, nouns, "self");
        String number = first(listed, Word.Kind.NUMBER, numbers, "amount");
        String changed = first(listed, Word.Kind.NUMBER, setters.isEmpty() ? cardSetters : setters, "");
        String effect = listed.stream()
                .filter(word -> word.kind() == Word.Kind.VERB)
                .map(Word::example)
                .findFirst()
                .orElse(changed.isEmpty() ? "[]" : "{add: {" + changed + ": 1}}");
        List<Word> words = new ArrayList<>(Grammar.words(effect, number));
        for (Word word : listed) {
            String example = word.kind() == Word.Kind.MOMENT
                    ? "{on: " + word.name() + ", do: " + effect + "}"
                    : word.example().replace("NOUN", noun);
            words.add(new Word(word.kind(), word.name(), word.description(), example));
        }
        words.addAll(GrammarWords.ofNumbers(changed));
        if (!nouns.isEmpty()) {
            words.addAll(GrammarWords.ofSelectors(effect, noun));
        }
        words.sort(Comparator.comparing(Word::kind));
        return List.copyOf(words);
    }

    boolean isSelectorWord(String word) {
        return nouns.containsKey(word)
                || filters.containsKey(word)
                || relations.containsKey(word)
                || picks.containsKey(word);
    }

    List<String> selectorWords() {
        List<String> known = new ArrayList<>(nouns.keySet());
        known.addAll(filters.keySet());
        known.addAll(relations.keySet());
        known.addAll(picks.keySet());
        known.addAll(SelectorReader.OWN_WORDS);
        return known;
    }

    private static String first(List<Word> words, Word.Kind kind, Map<String, ?> among, String otherwise) {
        return words.stream()
                .filter(word -> word.kind() == kind && among.containsKey(word.name()))
                .map(Word::name)
                .findFirst()
                .orElse(otherwise);
    }

    private Vocabulary<S> list(Word.Kind kind, String name, String description, String example) {
        listed.add(new Word(kind, name, description, example));
        return this;
    }

    private <T> void declareSelector(Map<String, T> table, String name, T meaning) {
        if (selectorWords().contains(name)) {
            throw new IllegalArgumentException("the word " + name + " is declared twice");
        }
        table.put(name, meaning);
    }

    private static <T> void declare(Map<String, T> table, String name, T meaning) {
        if (table.putIfAbsent(name, meaning) != null) {
            throw new IllegalArgumentException("the word " + name + " is declared twice");
        }
    }
}
