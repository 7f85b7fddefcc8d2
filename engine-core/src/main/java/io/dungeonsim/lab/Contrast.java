package io.dungeonsim.lab;

import io.dungeonsim.simulation.Pairing;
import io.dungeonsim.statistics.Difference;

/** A variant's result compared with the baseline's on the same seeds. Only this library implements it. */
public interface Contrast extends Trial {
    /** What the games say about a variant's win rate. */
    enum Verdict {
        /** It is above the baseline's. */
        HIGHER,
        /** It is below the baseline's. */
        LOWER,
        /** No difference was found, and the interval lies within the margin that matters: one point, unless set. */
        SAME,
        /** There are too few games to tell. */
        UNCLEAR
    }

    /**
     * Returns its win rate minus the baseline's. The interval is this arm's own; the p-value is corrected for the number
     * of arms. Both allow for repeated looks where the comparison ran until decided.
     */
    Difference difference();

    /** Returns the seeds that only one of the two won, and the difference in each metric. */
    Pairing pairing();

    /** Returns the verdict, which follows the corrected p-value. */
    Verdict verdict();

    /** Returns the verdict as one plain sentence. */
    String sentence();
}
