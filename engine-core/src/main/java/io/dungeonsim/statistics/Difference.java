package io.dungeonsim.statistics;

/**
 * How far one arm lies above another on the same seeds.
 *
 * @param estimate the arm's value minus the baseline's
 * @param low the lower end of the 95% interval; infinite where there are too few games to tell
 * @param high the upper end, likewise
 * @param p the two-sided p-value of the test for no difference
 */
public record Difference(double estimate, double low, double high, double p) {
    /** Returns whether the test finds a difference at the 5% level. */
    public boolean isSignificant() {
        return p <= 0.05;
    }
}
