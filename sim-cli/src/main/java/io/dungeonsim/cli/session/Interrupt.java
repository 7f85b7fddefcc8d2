package io.dungeonsim.cli.session;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Ctrl-C. It ends the process at once, unless a command has asked for time to print what it has. */
public final class Interrupt {
    // A strategy that never returns must not make the process unkillable.
    private static final int PATIENCE_SECONDS = 30;

    private final boolean ownsProcess;
    private final CountDownLatch finished = new CountDownLatch(1);
    private volatile boolean requested;
    private boolean deferred;

    Interrupt(boolean ownsProcess) {
        this.ownsProcess = ownsProcess;
    }

    /** From now on, Ctrl-C or a termination signal only sets {@link #isRequested()}, and the command winds up. */
    public void defer() {
        if (ownsProcess && !deferred) {
            deferred = true;
            Runtime.getRuntime().addShutdownHook(new Thread(this::awaitCommand, "interrupt"));
        }
    }

    /** Does what Ctrl-C does. */
    public void request() {
        requested = true;
    }

    public boolean isRequested() {
        return requested;
    }

    void commandFinished() {
        finished.countDown();
    }

    private void awaitCommand() {
        request();
        try {
            if (!finished.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                System.err.println("dungeonsim: gave up waiting for the games in play");
            }
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
        }
    }
}
