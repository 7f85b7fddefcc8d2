package io.dungeonsim.simulation;

import com.google.common.util.concurrent.Uninterruptibles;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/** Ends threads whose games have timed out, so that a bot that spins does not starve the games that follow. */
public final class StuckThreads {
    private static final long WAIT_MILLIS = 100;

    private StuckThreads() {}

    /**
     * Returns at once, and ends a thread in the background. If the thread has not ended by itself after a moment, it is
     * interrupted and then, up to Java 19, stopped by force. A thread that is initialising a class is left to finish that.
     */
    public static void end(Thread stuck) {
        Thread ender = new Thread(() -> interruptThenStop(stuck), "dungeonsim-timeout");
        ender.setDaemon(true);
        ender.start();
    }

    @SuppressWarnings({"deprecation", "removal"}) // Nothing else ends a loop that ignores interrupts.
    private static void interruptThenStop(Thread stuck) {
        pause(stuck);
        stuck.interrupt();
        pause(stuck);
        try {
            stuck.stop();
        } catch (UnsupportedOperationException | NoSuchMethodError fromJava20) {
            // It is a daemon, so it ends with the process.
        }
    }

    // A class whose initialiser is broken off can never be used again, by any game.
    private static void pause(Thread stuck) {
        do {
            Uninterruptibles.joinUninterruptibly(stuck, WAIT_MILLIS, TimeUnit.MILLISECONDS);
        } while (Arrays.stream(stuck.getStackTrace()).anyMatch(frame -> frame.getMethodName().equals("<clinit>")));
    }
}
