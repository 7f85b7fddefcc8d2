package io.dungeonsim.lab;

import java.util.List;

/** How the result moves across a grid of values. */
public interface Grid extends Answer {
    /** One point of the grid. */
    interface Cell extends Trial {
        /** Returns its value on each axis. */
        List<String> values();
    }

    /** Returns the axes, in the order asked. */
    List<Axis> axes();

    /** Returns the cells, the last axis changing fastest. A partial grid lacks those that it did not reach. */
    List<Cell> cells();

    /** Returns what the headline speaks of, and a chart should show. */
    Measure measure();
}
