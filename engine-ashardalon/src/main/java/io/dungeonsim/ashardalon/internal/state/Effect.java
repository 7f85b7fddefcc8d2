package io.dungeonsim.ashardalon.internal.state;

/**
 * A compiled effect. It is immutable: all that changes while it runs is in its {@link Frame}, so play can stop at any
 * decision and be copied.
 */
@FunctionalInterface
public interface Effect {
    int DONE = -1;
    Effect NOTHING = (position, frame) -> DONE;

    /** Takes the step {@code frame.step}, which starts at 0, and returns the next or {@link #DONE}. */
    int run(Position position, Frame frame);

    /** Returns whether it could do anything in this context. A card that could not is not offered. */
    default boolean possible(Position position, Frame frame) {
        return true;
    }
}
