package io.dungeonsim.app.control;

import io.dungeonsim.simulation.Progress;

/**
 * How a job tells its caller what it is doing, and learns that it should stop. Every call comes on the thread that runs
 * the job. Messages are plain text that may hold a user's words, so whoever shows them must make them safe.
 */
public interface JobMonitor {
    /** Hears nothing and never cancels. */
    JobMonitor NONE = new JobMonitor() {};

    /** Says that the input is checked and games begin. From now on a cancelled job returns what it has. */
    default void gamesStarted() {}

    /** Takes the number of games played so far, several times a second. */
    default void progress(Progress progress) {}

    /** Says that no more progress will come. */
    default void gamesEnded() {}

    /** Takes a message that is no part of the answer, such as where a file was saved. It may have several lines. */
    default void inform(String message) {}

    /** Takes a message about something that may be wrong. */
    default void warn(String message) {}

    /** Returns whether to stop early. It is asked several times a second. */
    default boolean isCancelled() {
        return false;
    }
}
