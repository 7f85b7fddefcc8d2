package io.dungeonsim.lab;

import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.Seats;
import io.dungeonsim.simulation.SeatMetrics;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.simulation.Tally;
import io.dungeonsim.statistics.Distribution;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.statistics.internal.BradleyTerry;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** Adds up a tournament's games for each pair of entrants, block by block, and turns them into standings. */
final class CrossTable {
    private static final double ELO = 400 / StrictMath.log(10);

    private final List<StrategySpec<?, ?>> entrants;
    private final List<Lineup> lineups;
    private final int seatCount;
    private final List<Counts> blocks = new ArrayList<>();
    private final Counts total;
    private final IntSummaryStatistics payoffsSeen = new IntSummaryStatistics();

    /** One arm: an entrant in some seats, and another in the rest. */
    record Lineup(int one, List<Integer> seats, int rest) {}

    /** What the entrant of each row got against that of each column. */
    private static final class Counts {
        final long[][] wins;
        final long[][] draws;
        final double[][] payoffs;

        Counts(int entrants) {
            wins = new long[entrants][entrants];
            draws = new long[entrants][entrants];
            payoffs = new double[entrants][entrants];
        }

        long games(int entrant, int opponent) {
            return wins[entrant][opponent] + draws[entrant][opponent] + wins[opponent][entrant];
        }
    }

    CrossTable(List<StrategySpec<?, ?>> entrants, List<Lineup> lineups, int seatCount) {
        this.entrants = List.copyOf(entrants);
        this.lineups = lineups;
        this.seatCount = seatCount;
        total = new Counts(entrants.size());
    }

    void add(Tally played) {
        if (played.games() == 0) {
            return;
        }
        Counts block = new Counts(entrants.size());
        for (int arm = 0; arm < lineups.size(); arm++) {
            Summary games = played.summary(arm, false);
            add(block, lineups.get(arm), games);
            add(total, lineups.get(arm), games);
        }
        blocks.add(block);
    }

    private void add(Counts counts, Lineup lineup, Summary games) {
        long drawn = games.causes().getOrDefault(Seats.DRAW, 0L);
        counts.wins[lineup.one][lineup.rest] += games.count(Outcome.WON);
        counts.wins[lineup.rest][lineup.one] += games.count(Outcome.LOST) - drawn;
        counts.draws[lineup.one][lineup.rest] += drawn + games.count(Outcome.UNFINISHED);
        counts.draws[lineup.rest][lineup.one] += drawn + games.count(Outcome.UNFINISHED);
        for (int seat = 0; seat < seatCount; seat++) {
            Distribution payoff = games.metric(SeatMetrics.payoff(seat));
            double sum = Math.rint(payoff.mean() * payoff.count());
            if (lineup.seats.contains(seat)) {
                counts.payoffs[lineup.one][lineup.rest] += sum / lineup.seats.size();
            } else {
                counts.payoffs[lineup.rest][lineup.one] += sum / (seatCount - lineup.seats.size());
            }
            if (payoff.count() > 0) {
                payoffsSeen.accept(payoff.min());
                payoffsSeen.accept(payoff.max());
            }
        }
    }

    List<Standings.Entrant> standings() {
        List<BradleyTerry.Block> points = blocks.stream().map(this::points).toList();
        List<Estimate> strengths = new BradleyTerry(entrants.size(), points).strengths();
        List<Integer> order = IntStream.range(0, entrants.size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        entrant -> -strengths.get(entrant).estimate()))
                .toList();
        List<Standings.Entrant> standings = new ArrayList<>();
        for (int entrant : order) {
            Estimate strength = strengths.get(entrant);
            standings.add(new Standings.Entrant(
                    entrants.get(entrant),
                    new Estimate(ELO * strength.estimate(), ELO * strength.low(), ELO * strength.high()),
                    order.stream()
                            .filter(opponent -> opponent != entrant)
                            .map(opponent -> result(entrant, opponent, points))
                            .toList()));
        }
        return List.copyOf(standings);
    }

    private BradleyTerry.Block points(Counts counts) {
        double[][] points = new double[entrants.size()][entrants.size()];
        for (int entrant = 0; entrant < points.length; entrant++) {
            for (int opponent = 0; opponent < points.length; opponent++) {
                points[entrant][opponent] = points(counts, entrant, opponent);
            }
        }
        return new BradleyTerry.Block(points);
    }

    // Points follow payoffs. In a game with stakes, a strategy can win most of its games and still lose.
    private double points(Counts counts, int entrant, int opponent) {
        double range =
                payoffsSeen.getCount() == 0 ? 1 : Math.max(1, (double) payoffsSeen.getMax() - payoffsSeen.getMin());
        double lead = counts.payoffs[entrant][opponent] - counts.payoffs[opponent][entrant];
        return (counts.games(entrant, opponent) + lead / range) / 2;
    }

    private Standings.Result result(int entrant, int opponent, List<BradleyTerry.Block> points) {
        double games = Math.max(1, total.games(entrant, opponent));
        double share = points(total, entrant, opponent) / games;
        // A fit of the pair alone gives the interval. Each of its two strengths is half of the log-odds.
        List<BradleyTerry.Block> pair =
                points.stream().map(block -> block.between(entrant, opponent)).toList();
        Estimate half = new BradleyTerry(2, pair).strengths().get(0);
        return new Standings.Result(
                entrants.get(opponent),
                total.wins[entrant][opponent],
                total.draws[entrant][opponent],
                total.wins[opponent][entrant],
                new Estimate(
                        share,
                        Math.min(share, BradleyTerry.chance(2 * half.low())),
                        Math.max(share, BradleyTerry.chance(2 * half.high()))),
                total.payoffs[entrant][opponent] / games);
    }
}
