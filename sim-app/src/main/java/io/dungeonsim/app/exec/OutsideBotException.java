package io.dungeonsim.app.exec;

/** An outside bot died, hung or broke the protocol. The message ends with the last lines of its standard error. */
public final class OutsideBotException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    OutsideBotException(String message) {
        super(message);
    }
}
