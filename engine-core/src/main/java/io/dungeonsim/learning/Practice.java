package io.dungeonsim.learning;

/**
 * Plays practice games on one thread, usually with less search than a real game gets. It may start from any position,
 * explore, or stop early.
 *
 * <p>A game must depend only on its seed and the model's weights, or training would change with the number of threads.
 * The weights change between games, so nothing that was computed from them may be kept.
 */
@FunctionalInterface
public interface Practice {
    /** Plays the game of a seed, records it in an empty experience, and returns whether it was won. */
    boolean play(long seed, Experience experience);
}
