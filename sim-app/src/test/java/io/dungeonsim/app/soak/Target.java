package io.dungeonsim.app.soak;

import io.dungeonsim.input.BadInputException;
import java.util.regex.Pattern;

/** A part of the product, with a generator of input for it. */
public interface Target {
    Pattern UNCLEAR = Pattern.compile("java\\.(lang|util|nio|io|math)\\.|[a-z]Exception\\b|StackOverflow|OutOfMemory"
            + "| '([^']{1,64})'; did you mean '\\2'");

    /** Returns the input for a seed. */
    String input(long seed);

    /**
     * Gives the product an input. Anything thrown is a fault, except a {@link BadInputException} with a clear message.
     *
     * @param seed decides all that the input does not
     */
    void run(String input, long seed, Counts counts);

    /** Fails if a message for the user is blank, names a Java class, or suggests the word that it refuses. */
    static void requireClear(String message) {
        if (message == null || message.isBlank() || UNCLEAR.matcher(message).find()) {
            throw new AssertionError("unclear message: " + message);
        }
    }
}
