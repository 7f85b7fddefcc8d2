package io.dungeonsim.statistics;

/**
 * A measured value with its 95% interval.
 *
 * @param estimate the value measured
 * @param low the lower end of the interval
 * @param high the upper end of the interval
 */
public record Estimate(double estimate, double low, double high) {
    private static final double Z = 1.959963984540054;
    private static final int MOST_PLACES = 4;

    /** Returns a share with its Wilson score interval. With no trials it is 0, anywhere from 0 to 1. */
    public static Estimate ofShare(long successes, long trials) {
        if (successes < 0 || successes > trials) {
            throw new IllegalArgumentException(successes + " successes in " + trials + " trials");
        }
        if (trials == 0) {
            return new Estimate(0, 0, 1);
        }
        // Written out, because every run needs it and commons-math takes long to load its tables.
        double share = (double) successes / trials;
        double centre = (successes + Z * Z / 2) / (trials + Z * Z);
        double reach = Z * Math.sqrt(successes * (1 - share) + Z * Z / 4) / (trials + Z * Z);
        return new Estimate(share, successes == 0 ? 0 : centre - reach, successes == trials ? 1 : centre + reach);
    }

    /**
     * Returns how many decimal places to print for a value whose interval has a margin: one, and one more for each of
     * 0.3, 0.03 and 0.003 that a margin above 0 is below.
     */
    public static int decimalPlaces(double margin) {
        int places = 1;
        for (double step = 0.3; margin > 0 && margin < step && places < MOST_PLACES; step /= 10) {
            places++;
        }
        return places;
    }

    /** Returns half the width of the interval. */
    public double margin() {
        return (high - low) / 2;
    }

    /** Returns whether the interval holds a value, ends included. */
    public boolean contains(double value) {
        return low <= value && value <= high;
    }
}
