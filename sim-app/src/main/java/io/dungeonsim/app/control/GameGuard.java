package io.dungeonsim.app.control;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import io.dungeonsim.simulation.StuckThreads;
import io.dungeonsim.strategy.Bot;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * Runs one game outside a batch, and stops waiting for it when its time is up or the job is cancelled.
 *
 * @param timeout how long the game may take, if there is a limit
 * @param monitor who hears of a slow game, and can cancel it
 */
public record GameGuard(Optional<Duration> timeout, JobMonitor monitor) {
    /** Waits for ever, in silence. */
    public static final GameGuard NONE = new GameGuard(Optional.empty(), JobMonitor.NONE);

    private static final Duration POLL = Duration.ofMillis(50);
    private static final Duration CLOSING = Duration.ofSeconds(5);

    /** Closes a bot on another thread, and waits a few seconds at most, since a stuck game may hold its locks. */
    public void close(Bot<?, ?> bot) {
        Thread closer = new Thread(bot::close, "dungeonsim-closer");
        closer.setDaemon(true);
        closer.start();
        Uninterruptibles.joinUninterruptibly(closer, CLOSING);
    }

    /**
     * Runs the game of a seed on another thread, and returns or throws what it does. A game that is given up
     * may still be running when this returns.
     *
     * @throws TimeoutException if the time ran out; its stack trace shows where the game was
     * @throws CancellationException if the job was cancelled
     */
    public <T> T run(long seed, Supplier<T> game) throws TimeoutException {
        FutureTask<T> result = new FutureTask<>(game::get);
        Thread thread = new Thread(result, "seed " + seed);
        thread.setDaemon(true);
        long start = System.nanoTime();
        thread.start();
        boolean warned = false;
        Uninterruptibles.joinUninterruptibly(thread, POLL);
        while (!result.isDone()) {
            Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
            if (timeout.isPresent() && elapsed.compareTo(timeout.get()) > 0) {
                TimeoutException late = new TimeoutException("the game took longer than --timeout allows");
                late.setStackTrace(thread.getStackTrace());
                StuckThreads.end(thread);
                throw late;
            }
            if (monitor.isCancelled()) {
                monitor.inform("still in play: seed " + seed);
                throw new CancellationException();
            }
            if (!warned && elapsed.compareTo(SlowGames.SLOW) > 0) {
                warned = true;
                monitor.warn(SlowGames.warning(seed, elapsed, timeout.isEmpty()));
            }
            Uninterruptibles.joinUninterruptibly(thread, POLL);
        }
        try {
            return Objects.requireNonNull(Uninterruptibles.getUninterruptibly(result));
        } catch (ExecutionException failed) {
            Throwable cause = failed.getCause() == null ? failed : failed.getCause();
            Throwables.throwIfUnchecked(cause);
            throw new IllegalStateException(cause);
        }
    }
}
