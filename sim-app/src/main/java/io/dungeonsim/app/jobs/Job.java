package io.dungeonsim.app.jobs;

import io.dungeonsim.app.control.JobMonitor;

/** One question that takes many games to answer. Its own options are its fields; it knows no command line or terminal. */
public interface Job {
    /**
     * Checks the input, plays the games and returns the answer. A job that is cancelled returns a partial answer.
     *
     * @throws io.dungeonsim.input.BadInputException for a user's mistake, before any file is touched
     */
    JobResult run(JobRequest request, JobMonitor monitor);
}
