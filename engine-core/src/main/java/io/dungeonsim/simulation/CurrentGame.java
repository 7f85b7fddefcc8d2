package io.dungeonsim.simulation;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Shows the supervising thread which game a worker thread is in. The worker reads no clock and takes no lock: it only
 * steps a counter, which is odd during a game. A supervisor that keeps seeing the same odd count has found a slow game.
 */
final class CurrentGame {
    private static final long TAKEN_OVER = -2;

    private final AtomicLong published = new AtomicLong();
    private final boolean mayBeTakenOver;
    private long count;
    private int arm;
    private long seed;

    CurrentGame(boolean mayBeTakenOver) {
        this.mayBeTakenOver = mayBeTakenOver;
    }

    static boolean isInGame(long count) {
        return (count & 1) == 1;
    }

    void begin(int playingArm, long playedSeed) {
        arm = playingArm;
        seed = playedSeed;
        published.setRelease(++count);
    }

    /** Marks the game as ended, or throws if it was taken over, since the tally then belongs to another thread. */
    void end() {
        long during = count++;
        if (!mayBeTakenOver) {
            published.setRelease(count);
        } else if (!published.compareAndSet(during, count)) {
            throw new CancellationException();
        }
    }

    long count() {
        return published.get();
    }

    int arm() {
        return arm;
    }

    long seed() {
        return seed;
    }

    /** Takes the worker's chunk from it, unless it has left the game that had this count. */
    boolean takeOver(long seenCount) {
        return published.compareAndSet(seenCount, TAKEN_OVER);
    }

    boolean isTakenOver() {
        return count() == TAKEN_OVER;
    }
}
