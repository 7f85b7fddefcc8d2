package io.dungeonsim.statistics.internal;

import org.apache.commons.math3.distribution.NormalDistribution;

/** Converts between a two-sided p-value and the standard normal score that has it. */
public final class Normal {
    private static final NormalDistribution STANDARD = new NormalDistribution(null, 0, 1);

    private Normal() {}

    public static double scoreOf(double p) {
        return -STANDARD.inverseCumulativeProbability(p / 2);
    }

    static double above(double score) {
        return STANDARD.cumulativeProbability(-score);
    }

    static double density(double score) {
        return STANDARD.density(score);
    }
}
