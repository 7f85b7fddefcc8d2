package io.dungeonsim.input;

/**
 * A mistake in what a user typed or saved. The message is fit to show as it is, with no stack trace. Its control
 * characters are escaped by {@link TerminalText#lines}.
 */
public class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** Takes one short message that names the cause. */
    public BadInputException(String message) {
        super(TerminalText.lines(String.valueOf(message)));
    }

    /** Takes one short message, and the failure behind it. */
    public BadInputException(String message, Throwable cause) {
        super(TerminalText.lines(String.valueOf(message)), cause);
    }
}
