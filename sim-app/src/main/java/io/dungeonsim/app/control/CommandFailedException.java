package io.dungeonsim.app.control;

/** A failure that is neither the user's mistake nor a bug, such as a cluster going down. The message is shown alone. */
public final class CommandFailedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public CommandFailedException(String message) {
        super(message);
    }

    public CommandFailedException(String message, Throwable cause) {
        super(message, cause);
    }
}
