package io.dungeonsim.simulation;

import java.time.Duration;

/** Runs batches: on threads, on a cluster, or through a store of earlier work. All give the same tallies. */
@FunctionalInterface
public interface Backend {
    /** Returns the backend with a thread for each processor. */
    static Backend threads() {
        return threads(Math.min(Runtime.getRuntime().availableProcessors(), ThreadBackend.MOST));
    }

    /**
     * Returns the backend that plays on a number of threads.
     *
     * @throws io.dungeonsim.input.BadInputException unless the number is from 1 to 1,024
     */
    static Backend threads(int count) {
        return new ThreadBackend(count);
    }

    /**
     * Plays a batch, and returns the tally of an unbroken run of seeds from its first. That falls short of {@link
     * Batch#isDoneBy done} only if the monitor cancelled or the calling thread was interrupted.
     */
    Tally run(Batch batch, Monitor monitor);

    /** Returns this backend with a {@link Batch#withTimeout time limit} on each game of every batch. */
    default Backend withTimeout(Duration limit) {
        return (batch, monitor) -> run(batch.withTimeout(limit), monitor);
    }
}
