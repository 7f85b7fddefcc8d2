package io.dungeonsim.statistics.internal;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Holm's correction, which holds the chance of any false finding among many tests to the level of one. */
public final class Holm {
    private Holm() {}

    public static double[] adjust(double[] ps) {
        List<Integer> rising = IntStream.range(0, ps.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> ps[i]))
                .toList();
        double[] adjusted = new double[ps.length];
        double floor = 0;
        for (int rank = 0; rank < ps.length; rank++) {
            int i = rising.get(rank);
            floor = Math.max(floor, Math.min(1, (ps.length - rank) * ps[i]));
            adjusted[i] = floor;
        }
        return adjusted;
    }
}
