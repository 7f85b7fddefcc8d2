package io.dungeonsim.conformance;

import io.dungeonsim.chance.Rng;

/** The checks that views, samples and events keep hidden things hidden. They differ where seats compete. */
interface HidingChecks<M, V, E> {
    /** Checks each position of a game. */
    void check(ReferenceGame<M, V, E> reference, Rng random);

    /** Checks openings from a seed on, after all games. Returns false if something is hidden but no sample varied. */
    boolean samplesVaryIfNeeded(long firstSeed);
}
