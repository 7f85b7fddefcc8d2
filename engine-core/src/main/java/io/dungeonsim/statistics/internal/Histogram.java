package io.dungeonsim.statistics.internal;

import com.google.common.io.ByteArrayDataInput;
import com.google.common.io.ByteArrayDataOutput;
import io.dungeonsim.statistics.Distribution;
import io.dungeonsim.statistics.Estimate;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Counts ints in bounded memory, with the same result in any order. A small value costs one increment, and its sums are
 * derived from the counts afterwards. A large one goes into a bucket that keeps its leading bits, and into exact sums.
 */
public final class Histogram implements Distribution {
    private static final int SMALL_BITS = 12;
    private static final int LARGEST_SMALL = (1 << SMALL_BITS) - 1;
    private static final int KEPT_BITS = 8;
    private static final int KEPT_MASK = (1 << KEPT_BITS) - 1;
    private static final int FEWEST_VALUES = 100;
    private static final int FEWEST_OUTLIERS = 5;

    private final DenseCounts small = new DenseCounts(LARGEST_SMALL);
    private final DenseCounts large = new DenseCounts((Integer.SIZE - SMALL_BITS) << KEPT_BITS);
    private final Moments largeMoments = new Moments();
    private int largeMin = Integer.MAX_VALUE;
    private int largeMax = Integer.MIN_VALUE;

    public void add(int value) {
        if (!small.tryCount(value)) {
            addOutsideWindow(value);
        }
    }

    /** Adds a value from -4,095 to 4,095 many times. */
    void addSmall(int value, long times) {
        small.add(value, times);
    }

    public void addAll(Histogram other) {
        small.addAll(other.small);
        large.addAll(other.large);
        largeMoments.addAll(other.largeMoments);
        largeMin = Math.min(largeMin, other.largeMin);
        largeMax = Math.max(largeMax, other.largeMax);
    }

    public void write(ByteArrayDataOutput out) {
        small.write(out);
        large.write(out);
        largeMoments.write(out);
        out.writeInt(largeMin);
        out.writeInt(largeMax);
    }

    public void read(ByteArrayDataInput in) {
        small.read(in);
        large.read(in);
        largeMoments.read(in);
        largeMin = in.readInt();
        largeMax = in.readInt();
    }

    @Override
    public long count() {
        return moments().count();
    }

    @Override
    public double mean() {
        return moments().mean();
    }

    @Override
    public Estimate meanEstimate() {
        Moments moments = moments();
        double skewness = skewness(moments);
        // Cochran's rule for when a mean is close enough to normal, as refined by Sugden, Smith and Jones (2000).
        boolean nearNormal = moments.count() > 28 + 25 * skewness * skewness;
        return nearNormal ? moments.meanEstimate() : moments.meanEstimate(skewness);
    }

    @Override
    public boolean isMeanUnreliable() {
        Moments moments = moments();
        double skewness = skewness(moments);
        // Where a few games lie far from the rest, the count over the squared skewness is about their number.
        return moments.count() > 1 && moments.count() < Math.max(FEWEST_VALUES, FEWEST_OUTLIERS * skewness * skewness);
    }

    @Override
    public double sd() {
        return moments().sd();
    }

    @Override
    public int min() {
        return quantile(0);
    }

    @Override
    public int max() {
        return quantile(1);
    }

    @Override
    public int quantile(double share) {
        if (!(share >= 0 && share <= 1)) {
            throw new IllegalArgumentException("a quantile's share must be from 0 to 1, not " + share);
        }
        // In decimal, 7% of 100 is 7; as doubles it is a little more, and would round up to 8.
        long rank = BigDecimal.valueOf(share)
                .multiply(BigDecimal.valueOf(count()))
                .setScale(0, RoundingMode.CEILING)
                .longValue();
        for (Map.Entry<Integer, Long> entry : values().entrySet()) {
            rank -= entry.getValue();
            if (rank <= 0) {
                return entry.getKey();
            }
        }
        return 0;
    }

