package io.dungeonsim.lab;

import io.dungeonsim.simulation.Summary;

/** A variant, and what its games came to. Only this library implements it. */
public interface Trial {
    /** Returns what was played. */
    Variant variant();

    /** Returns what its games came to. */
    Summary summary();
}
