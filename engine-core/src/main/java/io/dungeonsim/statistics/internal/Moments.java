package io.dungeonsim.statistics.internal;

import com.google.common.io.ByteArrayDataInput;
import com.google.common.io.ByteArrayDataOutput;
import io.dungeonsim.statistics.Estimate;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

/** The count, sum and sum of squares of whole numbers. The sums have 128 bits, so they are exact in any order. */
public final class Moments {
    private final Sum sum = new Sum();
    private final Sum squares = new Sum();
    private long count;

    /** Adds a value of at most 33 bits, such as the difference of two ints. */
    public void add(long value) {
        count++;
        sum.addProduct(value, 1);
        squares.addProduct(value, value);
    }

    /** Adds a small value many times. */
    void add(short value, long times) {
        count += times;
        sum.addProduct(value, times);
        squares.addProduct((long) value * value, times);
    }

    public void addAll(Moments other) {
        count += other.count;
        sum.add(other.sum.high, other.sum.low);
        squares.add(other.squares.high, other.squares.low);
    }

    public long count() {
        return count;
    }

    public double mean() {
        return count == 0 ? 0 : ratio(sum.value(), BigInteger.valueOf(count));
    }

    public double sd() {
        if (count < 2) {
            return 0;
        }
        BigInteger n = BigInteger.valueOf(count);
        BigInteger spread = squares.value().multiply(n).subtract(sum.value().pow(2));
        return Math.sqrt(ratio(spread, n.multiply(n.subtract(BigInteger.ONE))));
    }

    /** Returns the mean with Student's 95% interval. */
    public Estimate meanEstimate() {
        double mean = mean();
        double reach = count < 2 ? Double.POSITIVE_INFINITY : Student.scoreOf(0.05, count) * error();
        return new Estimate(mean, mean - reach, mean + reach);
    }

    /**
     * Returns the mean with Student's 95% interval, widened on the side of the long tail by Hall's transformation. See
     * P. Hall, "On the removal of skewness by transformation", J. R. Statist. Soc. B 54 (1992).
     */
    Estimate meanEstimate(double skewness) {
        Estimate plain = meanEstimate();
        if (skewness == 0 || error() == 0) {
            return plain;
        }
        double t = plain.margin() / error();
        double a = skewness / (3 * Math.sqrt((double) count));
        return new Estimate(
                plain.estimate(),
                Math.min(plain.low(), plain.estimate() - error() * inverseHall(t, a)),
                Math.max(plain.high(), plain.estimate() - error() * inverseHall(-t, a)));
    }

    // Solves score = x + a x^2 + a^2 x^3 / 3 + a / 2 for x. This form loses no precision where a is near 0.
    private static double inverseHall(double score, double a) {
        double root = StrictMath.cbrt(1 + 3 * a * (score - a / 2));
        return 3 * (score - a / 2) / (root * root + root + 1);
    }

    /** Returns the two-sided p-value of Student's test for a mean of 0. */
    public double pOfZeroMean() {
        if (count < 2 || mean() == 0) {
            return 1;
        }
        return error() == 0 ? 0 : 2 * Student.above(Math.abs(mean()) / error(), count);
    }

    public void write(ByteArrayDataOutput out) {
        for (long word : new long[] {count, sum.high, sum.low, squares.high, squares.low}) {
            out.writeLong(word);
        }
    }

    public void read(ByteArrayDataInput in) {
        count += in.readLong();
        sum.add(in.readLong(), in.readLong());
        squares.add(in.readLong(), in.readLong());
    }

    private double error() {
        return sd() / Math.sqrt((double) count);
    }

    private static double ratio(BigInteger above, BigInteger below) {
        return new BigDecimal(above)
                .divide(new BigDecimal(below), MathContext.DECIMAL128)
                .doubleValue();
    }

    private static final class Sum {
        long high;
        long low;

        void addProduct(long one, long other) {
            add(Math.multiplyHigh(one, other), one * other);
        }

        void add(long otherHigh, long otherLow) {
            long total = low + otherLow;
            long carry = ((low & otherLow) | ((low | otherLow) & ~total)) >>> 63;
            high += otherHigh + carry;
            low = total;
        }

        BigInteger value() {
            return BigInteger.valueOf(low < 0 ? high + 1 : high).shiftLeft(64).add(BigInteger.valueOf(low));
        }
    }
}
