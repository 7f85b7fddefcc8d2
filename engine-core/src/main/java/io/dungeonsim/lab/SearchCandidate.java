package io.dungeonsim.lab;

import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Distribution;
import io.dungeonsim.statistics.Estimate;
import java.util.List;

/** A cell that a search has tried, with its measure pooled over the rounds that it has played. */
final class SearchCandidate implements Tuning.Candidate {
    private static final double Z = 1.96;

    final int cell;
    private final List<String> values;
    private final Measure measure;
    private long games;
    private long wins;
    private long count;
    private double mean;
    private double squaredDeviations;

    SearchCandidate(int cell, List<String> values, Measure measure) {
        this.cell = cell;
        this.values = values;
        this.measure = measure;
    }

    void add(Summary round) {
        games += round.games();
        wins += round.count(Outcome.WON);
        if (!measure.isWinRate() && measure.count(round) > 0) {
            Distribution more = round.metric(measure.name());
            double shift = more.mean() - mean;
            double share = (double) more.count() / (count + more.count());
            squaredDeviations += more.sd() * more.sd() * (more.count() - 1) + shift * shift * count * share;
            mean += shift * share;
            count += more.count();
        }
    }

    @Override
    public List<String> values() {
        return values;
    }

    @Override
    public long games() {
        return games;
    }

    @Override
    public Estimate estimate() {
        if (measure.isWinRate()) {
            return Estimate.ofShare(wins, games);
        }
        double reach = count < 2 ? Double.POSITIVE_INFINITY : Z * Math.sqrt(squaredDeviations / (count - 1) / count);
        return new Estimate(mean, mean - reach, mean + reach);
    }

    /** Returns how far its estimate lies from a target; infinitely far where it has none. */
    double distanceTo(double target) {
        boolean known = (measure.isWinRate() ? games : count) > 0;
        return known ? Math.abs(estimate().estimate() - target) : Double.POSITIVE_INFINITY;
    }

    boolean isAbove(double target) {
        return estimate().estimate() > target;
    }
}
