package io.dungeonsim.shrink;

import io.dungeonsim.chance.Rng;

/**
 * Scores how like the end of the best line a position is, by progress, metrics and counted events. Nobody knows which
 * of those lead to the fault, so each beam weighs them differently.
 */
final class Resemblance {
    private static final double SMALL_WEIGHT = 0.1;

    private final int[] metrics;
    private final int firstCount;
    private final double[] features;
    private final double[] target;
    private final double[] scale;
    private final double[] weights;

    /** Takes an attempt at the start of the best line, and one at or just before its end. */
    Resemblance(int metricCount, Attempt<?, ?, ?> start, Attempt<?, ?, ?> end) {
        metrics = new int[metricCount];
        firstCount = 1 + metricCount;
        features = new double[firstCount + end.counts().length];
        weights = new double[features.length];
        target = measure(end).clone();
        scale = measure(start).clone();
        for (int i = 0; i < scale.length; i++) {
            scale[i] = Math.max(Math.abs(target[i] - scale[i]), i == 0 ? 0.05 : 1);
        }
    }

    /** Weighs one feature most, and some of the others a little. Counted events always matter. */
    void reweigh(Rng random) {
        int main = random.below(3) == 0 ? 0 : random.below(firstCount);
        for (int i = 0; i < weights.length; i++) {
            boolean helps = i == 0 || random.below(4) == 0;
            weights[i] = i == main || i >= firstCount ? 1 : helps ? SMALL_WEIGHT : 0;
        }
    }

    /** Returns 0 for a position just like the target, and more for one that is less so. */
    double distance(Attempt<?, ?, ?> attempt) {
        double[] found = measure(attempt);
        double sum = 0;
        for (int i = 0; i < found.length; i++) {
            sum += weights[i] * Math.abs(found[i] - target[i]) / scale[i];
        }
        return sum;
    }

    private double[] measure(Attempt<?, ?, ?> attempt) {
        features[0] = attempt.state().progress();
        attempt.state().metrics(metrics);
        for (int i = 0; i < metrics.length; i++) {
            features[1 + i] = metrics[i];
        }
        for (int i = firstCount; i < features.length; i++) {
            features[i] = attempt.counts()[i - firstCount];
        }
        return features;
    }
}
