package io.dungeonsim.lab;

import com.google.common.collect.Lists;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Finds the cell nearest a target by successive halving. Each round doubles the games, and drops the cells that are
 * clearly further off than the leader, and at least the further half. All cells play the same seeds.
 */
final class SuccessiveHalving {
    private static final long FIRST_ROUND = 100;
    private static final int FINALISTS = 3;
    // The 95% margins are widened by this factor, because each round is another chance to drop a good cell.
    private static final double CAUTION = 1.25;

    private final Experiment experiment;
    private final ParameterGrid grid;
    private final Measure measure;
    private final double target;
    private final long firstSeed;
    private final long mostGames;
    private final Map<Integer, SearchCandidate> candidates = new TreeMap<>();

    SuccessiveHalving(
            Experiment experiment, ParameterGrid grid, Measure measure, double target, long firstSeed, long mostGames) {
        this.experiment = experiment;
        this.grid = grid;
        this.measure = measure;
        this.target = target;
        this.firstSeed = firstSeed;
        this.mostGames = mostGames;
    }

    SearchCandidate candidate(int cell) {
        return candidates.computeIfAbsent(cell, key -> new SearchCandidate(cell, grid.values(cell), measure));
    }

    /** Returns every cell that has played, in grid order. */
    List<SearchCandidate> played() {
        return candidates.values().stream().filter(one -> one.games() > 0).toList();
    }

    SearchCandidate winner(List<Integer> cells) {
        List<SearchCandidate> remaining = cells.stream().map(this::candidate).toList();
        long games = 0;
        do {
            games = games > mostGames / 2 ? mostGames : Math.min(mostGames, Math.max(FIRST_ROUND, 2 * games));
            play(remaining, games);
            remaining = survivors(remaining);
        } while (remaining.size() > 1 && games < mostGames && !experiment.isPartial());
        return remaining.get(0);
    }

    // Cells from an earlier call may be ahead, so they are grouped by how far they have come.
    private void play(List<SearchCandidate> remaining, long until) {
        Map<Long, List<SearchCandidate>> byGames = new TreeMap<>();
        remaining.stream()
                .filter(one -> one.games() < until)
                .forEach(one -> byGames.computeIfAbsent(one.games(), key -> new ArrayList<>())
                        .add(one));
        byGames.forEach((played, behind) -> {
            for (List<SearchCandidate> group : Lists.partition(behind, Experiment.ARMS_AT_ONCE)) {
                if (!experiment.isPartial()) {
                    play(group, played, until, remaining.size());
                }
            }
        });
    }

    private void play(List<SearchCandidate> group, long played, long until, int remainingCount) {
        List<TypedVariant<?, ?>> variants = group.stream()
                .<TypedVariant<?, ?>>map(one -> grid.variant(one.cell))
                .toList();
        double finalsAndConfirmation = (double) Math.min(2, remainingCount - 1) * (mostGames - until) + mostGames;
        Tally tally = experiment.run(
                Batch.of(experiment.arms(variants), firstSeed + played, until - played), finalsAndConfirmation);
        for (int arm = 0; arm < group.size(); arm++) {
            group.get(arm).add(experiment.summary(variants.get(arm), tally, arm));
        }
    }

    private List<SearchCandidate> survivors(List<SearchCandidate> remaining) {
        List<SearchCandidate> nearestFirst = remaining.stream()
                .sorted(Comparator.<SearchCandidate>comparingDouble(one -> one.distanceTo(target))
                        .thenComparingInt(one -> one.cell))
                .toList();
        SearchCandidate leader = nearestFirst.get(0);
        return nearestFirst.stream()
                .filter(one -> !isClearlyBehind(one, leader))
                .limit(Math.max(FINALISTS, (remaining.size() + 1) / 2))
                .toList();
    }

    private boolean isClearlyBehind(SearchCandidate one, SearchCandidate leader) {
        double margins = one.estimate().margin() + leader.estimate().margin();
        return one.distanceTo(target) - leader.distanceTo(target) > CAUTION * margins;
    }
}
