package io.dungeonsim.explain;

import io.dungeonsim.statistics.Estimate;
import java.util.Optional;

/** How many seeds were won in both, one and neither of two independent plays. */
record SeedAgreement(long both, long one, long neither) {
    private static final int LEAST_OF_EACH_OUTCOME = 5;
    private static final double CHI_SQUARED_95 = 3.841458820694124;
    private static final int STEPS = 1000;

    long pairs() {
        return both + one + neither;
    }

    /**
     * Returns the correlation of the two plays, which is the share of the variance that lies between seeds. Its
     * interval holds every correlation that a chi-squared test of the three counts does not reject.
     */
    Optional<Estimate> correlation() {
        if (Math.min(2 * both + one, 2 * neither + one) < LEAST_OF_EACH_OUTCOME) {
            return Optional.empty();
        }
        double rate = (2.0 * both + one) / (2.0 * pairs());
        double estimate = Math.max(0, 1 - one / (2 * pairs() * rate * (1 - rate)));
        double low = estimate;
        double high = estimate;
        for (int step = 0; step < STEPS; step++) {
            double correlation = (double) step / STEPS;
            if (misfit(rate, correlation) <= CHI_SQUARED_95) {
                low = Math.min(low, correlation);
                high = Math.max(high, correlation);
            }
        }
        return Optional.of(new Estimate(estimate, low, high));
    }

    private double misfit(double rate, double correlation) {
        double variance = rate * (1 - rate);
        return misfit(both, rate * rate + variance * correlation)
                + misfit(one, 2 * variance * (1 - correlation))
                + misfit(neither, (1 - rate) * (1 - rate) + variance * correlation);
    }

    private double misfit(long count, double chance) {
        double expected = pairs() * chance;
        return (count - expected) * (count - expected) / expected;
    }
}
