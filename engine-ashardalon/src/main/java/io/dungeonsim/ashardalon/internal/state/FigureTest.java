package io.dungeonsim.ashardalon.internal.state;

/** A set of figures that depends on the position, such as "each hero within 1". */
@FunctionalInterface
public interface FigureTest {
    boolean has(Position position, Frame frame, int figure);
}
