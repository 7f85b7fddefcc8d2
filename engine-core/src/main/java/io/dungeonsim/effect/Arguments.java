package io.dungeonsim.effect;

import io.dungeonsim.input.Node;
import java.util.function.BiPredicate;

/**
 * Compiles what is written on one card, for a game's verbs. Each mistake is a
 * {@link io.dungeonsim.input.BadInputException} with the file, line and key.
 *
 * @param <S> the game's mutable state
 */
public final class Arguments<S> {
    private final ScriptReader<S> reader;

    Arguments(ScriptReader<S> reader) {
        this.reader = reader;
    }

    /** Compiles a number or condition. */
    public Quantity<S> quantity(Node node) {
        return reader.quantity(node);
    }

    /** Compiles the number under a key of a map, or gives a fixed one without the key. */
    public Quantity<S> quantity(Node map, String key, int otherwise) {
        return map.find(key).map(this::quantity).orElseGet(() -> new Quantity<>(otherwise));
    }

    /** Reads a whole number or {@code $NAME}, in a range with its ends included. */
    public int integer(Node node, int min, int max) {
        return reader.values.integer(node, min, max);
    }

    /** Compiles a selector to be read with {@link Selector#places}, and so refuses {@code one} and {@code random}. */
    public Selector<S> places(Node node) {
        return Phrase.read(node, reader::settledSelector);
    }

    /** Compiles a selector for {@link #forEach}. */
    public Selector<S> selector(Node node) {
        return Phrase.read(node, reader::selector);
    }

    /** Compiles an effect that is written inside the verb, which its action can give to {@link Runner#call}. */
    public Effect<S> effect(Node node) {
        return reader.effect(node);
    }

    /**
     * Builds an effect from an action.
     *
     * @param text what it does, in words that can follow "you may", such as {@code heal 3 HP}
     */
    public Effect<S> action(String text, Action<S> action) {
        return reader.add(new Effects.Act<>(text, null, action));
    }

    /** Builds an effect that can happen only at times. Otherwise it is passed over, and the player is not offered it. */
    public Effect<S> action(String text, BiPredicate<S, Frame> possible, Action<S> action) {
        return reader.add(new Effects.Act<>(text, possible, action));
    }

    /**
     * Builds an effect that runs another for each place selected, or for the one picked, as {@link Frame#subject()}. It
     * has the other's text, which should name the selector.
     */
    public Effect<S> forEach(Selector<S> selector, Effect<S> body) {
        return reader.add(new Effects.Each<>(body.toString(), selector, body, false));
    }

    /** Records in the card's {@link Usage} that the verb draws on chance. A solver relies on this. */
    public void usesChance() {
        reader.usesChance = true;
    }
}
