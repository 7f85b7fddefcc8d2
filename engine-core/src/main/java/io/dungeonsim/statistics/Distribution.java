package io.dungeonsim.statistics;

import java.util.List;

/**
 * The values that a metric took. The count, mean, spread and extremes are exact. Quantiles and bins are exact from
 * -4,095 to 4,095, and within 0.4% beyond. With no values, every figure is 0. Only this library implements it.
 */
public interface Distribution {
    /**
     * One bar of a histogram.
     *
     * @param from the least value, included
     * @param to the greatest value, included
     * @param count how many values lie in it
     */
    record Bin(int from, int to, long count) {}

    /** Returns the number of values. */
    long count();

    /** Returns the mean. */
    double mean();

    /**
     * Returns the mean with its 95% interval, which is infinite for fewer than two values. It is Student's interval,
     * widened towards the long tail where the values are few and skewed, so the mean is not always its middle.
     */
    Estimate meanEstimate();

    /** Returns the sample standard deviation; 0 for a single value. */
    double sd();

    /** Returns the least value. */
    int min();

    /** Returns the greatest value. */
    int max();

    /** Returns the least value that at least a share, from 0 to 1, of the values do not exceed. */
    int quantile(double share);

    /** Returns the quantile of one half. */
    default int median() {
        return quantile(0.5);
    }

    /** Returns at most {@code mostBins} bins of one round width, from the least value to the greatest. */
    List<Bin> histogram(int mostBins);

    /**
     * Returns the bins of {@link #histogram(int)}, but with one value, such as the depth that wins, in a bin of its own.
     * The bin that holds the value is split around it, which adds up to two bins.
     */
    default List<Bin> histogram(int mostBins, int alone) {
        return histogram(mostBins);
    }

    /**
     * Returns whether {@link #meanEstimate()} may be too narrow because rare values have not been seen often enough.
     * That is so with 2 to 99 values, or where fewer than about five values make the skew.
     */
    default boolean isMeanUnreliable() {
        return false;
    }
}
