package io.dungeonsim.explain;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.explain.MoveComparer.Departure;
import io.dungeonsim.explain.PlaytestFindings.Example;
import io.dungeonsim.explain.PlaytestFindings.MistakeKind;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.statistics.internal.Normal;
import io.dungeonsim.statistics.internal.PairedWins;
import io.dungeonsim.statistics.internal.Student;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Groups the moves in which people left a strategy's play by kind, and measures by playouts what each kind costs. */
record MistakeCosts<M, V>(PeoplesGames<M, V> people, StrategySpec<M, V> judge, int samples, long firstSeed) {
    static final int MOST_EXAMINED = 300;
    private static final int MOST_KINDS = 20;
    private static final int LEAST_OF_A_KIND = 8;
    private static final double LEVEL = 0.05;

    /** Returns the most frequent kinds, those that cost most in all first. */
    List<MistakeKind> measure(List<Departure<M>> departures, Batches batches) {
        List<List<Departure<M>>> kinds = departures.stream()
                .collect(Collectors.groupingBy(
                        one -> List.of(one.playedKind(), one.insteadKind()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(kind -> -kind.size()))
                .limit(MOST_KINDS)
                .toList();
        List<MistakeKind> measured = new ArrayList<>();
        for (List<Departure<M>> kind : kinds) {
            // Half of the moves that are examined are shared evenly, and half by how frequent a kind is.
            double share = (1.0 / kinds.size() + (double) kind.size() / departures.size()) / 2;
            MistakeKind found = measure(
                    kind, Math.max(LEAST_OF_A_KIND, (int) (share * MOST_EXAMINED)), LEVEL / kinds.size(), batches);
            if (batches.isPartial()) {
                break;
            }
            measured.add(found);
        }
        measured.sort(Comparator.comparingDouble(kind -> -kind.cost().estimate() * kind.count()));
        return List.copyOf(measured);
    }

    private MistakeKind measure(List<Departure<M>> kind, int most, double level, Batches batches) {
        List<Departure<M>> examined = kind.stream()
                .sorted(Comparator.comparingLong(this::key))
                .limit(most)
                .toList();
        List<PairedWins> results =
                examined.stream().map(one -> play(one, batches)).toList();
        int worst = 0;
        for (int i = 1; i < results.size(); i++) {
            worst = cost(results.get(i)) > cost(results.get(worst)) ? i : worst;
        }
        Departure<M> example = examined.get(worst);
        return new MistakeKind(
                example.playedKind(),
                example.insteadKind(),
                kind.size(),
                examined.size(),
                meanCost(results, kind.size(), level),
                new Example(
                        example.game(),
                        example.position() + 1,
                        String.valueOf(example.played()),
                        String.valueOf(example.instead())));
    }

    private PairedWins play(Departure<M> one, Batches batches) {
        PlayedGame<M, V> game = PlayedGame.of(people.matches().get(one.game()));
        // People may have taken seats that compete, and a move costs the seat that made it.
        int mover = game.after(one.position()).seat();
        Playouts<M, V> before =
                game.playouts(one.position(), people.game().seatsCompete() ? judge.askingAbout(mover) : judge);
        // Each move has its own samples, so that their errors are independent.
        return batches.wins(List.of(before.after(one.instead()), before.after(one.played())), key(one) >> 2, samples)
                .paired(0, 1);
    }

    private long key(Departure<M> one) {
        return Chance.bits(Chance.key(firstSeed, one.game()), one.position());
    }

    private static Estimate meanCost(List<PairedWins> results, int count, double level) {
        Estimate pooled = new PairedWins(
                        results.stream().mapToLong(PairedWins::gained).sum(),
                        results.stream().mapToLong(PairedWins::lost).sum(),
                        results.stream().mapToLong(PairedWins::games).sum())
                .difference(Normal.scoreOf(level));
        int size = results.size();
        if (size == count) {
            return pooled;
        }
        // Only some of the moves were examined, so how much they differ counts too.
        double mean = pooled.estimate();
        double squares = 0;
        for (PairedWins result : results) {
            squares += (cost(result) - mean) * (cost(result) - mean);
        }
        double margin = Student.scoreOf(level, size) * Math.sqrt(squares / (size - 1) / size);
        return new Estimate(
                mean,
                Math.max(-1, Math.min(pooled.low(), mean - margin)),
                Math.min(1, Math.max(pooled.high(), mean + margin)));
    }

    private static double cost(PairedWins result) {
        return (double) (result.gained() - result.lost()) / Math.max(1, result.games());
    }
}
