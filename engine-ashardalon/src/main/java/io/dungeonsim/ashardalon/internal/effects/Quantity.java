package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;

/** A number read from the position. As a condition, it holds when it is not 0. */
@FunctionalInterface
public interface Quantity {
    Quantity ZERO = (table, frame) -> 0;
    Quantity ALWAYS = (table, frame) -> 1;

    int value(Table table, Frame frame);

    default boolean holds(Table table, Frame frame) {
        return value(table, frame) != 0;
    }
}
