package io.dungeonsim.learning;

/** Follows a {@link Training}. Every call comes on the thread that runs it, several times a second. */
public interface TrainingMonitor {
    /** Follows nothing and never cancels. */
    TrainingMonitor NONE = new TrainingMonitor() {};

    /**
     * Takes the state of the training.
     *
     * @param done about how much of it is done, tests included, from 0 to 1
     * @param games the practice games played so far
     * @param winRate the share of recent practice games that were won
     */
    default void progress(double done, long games, double winRate) {}

    /** Returns whether to stop, and hand back the best bot so far. */
    default boolean isCancelled() {
        return false;
    }
}
