package io.dungeonsim.statistics.internal;

import org.apache.commons.math3.distribution.TDistribution;

/** Student's distribution for the mean of a sample of at least two values. */
public final class Student {
    private Student() {}

    /** Returns how many standard errors a two-sided interval reaches, given its chance to miss. */
    public static double scoreOf(double p, long sampleSize) {
        return distribution(sampleSize).inverseCumulativeProbability(1 - p / 2);
    }

    static double above(double score, long sampleSize) {
        return distribution(sampleSize).cumulativeProbability(-score);
    }

    // Past a million degrees of freedom the curve is the normal one, and the library's grows less accurate.
    private static TDistribution distribution(long sampleSize) {
        return new TDistribution(null, (double) Math.min(sampleSize - 1, 1_000_000));
    }
}
