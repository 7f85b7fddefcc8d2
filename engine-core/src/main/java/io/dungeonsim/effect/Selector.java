package io.dungeonsim.effect;

import java.util.function.ToLongBiFunction;

/**
 * A compiled phrase that names places, such as {@code weakest adjacent monster}, which is its {@code toString()}.
 *
 * @param <S> the game's mutable state
 */
public final class Selector<S> {
    final Pick pick;

    private final String text;
    private final ToLongBiFunction<S, Frame> places;

    /** What is left to do with the places once they are known. */
    enum Pick {
        EACH,
        ONE,
        RANDOM
    }

    Selector(String text, Pick pick, ToLongBiFunction<S, Frame> places) {
        this.text = text;
        this.pick = pick;
        this.places = places;
    }

    /** Returns the places that it names, as a set. With {@code one} or {@code random}, they are all the candidates. */
    public long places(S game, Frame frame) {
        return places.applyAsLong(game, frame);
    }

    @Override
    public String toString() {
        return text;
    }

    static long setOf(int place) {
        return place < 0 ? 0 : 1L << place;
    }
}
