package io.dungeonsim.explain;

import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Progress;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * The options that every question here shares. It is a builder: each option changes it and returns it. The answer is
 * the same on any number of threads, and callbacks come on the thread that asks for it.
 *
 * @param <Q> the question's own type
 */
public abstract class Question<Q extends Question<Q>> {
    long firstSeed = 1;
    private Backend backend = Backend.threads();
    private Consumer<? super Progress> progress = ignored -> {};
    private BooleanSupplier cancelled = () -> false;

    Question() {}

    abstract Q self();

    /** Starts the seeds at another number than 1. */
    public final Q firstSeed(long first) {
        firstSeed = first;
        return self();
    }

    /** Plays on a number of threads; the default is one for each processor. */
    public final Q threads(int count) {
        return backend(Backend.threads(count));
    }

    /** Hands the work to a backend, such as one {@link Backend#withTimeout with a time limit}. */
    public final Q backend(Backend workers) {
        backend = workers;
        return self();
    }

    /** Reports progress several times a second. */
    public final Q onProgress(Consumer<? super Progress> listener) {
        progress = listener;
        return self();
    }

    /** Stops early once a test holds, as interrupting the calling thread does. The answer is then partial. */
    public final Q cancelWhen(BooleanSupplier test) {
        cancelled = test;
        return self();
    }

    final Batches batches(long expectedGames) {
        return new Batches(backend, progress, cancelled, expectedGames);
    }
}
