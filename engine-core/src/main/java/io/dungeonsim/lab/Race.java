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
final class Race {
    private static final long FIRST_ROUND = 100;
    private static final int FINALISTS = 3;
    // A cell is dropped only by more than the 95% margins, because each round is another chance to be unlucky.
    private static final double CAUTION = 1.25;

    private final Inquiry inquiry;
    private final Space space;
    private final Measure measure;
    private final double target;
    private final long firstSeed;
    private final long mostGames;
    private final Map<Integer, Contender> contenders = new TreeMap<>();

    Race(Inquiry inquiry, Space space, Measure measure, double target, long firstSeed, long mostGames) {
        this.inquiry = inquiry;
        this.space = space;
        this.measure = measure;
        this.target = target;
        this.firstSeed = firstSeed;
        this.mostGames = mostGames;
    }

    Contender contender(int cell) {
        return contenders.computeIfAbsent(cell, key -> new Contender(cell, space.values(cell), measure));
    }

    /** Returns every cell that has played, in grid order. */
    List<Contender> played() {
        return contenders.values().stream().filter(one -> one.games() > 0).toList();
    }

    Contender winner(List<Integer> cells) {
        List<Contender> field = cells.stream().map(this::contender).toList();
        long games = 0;
        do {
            games = games > mostGames / 2 ? mostGames : Math.min(mostGames, Math.max(FIRST_ROUND, 2 * games));
            play(field, games);
            field = survivors(field);
        } while (field.size() > 1 && games < mostGames && !inquiry.isPartial());
        return field.get(0);
    }

    // Cells from an earlier race may be ahead, so they are grouped by how far they have come.
    private void play(List<Contender> field, long until) {
        Map<Long, List<Contender>> byGames = new TreeMap<>();
        field.stream()
                .filter(one -> one.games() < until)
                .forEach(one -> byGames.computeIfAbsent(one.games(), key -> new ArrayList<>())
                        .add(one));
        byGames.forEach((played, behind) -> {
            for (List<Contender> group : Lists.partition(behind, Inquiry.ARMS_AT_ONCE)) {
                if (!inquiry.isPartial()) {
                    play(group, played, until, field.size());
                }
            }
        });
    }

    private void play(List<Contender> group, long played, long until, int fieldSize) {
        List<Recipe<?, ?>> recipes =
                group.stream().<Recipe<?, ?>>map(one -> space.recipe(one.cell)).toList();
        double finalsAndConfirmation = (double) Math.min(2, fieldSize - 1) * (mostGames - until) + mostGames;
        Tally tally =
                inquiry.run(Batch.of(inquiry.arms(recipes), firstSeed + played, until - played), finalsAndConfirmation);
        for (int arm = 0; arm < group.size(); arm++) {
            group.get(arm).add(inquiry.summary(recipes.get(arm), tally, arm));
        }
    }

    private List<Contender> survivors(List<Contender> field) {
        List<Contender> nearestFirst = field.stream()
                .sorted(Comparator.<Contender>comparingDouble(one -> one.distanceTo(target))
                        .thenComparingInt(one -> one.cell))
                .toList();
        Contender leader = nearestFirst.get(0);
        return nearestFirst.stream()
                .filter(one -> !isClearlyBehind(one, leader))
                .limit(Math.max(FINALISTS, (field.size() + 1) / 2))
                .toList();
    }

    private boolean isClearlyBehind(Contender one, Contender leader) {
        double margins = one.estimate().margin() + leader.estimate().margin();
        return one.distanceTo(target) - leader.distanceTo(target) > CAUTION * margins;
    }
}
