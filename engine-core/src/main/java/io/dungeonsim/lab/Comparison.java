package io.dungeonsim.lab;

import java.util.List;

/** What some changes do. */
public interface Comparison extends Answer {
    /** Returns the baseline. */
    Trial baseline();

    /** Returns each variant against the baseline, in the order asked. */
    List<Contrast> contrasts();

    /** Returns whether it ran until decided, so that its intervals and p-values allow for repeated looks. */
    boolean isSequential();
}
