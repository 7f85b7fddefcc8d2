package io.dungeonsim.simulation;

import com.google.common.base.Throwables;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Deals a batch's seeds out to workers and joins what they hand back. Adjacent stretches are merged at once, so it holds
 * at most one more stretch than there are workers.
 */
final class Ledger {
    private static final int LONGEST_STRETCH = 1 << 20;
    private static final int ROWS_AHEAD = 1 << 15;
    private static final int TAIL_SHARES = 4;

    private final Batch batch;
    private final int workers;
    private final int seedsAhead;
    // By offset from the first seed. The one at 0 is the unbroken run, and holds only rows not yet taken.
    private final TreeMap<Long, Stretch> stretches = new TreeMap<>();
    private long claimed;
    private long taken;
    private @Nullable Throwable failure;
    private volatile boolean closed;

    record Claim(long firstSeed, int games) {}

    record Stretch(Tally tally, List<GameRow> rows) {
        Stretch followedBy(Stretch next) {
            rows.addAll(next.rows);
            return new Stretch(tally.merge(next.tally), rows);
        }
    }

    Ledger(Batch batch, int workers) {
        this.batch = batch;
        this.workers = workers;
        seedsAhead = Math.max(2 * workers, ROWS_AHEAD / batch.arms().size());
        stretches.put(0L, new Stretch(Tally.empty(batch), new ArrayList<>()));
    }

    /** Returns the next seeds, at most as many as are wished for, or null when there are no more. */
    synchronized @Nullable Claim claim(long wish) throws InterruptedException {
        while (batch.hasRows() && claimed - taken >= seedsAhead && !closed) {
            wait();
        }
        long left = batch.games() - claimed;
        if (left == 0 || closed) {
            return null;
        }
        // Stretches shrink towards the end, so that the workers finish together.
        long fair = workers == 1 ? left : left / workers / TAIL_SHARES;
        long longest = batch.hasRows() ? seedsAhead / (workers * TAIL_SHARES) : LONGEST_STRETCH;
        int games = (int) Math.max(1, Math.min(wish, Math.min(fair, longest)));
        Claim claim = new Claim(batch.firstSeed() + claimed, games);
        claimed += games;
        return claim;
    }

    synchronized void hand(Claim claim, Stretch played) {
        // A stretch that was cut short by closing holds fewer games than it claims.
        if (closed) {
            return;
        }
        long offset = claim.firstSeed() - batch.firstSeed();
        Stretch after = stretches.remove(offset + claim.games());
        Stretch joined = after == null ? played : played.followedBy(after);
        Map.Entry<Long, Stretch> before = stretches.floorEntry(offset);
        if (before.getKey() + before.getValue().tally().games() == offset) {
            stretches.put(before.getKey(), before.getValue().followedBy(joined));
        } else {
            stretches.put(offset, joined);
        }
        if (hasNews()) {
            notifyAll();
        }
    }

    /** Waits a while, or until there are rows or an end to report, and takes the unbroken run so far. */
    @SuppressWarnings("WaitNotInLoop") // Waking early only reports progress early.
    synchronized Stretch awaitProgress(long millis) {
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
        Stretch run = unbroken();
        stretches.put(0L, new Stretch(run.tally(), new ArrayList<>()));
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
        Stretch run = unbroken();
        return closed || batch.isDoneBy(run.tally()) || !run.rows().isEmpty();
    }

    private Stretch unbroken() {
        return stretches.firstEntry().getValue();
    }
}
