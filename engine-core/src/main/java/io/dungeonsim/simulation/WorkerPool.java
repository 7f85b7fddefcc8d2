package io.dungeonsim.simulation;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The threads that play a batch, as the calling thread sees them. It times the game that each is in, reports slow
 * games, and replaces a thread whose game passes the batch's time limit.
 */
final class WorkerPool {
    private static final long STACK_BYTES = 8L << 20;
    private static final long REPORT_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long GRACE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long CLOSING_NANOS = TimeUnit.SECONDS.toNanos(5);

    // A longer gap between two checks means that the whole process was paused, as by Ctrl-Z, which is no game's fault.
    private static final long LONGEST_GAP_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final Batch batch;
    private final ChunkQueue queue;
    private final Monitor monitor;
    private final List<WorkerThread> threads = new ArrayList<>();
    private final List<Thread> closing = new ArrayList<>();
    private long lastCheck = System.nanoTime();

    WorkerPool(Batch batch, ChunkQueue queue, Monitor monitor) {
        this.batch = batch;
        this.queue = queue;
        this.monitor = monitor;
    }

    void start(int count) {
        for (int i = 0; i < count; i++) {
            threads.add(startThread(null));
        }
    }

    void checkForSlowGames() {
        long now = System.nanoTime();
        long gap = Math.min(now - lastCheck, LONGEST_GAP_NANOS);
        lastCheck = now;
        for (int i = 0; i < threads.size(); i++) {
            WorkerThread thread = threads.get(i);
            ChunkPlayer player = thread.player;
            if (player == null) {
                continue;
            }
            long before = thread.nanosInGame;
            thread.addTime(player.current.count(), gap);
            if (thread.nanosInGame >= batch.timeoutNanos() && player.current.takeOver(thread.seenCount)) {
                player.abandonGame();
                StuckThreads.end(thread);
                closeStuck(player);
                threads.set(i, startThread(player));
            } else if (thread.nanosInGame / REPORT_NANOS > before / REPORT_NANOS) {
                report(thread, player);
            }
        }
    }

    /** Gives the threads a moment to finish their games once the queue is closed, and abandons those that do not. */
    void stop(boolean reportAbandoned) {
        join(threads, GRACE_NANOS);
        for (WorkerThread thread : threads) {
            ChunkPlayer player = thread.player;
            if (player != null && CurrentGame.isInGame(player.current.count())) {
                if (reportAbandoned) {
                    thread.addTime(player.current.count(), GRACE_NANOS);
                    report(thread, player);
                }
                player.abandonGame();
                if (batch.timeout().isPresent() && player.current.takeOver(thread.seenCount)) {
                    StuckThreads.end(thread);
                }
                closeStuck(player);
            } else {
                closing.add(thread);
            }
        }
        join(closing, CLOSING_NANOS);
    }

    // Closing may wait for a lock that the stuck thread holds, so the calling thread does not do it.
    private void closeStuck(ChunkPlayer player) {
        Thread closer = new Thread(player::close, "dungeonsim-closer");
        closer.setDaemon(true);
        closer.start();
        closing.removeIf(thread -> !thread.isAlive());
        closing.add(closer);
    }

    private static void join(List<? extends Thread> awaited, long nanos) {
        long deadline = System.nanoTime() + nanos;
        try {
            for (Thread thread : awaited) {
                TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void report(WorkerThread thread, ChunkPlayer player) {
        monitor.slowGame(player.current.arm(), player.current.seed(), Duration.ofNanos(thread.nanosInGame));
    }

    private WorkerThread startThread(@Nullable ChunkPlayer stuck) {
        WorkerThread thread = new WorkerThread(stuck);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private final class WorkerThread extends Thread {
        // Made by the thread itself, so that threads do not write to the same cache lines.
        volatile @Nullable ChunkPlayer player;
        long seenCount;
        long nanosInGame;
        private @Nullable ChunkPlayer stuck;

        WorkerThread(@Nullable ChunkPlayer stuck) {
            super(null, null, "dungeonsim-worker", STACK_BYTES);
            this.stuck = stuck;
        }

        @Override
        public void run() {
            try {
                ChunkPlayer own = new ChunkPlayer(batch, queue);
                player = own;
                if (stuck != null) {
                    own.finishChunkOf(stuck);
                    stuck = null;
                }
                own.playChunks();
            } catch (Throwable fatal) {
                ChunkPlayer own = player;
                if (own == null || !own.current.isTakenOver()) {
                    queue.fail(fatal);
                }
            } finally {
                ChunkPlayer own = player;
                if (own != null) {
                    own.close();
                }
            }
        }

        // A game's time runs from the first check that saw it, so it is never overstated.
        void addTime(long count, long nanos) {
            nanosInGame = count == seenCount && CurrentGame.isInGame(count) ? nanosInGame + nanos : 0;
            seenCount = count;
        }
    }
}
