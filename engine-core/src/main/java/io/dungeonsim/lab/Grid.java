package io.dungeonsim.lab;

import java.util.List;
import java.util.Optional;

/** The result of {@link Sweep}: a summary for each combination of values. */
public interface Grid extends Answer {
    /**
     * One point of the grid. In a grid of over 1,000 cells, each call rebuilds a cell's summary or rules, so that the grid
     * takes little memory.
     */
    interface Cell extends Trial {
        /** Returns its value on each axis. */
        List<String> values();
    }

    /** Returns the axes, in the order asked. */
    List<Axis> axes();

    /** Returns the cells, the last axis changing fastest. A partial grid lacks those that it did not reach. */
    List<Cell> cells();

    /** Returns the measure that the headline describes and a chart should show. */
    Measure measure();

    /** Returns which of the highest cells can be told apart, if {@link Sweep#leaders} played them again. */
    default Optional<Leaders> leaders() {
        return Optional.empty();
    }
}
