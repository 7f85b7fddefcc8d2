package io.dungeonsim.simulation;

import io.dungeonsim.input.BadInputException;

/**
 * The local backend. Worker threads claim short chunks of seeds as they come free, so uneven games stay balanced. The
 * calling thread plays no game: it reports to the monitor and watches for slow games.
 */
record ThreadBackend(int count) implements Backend {
    static final int MOST = 1024;
    private static final long POLL_MILLIS = 100;

    ThreadBackend {
        if (count < 1 || count > MOST) {
            throw new BadInputException("the number of threads is " + count + "; it must be 1 to " + MOST);
        }
    }

    @Override
    public Tally run(Batch batch, Monitor monitor) {
        Tally reported = Tally.empty(batch);
        if (isCancelled(monitor)) {
            return reported;
        }
        int workers = (int) Math.min(count, batch.games());
        long poll = Math.max(1, Math.min(POLL_MILLIS, batch.timeoutNanos() / 4_000_000));
        ChunkQueue queue = new ChunkQueue(batch, workers);
        WorkerPool pool = new WorkerPool(batch, queue, monitor);
        boolean cancelled = false;
        try {
            pool.start(workers);
            while (!batch.isDoneBy(reported) && !cancelled) {
                ChunkQueue.Played done = queue.awaitProgress(poll);
                done.rows().forEach(monitor::row);
                reported = done.tally();
                monitor.progress(reported);
                pool.checkForSlowGames();
                cancelled = !batch.isDoneBy(reported) && isCancelled(monitor);
            }
            return reported;
        } finally {
            queue.close();
            pool.stop(cancelled);
        }
    }

    private static boolean isCancelled(Monitor monitor) {
        return monitor.isCancelled() || Thread.currentThread().isInterrupted();
    }
}
