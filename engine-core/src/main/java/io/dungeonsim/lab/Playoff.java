package io.dungeonsim.lab;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.Pairing;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.simulation.Tally;
import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.statistics.internal.Holm;
import io.dungeonsim.statistics.internal.PairedWins;
import io.dungeonsim.statistics.internal.StoppingSchedule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Tells a sweep's highest cells apart. They were picked partly for their luck, so they play the seeds that follow the
 * sweep's, and only those games are tested.
 */
final class Playoff {
    private static final int MOST_NAMED = 5;

    private final Experiment experiment;
    private final ParameterGrid grid;
    private final Measure measure;

    private record Entrant(int cell, Estimate value, long games) {}

    private record Played(List<Grid.Cell> ranking, List<Pair> pairs, int closeCellsLeftOut, String sentence)
            implements Leaders {}

    Playoff(Experiment experiment, ParameterGrid grid, Measure measure) {
        this.experiment = experiment;
        this.grid = grid;
        this.measure = measure;
    }

    /** Plays the highest of a whole grid's cells. It returns nothing if fewer than two have a value, or if it is stopped. */
    Optional<Leaders> play(List<Grid.Cell> cells, int count, long firstSeed) {
        List<Entrant> ranked = rank(cells);
        if (ranked.size() < 2) {
            return Optional.empty();
        }
        List<Entrant> entrants = ranked.subList(0, Math.min(count, ranked.size()));
        long games = ranked.stream().mapToLong(Entrant::games).max().orElseThrow();
        if (games > StoppingSchedule.seedsFrom(firstSeed) / 2) {
            throw new BadInputException("the leaders' fresh seeds would pass the greatest seed, " + Long.MAX_VALUE);
        }
        List<TypedVariant<?, ?>> variants = entrants.stream()
                .<TypedVariant<?, ?>>map(entrant -> grid.variant(entrant.cell()))
                .toList();
        Tally tally = experiment.run(
                Batch.of(experiment.arms(variants), firstSeed + games, games).withAllPairings(), 0);
        if (experiment.isPartial()) {
            return Optional.empty();
        }
        List<Grid.Cell> played = new ArrayList<>();
        for (int arm = 0; arm < variants.size(); arm++) {
            Summary summary = experiment.summary(variants.get(arm), tally, arm);
            played.add(new Sweep.PlainCell(grid.values(entrants.get(arm).cell()), variants.get(arm), summary));
        }
        double lowestOfTheBest = ranked.get(0).value().low();
        int close = (int) ranked.stream()
                .skip(entrants.size())
                .filter(entrant -> entrant.value().high() >= lowestOfTheBest)
                .count();
        return Optional.of(judge(played, tally, close));
    }

    private List<Entrant> rank(List<Grid.Cell> cells) {
        List<Entrant> entrants = new ArrayList<>();
        for (int cell = 0; cell < cells.size(); cell++) {
            Summary summary = cells.get(cell).summary();
            if (measure.count(summary) > 0) {
                entrants.add(new Entrant(cell, measure.of(summary), summary.games()));
            }
        }
        entrants.sort(Comparator.comparingDouble(entrant -> -entrant.value().estimate()));
        return entrants;
    }

    private Leaders judge(List<Grid.Cell> played, Tally tally, int close) {
        List<Integer> order = IntStream.range(0, played.size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        arm -> -measure.value(played.get(arm).summary())))
                .toList();
        List<Leaders.Pair> own = new ArrayList<>();
        for (int ahead = 0; ahead < order.size(); ahead++) {
            for (int behind = ahead + 1; behind < order.size(); behind++) {
                own.add(new Leaders.Pair(ahead, behind, lead(tally, order.get(ahead), order.get(behind))));
            }
        }
        List<Summary> summaries = played.stream().map(Trial::summary).toList();
        if (summaries.stream().anyMatch(summary -> ResultWarnings.couldMove(measure, summary))) {
            experiment.warn(ResultWarnings.unresolvedGames(summaries) + " could change the order of the leaders");
        }
        List<Grid.Cell> ranking = order.stream().map(played::get).toList();
        List<Leaders.Pair> pairs = corrected(own);
        return new Played(ranking, pairs, close, sentence(ranking, pairs, close));
    }

    private Difference lead(Tally tally, int ahead, int behind) {
        Pairing pairing = tally.pairing(Math.min(ahead, behind), Math.max(ahead, behind));
        Difference later = measure.isWinRate()
                ? new PairedWins(pairing.gained(), pairing.lost(), tally.games()).test()
                : Objects.requireNonNull(pairing.metrics().get(measure.name()));
        return ahead > behind
                ? later
                : new Difference(0 - later.estimate(), 0 - later.high(), 0 - later.low(), later.p());
    }

    private static List<Leaders.Pair> corrected(List<Leaders.Pair> pairs) {
        double[] ps =
                Holm.adjust(pairs.stream().mapToDouble(pair -> pair.lead().p()).toArray());
        List<Leaders.Pair> corrected = new ArrayList<>();
        for (int i = 0; i < ps.length; i++) {
            Leaders.Pair pair = pairs.get(i);
            Difference lead = pair.lead();
            // Means leave out crashed games, so the cell that is ahead can be behind on the seeds that both finished.
            double p = lead.estimate() > 0 ? ps[i] : 1;
            corrected.add(new Leaders.Pair(
                    pair.ahead(), pair.behind(), new Difference(lead.estimate(), lead.low(), lead.high(), p)));
        }
        return List.copyOf(corrected);
    }

    private String sentence(List<Grid.Cell> ranking, List<Leaders.Pair> pairs, int close) {
        List<String> notBehind = pairs.stream()
                .filter(pair -> pair.ahead() == 0 && !pair.lead().isSignificant())
                .map(pair -> ranking.get(pair.behind()).variant().label())
                .toList();
        Summary best = ranking.get(0).summary();
        boolean tied = measure.value(best) == measure.value(ranking.get(1).summary());
        String start = "On " + NumberText.count(best.games(), "fresh seed") + ", "
                + ranking.get(0).variant().label() + (tied ? " ties for" : " has") + " the highest " + measure
                + " of the " + ranking.size()
                + " leaders, " + measure.withInterval(measure.of(best)) + ". ";
        String verdict;
        if (notBehind.isEmpty()) {
            verdict = "It is clearly ahead of every other leader.";
        } else if (notBehind.size() == ranking.size() - 1) {
            verdict = "It cannot be told apart from any other leader.";
        } else {
            verdict = "It cannot be told apart from "
                    + notBehind.stream().limit(MOST_NAMED).collect(Collectors.joining(" or "))
                    + (notBehind.size() > MOST_NAMED ? " or " + (notBehind.size() - MOST_NAMED) + " more" : "")
                    + ", and is clearly ahead of the rest.";
        }
        return start
                + verdict
                + (close == 0
                        ? ""
                        : " " + NumberText.count(close, "more cell")
                                + " came close in the sweep, and did not play again.");
    }
}
