package io.dungeonsim.lab;

import io.dungeonsim.simulation.Summary;

/** A variant and the summary of its games. Only this library implements it. */
public interface Trial {
    /** Returns what was played. */
    Variant variant();

    /** Returns the summary of its games. */
    Summary summary();
}
