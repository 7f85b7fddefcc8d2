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
     * interrupted and then, up to Java 19, stopped by force. A thread that is initialising a class or ending the process is left alone.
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

    private static void pause(Thread stuck) {
        do {
            Uninterruptibles.joinUninterruptibly(stuck, WAIT_MILLIS, TimeUnit.MILLISECONDS);
        } while (Arrays.stream(stuck.getStackTrace()).anyMatch(StuckThreads::mustFinish));
    }

    // A class whose initialiser is broken off can never be used again. A broken shutdown abandons its hooks.
    private static boolean mustFinish(StackTraceElement frame) {
        return frame.getMethodName().equals("<clinit>") || frame.getClassName().equals("java.lang.Shutdown");
    }
}
