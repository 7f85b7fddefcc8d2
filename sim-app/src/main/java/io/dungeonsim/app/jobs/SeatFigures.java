package io.dungeonsim.app.jobs;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.EstimateChart.Row;
import io.dungeonsim.app.report.Fact;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Seats;
import io.dungeonsim.simulation.SeatMetrics;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Distribution;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a run says about each of its competing seats, for people, in JSON and in CSV. */
record SeatFigures(StrategySpec<?, ?> lineup, Summary summary, int seats) {
    /** Returns the figures of a run, if its seats compete. */
    static Optional<SeatFigures> of(StrategySpec<?, ?> lineup, Summary summary) {
        Map<String, Distribution> metrics = summary.metrics();
        int seats = 0;
        while (metrics.containsKey(SeatMetrics.ADVANTAGE) && metrics.containsKey(SeatMetrics.won(seats))) {
            seats++;
        }
        return seats == 0 ? Optional.empty() : Optional.of(new SeatFigures(lineup, summary, seats));
    }

    void addTo(Document document, Game<?, ?, ?> game) {
        List<Row> rows = IntStream.range(0, seats)
                .mapToObj(seat -> Row.of(
                        "seat " + seat,
                        winRate(seat),
                        Setup.describe(lineup.inSeat(seat)),
                        Figures.withInterval(payoff(seat).meanEstimate(), Unit.CHANGE)))
                .toList();
        String shares = IntStream.range(0, seats)
                .mapToObj(seat -> "seat " + seat + " " + Figures.value(winRate(seat), Unit.SHARE))
                .collect(Collectors.joining(", "));
        document.title("Wins in " + game.type().title() + ": " + shares)
                .add(new Block.Facts(
                        List.of(
                                Fact.of("Draws", drawRate(), Unit.SHARE),
                                Fact.of("First player's advantage, points", advantage(game), Unit.POINTS)),
                        List.of()))
                .add(Section.of(
                        "Seats",
                        "The first player's advantage is the win rate of whoever moves first, less an opponent's.",
                        EstimateChart.bars(List.of("Seat", "Strategy", ">Mean payoff"), "Win rate", Unit.SHARE, rows)));
    }

    Json addTo(Json json, Game<?, ?, ?> game) {
        List<Json> all = new ArrayList<>();
        for (int seat = 0; seat < seats; seat++) {
            StrategySpec<?, ?> strategy = lineup.inSeat(seat);
            Json payoff = Json.object();
            RunData.figures(payoff(seat)).forEach(payoff::put);
            Estimate mean = payoff(seat).meanEstimate();
            all.add(Json.object()
                    .put("seat", seat)
                    .put("strategy", strategy.label())
                    .put("strategyVersion", strategy.type().version())
                    .put("wins", wins(seat))
                    .put("winRate", winRate(seat))
                    .put("payoff", payoff.put("low", mean.low()).put("high", mean.high())));
        }
        return json.put("forSeat", lineup.askedSeat().orElse(0))
                .put("seats", all)
                .put("draws", draws())
                .put("drawRate", drawRate())
                .put("firstPlayerAdvantage", advantage(game));
    }

    void addTo(CsvTable.Row row) {
        row.put("for-seat", lineup.askedSeat().orElse(0)).put("draws", draws()).putEstimate("draw-rate", drawRate());
        for (int seat = 0; seat < seats; seat++) {
            row.put("seat-" + seat + "-strategy", lineup.inSeat(seat).label());
            row.putEstimate("seat-" + seat + "-win-rate", winRate(seat));
        }
    }

    private long wins(int seat) {
        Distribution won = summary.metric(SeatMetrics.won(seat));
        return Math.round(won.mean() * won.count());
    }

    private Estimate winRate(int seat) {
        return Estimate.ofShare(wins(seat), summary.games());
    }

    private Distribution payoff(int seat) {
        return summary.metric(SeatMetrics.payoff(seat));
    }

    private long draws() {
        return summary.causes().getOrDefault(Seats.DRAW, 0L);
    }

    private Estimate drawRate() {
        return Estimate.ofShare(draws(), summary.games());
    }

    // The metric is a sum over the opposing teams.
    private Estimate advantage(Game<?, ?, ?> game) {
        Estimate sum = summary.metric(SeatMetrics.ADVANTAGE).meanEstimate();
        int opponents = Math.max(1, Seats.teams(game).size() - 1);
        return new Estimate(
                sum.estimate() / opponents, Math.max(-1, sum.low() / opponents), Math.min(1, sum.high() / opponents));
    }
}
