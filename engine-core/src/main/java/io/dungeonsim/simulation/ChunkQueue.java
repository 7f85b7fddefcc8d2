package io.dungeonsim.simulation;

import com.google.common.base.Throwables;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Hands out a batch's seeds in chunks, and merges the played chunks in seed order. Adjacent chunks are merged at once,
 * so it holds at most one more chunk than there are workers.
 */
final class ChunkQueue {
    private static final int LONGEST_CHUNK = 1 << 20;
    private static final int ROWS_AHEAD = 1 << 15;
    private static final int TAIL_SHARES = 4;

    private final Batch batch;
    private final int workers;
    private final int seedsAhead;
    // By offset from the first seed. The one at 0 is the unbroken run, and holds only rows not yet taken.
    private final TreeMap<Long, Played> chunks = new TreeMap<>();
    private long claimed;
    private long taken;
    private @Nullable Throwable failure;
    private volatile boolean closed;

    record Claim(long firstSeed, int games) {}

    record Played(Tally tally, List<GameRow> rows) {
        Played followedBy(Played next) {
            rows.addAll(next.rows);
            return new Played(tally.merge(next.tally), rows);
        }
    }

    ChunkQueue(Batch batch, int workers) {
        this.batch = batch;
        this.workers = workers;
        seedsAhead = Math.max(2 * workers, ROWS_AHEAD / batch.arms().size());
        chunks.put(0L, new Played(Tally.empty(batch), new ArrayList<>()));
    }

    /** Returns the next seeds, at most {@code wish} of them, or null when there are no more. */
    synchronized @Nullable Claim claim(long wish) {
        while (batch.hasRows() && claimed - taken >= seedsAhead && !closed) {
            try {
                wait();
            } catch (InterruptedException leftByBot) {
                // Only closing the queue stops a worker.
            }
        }
        long left = batch.games() - claimed;
        if (left == 0 || closed) {
            return null;
        }
        // Chunks shrink towards the end, so that the workers finish together.
        long fair = workers == 1 ? left : left / workers / TAIL_SHARES;
        long longest = batch.hasRows() ? seedsAhead / (workers * TAIL_SHARES) : LONGEST_CHUNK;
        int games = (int) Math.max(1, Math.min(wish, Math.min(fair, longest)));
        Claim claim = new Claim(batch.firstSeed() + claimed, games);
        claimed += games;
        return claim;
    }

    synchronized void complete(Played played) {
        // A chunk that was cut short by closing holds fewer games than it claims.
        if (closed) {
            return;
        }
        long offset = played.tally().firstSeed() - batch.firstSeed();
        Played after = chunks.remove(offset + played.tally().games());
        Played joined = after == null ? played : played.followedBy(after);
        Map.Entry<Long, Played> before = chunks.floorEntry(offset);
        if (before.getKey() + before.getValue().tally().games() == offset) {
            chunks.put(before.getKey(), before.getValue().followedBy(joined));
        } else {
            chunks.put(offset, joined);
        }
        if (hasNews()) {
            notifyAll();
        }
    }

    /** Waits a while, or until there are rows or an end to report, and takes the unbroken run so far. */
    @SuppressWarnings("WaitNotInLoop") // Waking early only reports progress early.
    synchronized Played awaitProgress(long millis) {
        if (!hasNews()) {
            try {
                wait(millis);
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
            }
        }
        if (failure != null) {
            Throwables.throwIfUnchecked(failure);
            throw new IllegalStateException("a worker failed", failure);
        }
        Played run = unbroken();
        chunks.put(0L, new Played(run.tally(), new ArrayList<>()));
        taken = run.tally().games();
        notifyAll();
        return run;
    }

    synchronized void fail(Throwable fatal) {
        if (failure == null) {
            failure = fatal;
        }
        close();
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }

    boolean isClosed() {
        return closed;
    }

    private boolean hasNews() {
        Played run = unbroken();
        return closed || batch.isDoneBy(run.tally()) || !run.rows().isEmpty();
    }

    private Played unbroken() {
        return chunks.firstEntry().getValue();
    }
}
