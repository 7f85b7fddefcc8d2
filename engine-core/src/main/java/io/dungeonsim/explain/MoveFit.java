package io.dungeonsim.explain;

import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.statistics.internal.Student;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Fits the shares of {@code mistakes} and {@code near-best} to people's moves, by least squares on each move's chance.
 * Intervals come from a jackknife over games, since the moves of one game are not independent.
 */
final class MoveFit {
    private static final double LEAST_CONSISTENCY = 0.1;
    private static final double LEAST_INDEPENDENCE = 0.02;

    private final List<Agreement> games;
    private final Agreement total;

    /** The shares of both options, fitted together. */
    record Both(Estimate mistakes, Estimate nearBest) {}

    MoveFit(List<Agreement> games) {
        this.games = games.stream().filter(game -> game.choices() > 0).toList();
        total = this.games.stream().reduce(Agreement.NONE, Agreement::plus);
    }

    Agreement total() {
        return total;
    }

    /** Returns whether there is anything to fit: mistakes do not show in a strategy that already plays at random. */
    boolean isPossible() {
        return total.ownAndOwn() > LEAST_CONSISTENCY * total.choices();
    }

    /** Returns the share of mistakes, where that is the only weakness. */
    Estimate mistakes() {
        return estimate(mistakesAlone(total), MoveFit::mistakesAlone);
    }

    Both both() {
        // With only two moves to choose from, the two weaknesses look alike.
        if (determinant(total) <= LEAST_INDEPENDENCE * total.ownAndOwn() * total.ownAndOwn()) {
            Estimate alone = estimate(nearBestAlone(total), MoveFit::nearBestAlone);
            return new Both(new Estimate(0, 0, mistakes().high()), new Estimate(alone.estimate(), 0, alone.high()));
        }
        double mistakes = mistakesOfBoth(total);
        double nearBest = nearBestOfBoth(total);
        // Where the best fit has a share below zero, the best that can be played leaves that option out.
        if (nearBest < 0 || mistakes >= 1) {
            mistakes = mistakesAlone(total);
            nearBest = 0;
        } else if (mistakes < 0) {
            mistakes = 0;
            nearBest = nearBestAlone(total);
        }
        return new Both(estimate(mistakes, MoveFit::mistakesOfBoth), estimate(nearBest, MoveFit::nearBestOfBoth));
    }

    private Estimate estimate(double fitted, ToDoubleFunction<Agreement> formula) {
        double share = Double.isNaN(fitted) ? 0 : clamp(fitted);
        int count = games.size();
        double[] without = games.stream()
                .mapToDouble(game -> formula.applyAsDouble(total.minus(game)))
                .toArray();
        double mean = 0;
        for (double value : without) {
            mean += value / count;
        }
        double variance = 0;
        for (double value : without) {
            variance += (value - mean) * (value - mean) * (count - 1) / count;
        }
        if (count < 2 || !Double.isFinite(variance)) {
            return new Estimate(share, 0, 1);
        }
        double margin = Student.scoreOf(0.05, count) * Math.sqrt(variance);
        // A few games may happen to agree exactly, so the interval is never narrower than independent choices give.
        long trials = Math.max(1, Math.round(total.ownAndOwn()));
        Estimate least = Estimate.ofShare(Math.round(share * trials), trials);
        return new Estimate(
                share, clamp(Math.min(share - margin, least.low())), clamp(Math.max(share + margin, least.high())));
    }

    private static double mistakesAlone(Agreement sums) {
        return 1 - sums.personAndOwn() / sums.ownAndOwn();
    }

    private static double nearBestAlone(Agreement sums) {
        return (sums.personAndNext() - sums.personAndOwn() - sums.ownAndNext() + sums.ownAndOwn())
                / (sums.nextAndNext() - 2 * sums.ownAndNext() + sums.ownAndOwn());
    }

    private static double mistakesOfBoth(Agreement sums) {
        return 1 - ownWeight(sums) - nextWeight(sums);
    }

    // A strategy draws for a mistake first, so near-best is a share of the moves that are left.
    private static double nearBestOfBoth(Agreement sums) {
        return nextWeight(sums) / (ownWeight(sums) + nextWeight(sums));
    }

    private static double ownWeight(Agreement sums) {
        return (sums.personAndOwn() * sums.nextAndNext() - sums.personAndNext() * sums.ownAndNext())
                / determinant(sums);
    }

    private static double nextWeight(Agreement sums) {
        return (sums.personAndNext() * sums.ownAndOwn() - sums.personAndOwn() * sums.ownAndNext()) / determinant(sums);
    }

    private static double determinant(Agreement sums) {
        return sums.ownAndOwn() * sums.nextAndNext() - sums.ownAndNext() * sums.ownAndNext();
    }

    private static double clamp(double share) {
        return Math.max(0, Math.min(1, share));
    }
}
