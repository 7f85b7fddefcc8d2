package io.dungeonsim.conformance;

/** Adds up signs of 1, 0 or -1, to tell whether they are mostly positive. */
final class SignTest {
    private long lead;
    private long trials;

    void add(int sign) {
        lead += sign;
        trials += Math.abs(sign);
    }

    /**
     * Returns whether the positive signs lead clearly, and by more than a share of the trials. The chance that fair
     * signs do so is below {@code exp(-evidence / 2)}.
     */
    boolean isPositive(int evidence, double leastShare) {
        return lead > leastShare * trials && lead * lead > evidence * trials;
    }
}
