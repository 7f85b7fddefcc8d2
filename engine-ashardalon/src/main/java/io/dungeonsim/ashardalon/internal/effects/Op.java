package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;

/**
 * A compiled effect. It is immutable: all that changes while it runs is in its {@link Frame}, so play can stop at any
 * decision and be copied.
 */
@FunctionalInterface
public interface Op {
    int DONE = -1;

    /** Takes the step {@code frame.step}, which starts at 0, and returns the next or {@link #DONE}. */
    int run(Table table, Frame frame);

    /** Returns whether it could do anything in this context. A card that could not is not offered. */
    default boolean possible(Table table, Frame frame) {
        return true;
    }

    /**
     * The printed numbers of an attack.
     *
     * @param rolls how often it is rolled against each target
     */
    record Numbers(String name, int bonus, int damage, int miss, int rolls) {}
}