    @Override
    public List<Bin> histogram(int mostBins) {
        if (mostBins < 1) {
            throw new IllegalArgumentException("a histogram needs a bin, not " + mostBins);
        }
        NavigableMap<Integer, Long> values = values();
        if (values.isEmpty()) {
            return List.of();
        }
        int min = values.firstKey();
        int max = values.lastKey();
        if (mostBins == 1) {
            return List.of(new Bin(min, max, count()));
        }
        long width = roundWidth(min, max, mostBins);
        List<Bin> bins = new ArrayList<>();
        for (long start = Math.floorDiv(min, width) * width; start <= max; start += width) {
            bins.add(bin(values, (int) Math.max(start, min), (int) Math.min(start + width - 1, max)));
        }
        return List.copyOf(bins);
    }

    @Override
    public List<Bin> histogram(int mostBins, int alone) {
        NavigableMap<Integer, Long> values = values();
        List<Bin> bins = new ArrayList<>();
        for (Bin bin : histogram(mostBins)) {
            if (alone < bin.from() || alone > bin.to()) {
                bins.add(bin);
                continue;
            }
            if (bin.from() < alone) {
                bins.add(bin(values, bin.from(), alone - 1));
            }
            bins.add(bin(values, alone, alone));
            if (alone < bin.to()) {
                bins.add(bin(values, alone + 1, bin.to()));
            }
        }
        return List.copyOf(bins);
    }

    private static Bin bin(NavigableMap<Integer, Long> values, int from, int to) {
        long count = 0;
        for (long some : values.subMap(from, true, to, true).values()) {
            count += some;
        }
        return new Bin(from, to, count);
    }

    private static long roundWidth(int min, int max, int mostBins) {
        for (long power = 1; ; power *= 10) {
            for (long width : new long[] {power, 2 * power, 5 * power}) {
                if (Math.floorDiv(max, width) - Math.floorDiv(min, width) < mostBins) {
                    return width;
                }
            }
        }
    }

    private void addOutsideWindow(int value) {
        if (value >= -LARGEST_SMALL && value <= LARGEST_SMALL) {
            small.add(value, 1);
        } else {
            large.add(bucket(value), 1);
            largeMoments.add(value);
            largeMin = Math.min(largeMin, value);
            largeMax = Math.max(largeMax, value);
        }
    }

    private double skewness(Moments moments) {
        double mean = moments.mean();
        double squares = 0;
        double cubes = 0;
        for (Map.Entry<Integer, Long> entry : values().entrySet()) {
            double deviation = entry.getKey() - mean;
            squares += deviation * deviation * entry.getValue();
            cubes += deviation * deviation * deviation * entry.getValue();
        }
        return squares == 0 ? 0 : cubes / squares * Math.sqrt(moments.count() / squares);
    }

    private Moments moments() {
        Moments moments = new Moments();
        moments.addAll(largeMoments);
        small.forEach((value, count) -> moments.add((short) value, count));
        return moments;
    }

    // Each bucket counts as a single value, except that the least and greatest values are exact.
    private NavigableMap<Integer, Long> values() {
        NavigableMap<Integer, Long> values = new TreeMap<>();
        small.forEach(values::put);
        large.forEach((bucket, count) -> {
            long left = count;
            if (bucket == bucket(largeMin)) {
                values.merge(largeMin, 1L, Long::sum);
                left--;
            }
            if (bucket == bucket(largeMax) && left > 0) {
                values.merge(largeMax, 1L, Long::sum);
                left--;
            }
            if (left > 0) {
                values.merge(Math.max(largeMin, Math.min(largeMax, nearestZeroIn(bucket))), left, Long::sum);
            }
        });
        return values;
    }

    private static int bucket(int value) {
        long size = Math.abs((long) value);
        int exponent = 63 - Long.numberOfLeadingZeros(size);
        int leading = (int) (size >>> (exponent - KEPT_BITS)) & KEPT_MASK;
        return Integer.signum(value) * (((exponent - SMALL_BITS) << KEPT_BITS) + leading + 1);
    }

    private static int nearestZeroIn(int bucket) {
        int index = Math.abs(bucket) - 1;
        long size = (1L << KEPT_BITS | (index & KEPT_MASK)) << ((index >> KEPT_BITS) + SMALL_BITS - KEPT_BITS);
        return (int) (Integer.signum(bucket) * size);
    }
}
