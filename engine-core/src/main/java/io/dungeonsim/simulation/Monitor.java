package io.dungeonsim.simulation;

import java.time.Duration;

/** Follows a batch while a {@link Backend} runs it. Every call comes on the thread that asked for the batch. */
public interface Monitor {
    /** Follows nothing and never cancels. */
    Monitor NONE = new Monitor() {};

    /** Takes the tally so far, an unbroken run from the batch's first seed, now and then and once at the end. */
    default void progress(Tally soFar) {}

    /**
     * Takes each game, by seed and then by arm, if the batch {@link Batch#hasRows() has rows}. At each call of {@link #progress},
     * the rows handed out are exactly those of its tally.
     */
    default void row(GameRow row) {}

    /**
     * Hears of a game that is slow or will never end: about once a second while it is in play, and once more if a
     * cancelled batch leaves it unfinished.
     *
     * @param arm which of the batch's arms is playing it, from 0
     * @param time how long it has been in play, at least
     */
    default void slowGame(int arm, long seed, Duration time) {}

    /** Returns whether to stop early. It is asked several times a second. */
    default boolean isCancelled() {
        return false;
    }
}
