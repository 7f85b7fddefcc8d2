package io.dungeonsim.simulation;

import io.dungeonsim.input.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * The local backend. Workers claim short stretches of seeds as they come free, so uneven games stay balanced. The clock
 * sizes the stretches and reaches no result, since tallies merge exactly however the seeds are split.
 */
record Threads(int count) implements Backend {
    static final int MOST = 1024;
    private static final long STRETCH_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
    private static final long POLL_MILLIS = 100;
    private static final int GROWTH = 8;
    private static final long STACK_BYTES = 8L << 20;

    Threads {
        if (count < 1 || count > MOST) {
            throw new BadInputException("the number of threads is " + count + "; it must be 1 to " + MOST);
        }
    }

    @Override
    public Tally run(Batch batch, Monitor monitor) {
        Tally reported = Tally.empty(batch);
        if (monitor.isCancelled() || Thread.currentThread().isInterrupted()) {
            return reported;
        }
        int workers = (int) Math.min(count, batch.games());
        Ledger ledger = new Ledger(batch, workers);
        List<Thread> threads = new ArrayList<>();
        try {
            for (int i = 0; i < workers; i++) {
                Thread thread = new Thread(null, () -> work(batch, ledger), "dungeonsim-worker", STACK_BYTES);
                thread.setDaemon(true);
                thread.start();
                threads.add(thread);
            }
            do {
                Ledger.Stretch done = ledger.awaitProgress(POLL_MILLIS);
                for (GameRow row : done.rows()) {
                    monitor.row(row);
                }
                reported = done.tally();
                monitor.progress(reported);
            } while (!batch.isDoneBy(reported)
                    && !monitor.isCancelled()
                    && !Thread.currentThread().isInterrupted());
            return reported;
        } finally {
            ledger.close();
            dismiss(threads);
        }
    }

    // A worker stops at the end of its game. One in a very long game is left to finish it unheeded.
    private static void dismiss(List<Thread> threads) {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS);
        try {
            for (Thread thread : threads) {
                TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static void work(Batch batch, Ledger ledger) {
        try {
            Crew crew = new Crew(batch, ledger);
            for (Ledger.Claim claim = ledger.claim(1); claim != null; ) {
                long start = System.nanoTime();
                ledger.hand(claim, crew.play(claim));
                double pace = (double) STRETCH_NANOS / Math.max(1, System.nanoTime() - start);
                claim = ledger.claim(Math.max(1, (long) (claim.games() * Math.min(pace, GROWTH))));
            }
        } catch (Throwable fatal) {
            ledger.fail(fatal);
        }
    }
}
