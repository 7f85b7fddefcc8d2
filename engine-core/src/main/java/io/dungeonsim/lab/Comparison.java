package io.dungeonsim.lab;

import java.util.List;

/** The result of {@link Compare}: how each variant differs from the baseline. */
public interface Comparison extends Answer {
    /** Returns the baseline. */
    Trial baseline();

    /** Returns each variant against the baseline, in the order asked. */
    List<Contrast> contrasts();

    /** Returns whether it ran until decided, so that its intervals and p-values allow for repeated looks. */
    boolean isSequential();
}
