package io.dungeonsim.cli.session;

import java.util.function.Supplier;

/** Ctrl-C. It ends the process at once, unless a command has asked for time to print what it has. */
public final class Interrupt {
    private volatile boolean requested;
    private volatile boolean deferred;

    Interrupt() {}

    /** From now on, Ctrl-C or a termination signal only sets {@link #isRequested()}, and the command ends itself. */
    public void defer() {
        deferred = true;
    }

    /** Defers Ctrl-C only while some work runs. The work must end soon once it is requested. */
    public <T> T deferDuring(Supplier<T> work) {
        boolean before = deferred;
        deferred = true;
        try {
            return work.get();
        } finally {
            deferred = before;
        }
    }

    /** Does what Ctrl-C does. */
    public void request() {
        requested = true;
    }

    public boolean isRequested() {
        return requested;
    }

    boolean isDeferred() {
        return deferred;
    }
}
