package io.dungeonsim.learning;

/** A game crashed or ran out of time during a {@link Training}. The message names its seed, and the cause says where. */
public final class TrainingFailedException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    TrainingFailedException(long seed, String what, Throwable cause) {
        super("the game of seed " + seed + " " + what, cause);
    }
}
