package io.dungeonsim.simulation;

import io.dungeonsim.game.Outcome;
import java.util.Objects;

/** Where an {@link Arm.Worker} writes how a game ended. It is reused, so that a game allocates nothing. */
public final class Result {
    static final int WON = 0;
    static final int LOST = 1;
    static final int UNFINISHED = 2;
    static final int CRASHED = 3;
    static final int UNSET = -1;
    private static final Outcome[] OUTCOMES = {Outcome.WON, Outcome.LOST, Outcome.UNFINISHED, Outcome.CRASHED};
    private static final int[] NO_MOVES = {};

    private final int[] metrics;
    private int[] moves = NO_MOVES;
    // An int, because storing a reference costs a write barrier.
    int ending = UNSET;
    String cause = "";
    // Set by another thread when the game in play is no longer wanted.
    volatile boolean abandoned;

    Result(int metricCount) {
        metrics = new int[metricCount];
    }

    /** Returns the array to write the metrics into, in the order of {@link Arm#metrics()}. */
    public int[] metrics() {
        return metrics;
    }

    /** Marks the game as won. */
    public void won() {
        ending = WON;
    }

    /** Marks the game as lost, by a cause that is a short id from a small set. */
    public void lost(String cause) {
        this.cause = Objects.requireNonNull(cause, "a lost game needs a cause");
        ending = LOST;
    }

    /** Marks the game as cut off before its end. */
    public void unfinished() {
        ending = UNFINISHED;
    }

    /** Gives the game's moves, as numbers that the arm chooses, to a batch {@link Batch#withLogs() with logs}. */
    public void logMoves(int[] numbers) {
        moves = numbers.clone();
    }

    GameLog takeLog() {
        GameLog log = new GameLog(ending, ending == CRASHED ? NO_MOVES : moves);
        moves = NO_MOVES;
        return log;
    }

    // The message is left out: the JVM drops it from hot exceptions, so it would differ from run to run.
    void crashed(Throwable failure) {
        String name = failure.getClass().getName();
        cause = name.substring(name.lastIndexOf('.') + 1);
        ending = CRASHED;
    }

    void timedOut() {
        cause = Batch.TIMEOUT;
        ending = CRASHED;
    }

    Outcome outcome() {
        return outcome(ending);
    }

    static Outcome outcome(int ending) {
        return OUTCOMES[ending];
    }

    String causeIfAny() {
        return ending == LOST || ending == CRASHED ? cause : "";
    }
}
