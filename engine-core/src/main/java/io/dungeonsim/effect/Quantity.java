package io.dungeonsim.effect;

import java.util.OptionalInt;
import java.util.function.ToIntBiFunction;

/**
 * A compiled number or condition. Its {@code toString()} is what was written, in plain words.
 *
 * @param <S> the game's mutable state
 */
public final class Quantity<S> {
    final ToIntBiFunction<S, Frame> value;
    final Binding binding;

    final String text;

    private final OptionalInt constant;

    /** How tightly the text holds together, which decides where it needs brackets. */
    enum Binding {
        CLAUSES,
        COMPARISON,
        SUM,
        PRODUCT,
        TERM,
        /** A selector, which stands for how many it names. */
        COUNT
    }

    Quantity(String text, Binding binding, ToIntBiFunction<S, Frame> value) {
        this.text = text;
        this.binding = binding;
        this.value = value;
        constant = OptionalInt.empty();
    }

    Quantity(int number) {
        text = Integer.toString(number);
        binding = Binding.TERM;
        value = (game, frame) -> number;
        constant = OptionalInt.of(number);
    }

    /**
     * Returns the number now.
     *
     * @throws RunawayEffectException if it is beyond {@link Runner#MOST} either way
     */
    public int of(S game, Frame frame) {
        return Runner.bounded(unchecked(game, frame), text, frame);
    }

    /** Returns whether the number is not 0. */
    public boolean holds(S game, Frame frame) {
        return unchecked(game, frame) != 0;
    }

    // Most numbers are constants, and a branch costs less than a call.
    private int unchecked(S game, Frame frame) {
        return constant.isPresent() ? constant.getAsInt() : value.applyAsInt(game, frame);
    }

    /** Returns the number, if it is the same in every position. */
    public OptionalInt constant() {
        return constant;
    }

    @Override
    public String toString() {
        return binding == Binding.COUNT ? "the count of " + text : text;
    }
}
