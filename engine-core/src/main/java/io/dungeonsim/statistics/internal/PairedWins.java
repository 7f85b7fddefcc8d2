package io.dungeonsim.statistics.internal;

import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.Estimate;
import org.apache.commons.math3.special.Beta;

/** The wins of two arms on the same seeds: how many only the arm won, and how many only the baseline. */
public record PairedWins(long gained, long lost, long games) {
    private static final int HALVINGS = 60;

    /** Returns the two-sided p-value of McNemar's exact test, that a gain and a loss are equally likely. */
    public double p() {
        long fewer = Math.min(gained, lost);
        long more = Math.max(gained, lost);
        // The binomial's tail, by way of the beta function, which takes counts beyond an int.
        return more - fewer <= 1 ? 1 : Math.min(1, 2 * Beta.regularizedBeta(0.5, (double) more, fewer + 1.0));
    }

    /** Returns the difference in win rate, with its 95% interval and its own p-value. */
    public Difference test() {
        return test(Normal.scoreOf(0.05), p());
    }

    /** Returns the difference with its interval out to a normal score, and a p-value that the caller has corrected. */
    public Difference test(double score, double correctedP) {
        Estimate change = difference(score);
        return new Difference(change.estimate(), change.low(), change.high(), correctedP);
    }

    /** Returns the difference in win rate with Tango's score interval, out to a normal score such as 1.96. */
    public Estimate difference(double score) {
        if (games == 0) {
            return new Estimate(0, -1, 1);
        }
        double estimate = (double) (gained - lost) / games;
        return new Estimate(estimate, furthestFit(estimate, -1, score), furthestFit(estimate, 1, score));
    }

    private double furthestFit(double estimate, double bound, double score) {
        double inside = estimate;
        double outside = bound;
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (inside + outside) / 2;
            if (Math.abs((gained - lost) - games * middle) <= score * spreadAt(middle)) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        return inside;
    }

    // The standard deviation of gained - lost, at the likeliest chance of a loss given a true difference.
    private double spreadAt(double difference) {
        double a = 2.0 * games;
        double b = -(double) gained - lost + (a - gained + lost) * difference;
        double c = -lost * difference * (1 - difference);
        double chanceOfLoss = (Math.sqrt(Math.max(0, b * b - 4 * a * c)) - b) / (2 * a);
        return Math.sqrt(Math.max(0, games * (2 * chanceOfLoss + difference * (1 - difference))));
    }
}
