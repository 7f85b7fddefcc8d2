package io.dungeonsim.ashardalon.internal.state;

/** A number read from the position. As a condition, it holds when it is not 0. */
@FunctionalInterface
public interface Quantity {
    Quantity ZERO = (position, frame) -> 0;
    Quantity ALWAYS = (position, frame) -> 1;

    int value(Position position, Frame frame);
}
