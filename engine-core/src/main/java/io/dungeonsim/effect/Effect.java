package io.dungeonsim.effect;

/**
 * A compiled effect, which a {@link Runner} runs. Its {@code toString()} says what it does, in plain words.
 *
 * @param <S> the game's mutable state
 */
public abstract class Effect<S> {
    /** Its place in the program, which is how a waiting frame names it. */
    int index;

    private final String text;

    Effect(String text) {
        this.text = text;
    }

    /** Starts, or goes on from the frame's progress. An effect with more to do pushes itself before it runs a part. */
    abstract void run(Runner<S> runner, S game, Frame frame);

    /** Returns whether the first thing that it does can happen. */
    abstract boolean possible(S game, Frame frame);

    /** Goes on with the answer to the question that it asked. */
    void answer(Runner<S> runner, S game, Frame frame, int answer) {
        throw new IllegalStateException("this effect asks nothing");
    }

    /** Returns whether a trigger's {@code for} names the card that a moment is about. */
    boolean concerns(S game, Frame frame) {
        return true;
    }

    /** Returns whether a waiting frame's progress is a set of places. */
    boolean progressIsPlaces() {
        return false;
    }

    /** Returns whether the text needs no brackets when more follows it. */
    boolean isSimple() {
        return false;
    }

    @Override
    public final String toString() {
        return text;
    }
}
