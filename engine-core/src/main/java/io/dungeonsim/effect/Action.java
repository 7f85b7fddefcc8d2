package io.dungeonsim.effect;

/**
 * What a verb does to a game.
 *
 * @param <S> the game's mutable state
 */
@FunctionalInterface
public interface Action<S> {
    /** Changes the game. What it queues on the game's {@link Runner} runs next, in the order queued. */
    void run(S game, Frame frame);
}
