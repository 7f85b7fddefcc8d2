package io.dungeonsim.lab;

import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.Seats;
import io.dungeonsim.simulation.SeatMetrics;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.simulation.Tally;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.statistics.internal.BradleyTerry;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Adds up a tournament's games for each pair of entrants, block by block, and turns them into standings. */
final class CrossTable {
    private static final double ELO = 400 / StrictMath.log(10);

    private final List<StrategySpec<?, ?>> entrants;
    private final List<Lineup> lineups;
    private final int seatCount;
    private final List<BradleyTerry.Block> blocks = new ArrayList<>();
    private final long[][] wins;
    private final long[][] draws;
    private final double[][] payoffs;

    /** One arm: an entrant in some seats, and another in the rest. */
    record Lineup(int one, List<Integer> seats, int rest) {}

    CrossTable(List<StrategySpec<?, ?>> entrants, List<Lineup> lineups, int seatCount) {
        this.entrants = List.copyOf(entrants);
        this.lineups = lineups;
        this.seatCount = seatCount;
        wins = new long[entrants.size()][entrants.size()];
        draws = new long[entrants.size()][entrants.size()];
        payoffs = new double[entrants.size()][entrants.size()];
    }

    void add(Tally block) {
        if (block.games() == 0) {
            return;
        }
        double[][] points = new double[entrants.size()][entrants.size()];
        for (int arm = 0; arm < lineups.size(); arm++) {
            Lineup lineup = lineups.get(arm);
            Summary games = block.summary(arm, false);
            long drawn = games.causes().getOrDefault(Seats.DRAW, 0L);
            long halved = drawn + games.count(Outcome.UNFINISHED);
            add(lineup.one, lineup.rest, games.count(Outcome.WON), halved, points);
            add(lineup.rest, lineup.one, games.count(Outcome.LOST) - drawn, halved, points);
            for (int seat = 0; seat < seatCount; seat++) {
                double sum = games.metric(SeatMetrics.payoff(seat)).mean()
                        * (games.games() - games.count(Outcome.CRASHED));
                if (lineup.seats.contains(seat)) {
                    payoffs[lineup.one][lineup.rest] += sum / lineup.seats.size();
                } else {
                    payoffs[lineup.rest][lineup.one] += sum / (seatCount - lineup.seats.size());
                }
            }
        }
        blocks.add(new BradleyTerry.Block(points));
    }

    private void add(int entrant, int opponent, long won, long halved, double[][] points) {
        wins[entrant][opponent] += won;
        draws[entrant][opponent] += halved;
        points[entrant][opponent] += won + halved / 2.0;
    }

    List<Standings.Entrant> standings() {
        List<Estimate> strengths = new BradleyTerry(entrants.size(), blocks).strengths();
        List<Integer> order = IntStream.range(0, entrants.size())
                .boxed()
                .sorted(Comparator.comparingDouble(entrant -> -strengths.get(entrant).estimate()))
                .toList();
        List<Standings.Entrant> standings = new ArrayList<>();
        for (int entrant : order) {
            Estimate strength = strengths.get(entrant);
            standings.add(new Standings.Entrant(
                    entrants.get(entrant),
                    new Estimate(ELO * strength.estimate(), ELO * strength.low(), ELO * strength.high()),
                    order.stream()
                            .filter(opponent -> opponent != entrant)
                            .map(opponent -> result(entrant, opponent))
                            .toList()));
        }
        return List.copyOf(standings);
    }

    private Standings.Result result(int entrant, int opponent) {
        long won = wins[entrant][opponent];
        long drawn = draws[entrant][opponent];
        long lost = wins[opponent][entrant];
        double games = Math.max(1, won + drawn + lost);
        double share = (won + drawn / 2.0) / games;
        // A fit of the pair alone gives the interval. Each of its two strengths is half of the log-odds.
        Estimate half = new BradleyTerry(
                        2,
                        blocks.stream()
                                .map(block -> block.between(entrant, opponent))
                                .toList())
                .strengths()
                .get(0);
        Estimate score = new Estimate(
                share,
                Math.min(share, BradleyTerry.chance(2 * half.low())),
                Math.max(share, BradleyTerry.chance(2 * half.high())));
        return new Standings.Result(
                entrants.get(opponent), won, drawn, lost, score, payoffs[entrant][opponent] / games);
    }
}
