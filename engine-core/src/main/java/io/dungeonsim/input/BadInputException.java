package io.dungeonsim.input;

/** A mistake in what a user typed or saved. The message is fit to show as it is, with no stack trace. */
public class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** Takes one short message that names the cause. */
    public BadInputException(String message) {
        super(message);
    }

    /** Takes one short message, and the failure behind it. */
    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
