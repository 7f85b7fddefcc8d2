package io.dungeonsim.learning;

import com.google.common.base.Throwables;
import io.dungeonsim.simulation.StuckThreads;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** Shares numbered tasks between the calling thread and some others. */
final class Workers {
    private static final long STACK_BYTES = 8L << 20;

    private final int count;
    private final ExecutorService helpers = Executors.newCachedThreadPool(Workers::newThread);
    private final AtomicReferenceArray<@Nullable InPlay> inPlay;
    private volatile boolean stopped;

    private record InPlay(long seed, long startNanos, Thread thread) {}

    interface Task {
        /** Does one task. No two tasks run at once with the same worker number. */
        void run(int worker, int task);
    }

    Workers(int count) {
        this.count = count;
        inPlay = new AtomicReferenceArray<>(count);
    }

    static Thread newThread(Runnable work) {
        Thread thread = new Thread(null, work, "dungeonsim-trainer", STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }

    static RuntimeException unwrap(ExecutionException failed) {
        Throwable cause = failed.getCause();
        if (cause != null) {
            Throwables.throwIfUnchecked(cause);
        }
        return new IllegalStateException(failed);
    }

    /** Runs every task, or throws {@link CancellationException} once stopped. */
    void run(int tasks, Task task) {
        AtomicInteger next = new AtomicInteger();
        List<Future<?>> started = new ArrayList<>();
        for (int worker = 1; worker < Math.min(count, tasks); worker++) {
            int number = worker;
            started.add(helpers.submit(() -> work(number, next, tasks, task)));
        }
        work(0, next, tasks, task);
        try {
            for (Future<?> helper : started) {
                helper.get();
            }
        } catch (ExecutionException failed) {
            throw unwrap(failed);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            stop();
        }
        requireRunning();
    }

    void beginGame(int worker, long seed) {
        inPlay.set(worker, new InPlay(seed, System.nanoTime(), Thread.currentThread()));
    }

    void endGame(int worker) {
        inPlay.set(worker, null);
    }

    /** Fails if a game has been in play for longer than a limit. */
    void requireWithin(Duration limit) {
        for (int worker = 0; worker < count; worker++) {
            InPlay game = inPlay.get(worker);
            if (game != null
                    && Duration.ofNanos(System.nanoTime() - game.startNanos).compareTo(limit) > 0) {
                TimeoutException late = new TimeoutException("where the game was");
                late.setStackTrace(game.thread.getStackTrace());
                StuckThreads.end(game.thread);
                throw new TrainingFailedException(game.seed, "ran out of time in training", late);
            }
        }
    }

    void requireRunning() {
        if (stopped) {
            throw new CancellationException();
        }
    }

    void stop() {
        stopped = true;
        helpers.shutdown();
    }

    private void work(int worker, AtomicInteger next, int tasks, Task task) {
        for (int i = next.getAndIncrement(); i < tasks && !stopped; i = next.getAndIncrement()) {
            task.run(worker, i);
        }
    }
}
