package io.dungeonsim.explain;

import io.dungeonsim.statistics.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;

/** Finds the share of mistakes at which a strategy wins as often as people do. It plays a few, and interpolates. */
final class WinFit {
    private static final double[] SHARES = {0, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.55, 0.75, 1};

    private WinFit() {}

    /** Takes people's win rate, and what measures the strategy's at a share of mistakes. */
    static Estimate share(Estimate people, DoubleFunction<Estimate> winRateAt) {
        List<Estimate> rates = new ArrayList<>();
        for (double share : SHARES) {
            Estimate rate = winRateAt.apply(share);
            rates.add(rate);
            if (rate.high() < people.low()) {
                break;
            }
        }
        // The ends allow for the error of both win rates.
        double above = people.high() - people.estimate();
        double below = people.estimate() - people.low();
        return new Estimate(
                crossing(rates, people, rate -> 0),
                crossing(rates, people, rate -> -StrictMath.hypot(rate.estimate() - rate.low(), above)),
                crossing(rates, people, rate -> StrictMath.hypot(rate.high() - rate.estimate(), below)));
    }

    /** Returns the first share at which the win rate, shifted by an error, falls to people's. */
    private static double crossing(List<Estimate> rates, Estimate people, ToDoubleFunction<Estimate> error) {
        double[] gaps = rates.stream()
                .mapToDouble(rate -> rate.estimate() - people.estimate() + error.applyAsDouble(rate))
                .toArray();
        for (int i = 0; i < gaps.length; i++) {
            if (gaps[i] <= 0) {
                return i == 0 ? 0 : SHARES[i] + (SHARES[i] - SHARES[i - 1]) * gaps[i] / (gaps[i - 1] - gaps[i]);
            }
        }
        return 1;
    }
}
