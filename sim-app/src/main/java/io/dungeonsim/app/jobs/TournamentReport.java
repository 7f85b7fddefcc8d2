package io.dungeonsim.app.jobs;

import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.DataTable;
import io.dungeonsim.app.report.DataTable.Cell;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.EstimateChart.Row;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.lab.Standings;
import io.dungeonsim.lab.Standings.Entrant;
import io.dungeonsim.lab.Standings.Result;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.List;

/** Describes a tournament for people. */
record TournamentReport(Standings standings) {
    void addTo(Document document) {
        document.say(standings.headline()).add(ratings()).add(crossTable()).add(pairs());
    }

    private Section ratings() {
        List<Row> rows = standings.entrants().stream()
                .map(entrant -> Row.of(
                        name(entrant.strategy()),
                        entrant.rating(),
                        Figures.count(entrant.games()),
                        Figures.percent(entrant.score()),
                        Figures.signed(entrant.payoff(), 3)))
                .toList();
        return Section.of(
                "Ratings",
                "Whiskers are 95% intervals, against the mean of all entrants.",
                EstimateChart.forest(List.of("Entrant", ">Games", ">Score", ">Payoff"), "Rating", Unit.CHANGE, rows),
                new Block.Paragraph("The mean rating is 0. A lead of 100 predicts a score of 64%, and 400 of 91%."));
    }

    private Section crossTable() {
        List<Entrant> entrants = standings.entrants();
        List<String> headings = new ArrayList<>(List.of("Entrant"));
        List<List<Cell>> rows = new ArrayList<>();
        for (int rank = 1; rank <= entrants.size(); rank++) {
            Entrant entrant = entrants.get(rank - 1);
            headings.add(">Against " + rank);
            List<Object> row = new ArrayList<>(List.of(rank + ". " + name(entrant.strategy())));
            entrant.results().forEach(result -> row.add(cell(result)));
            row.add(rank, "-");
            rows.add(DataTable.row(row));
        }
        return Section.of(
                "Cross table",
                "Each row's share of the points, with its 95% interval. A clear lead is bold. A game's"
                        + " point is shared by payoff: where games are only won, drawn or lost, a draw is half a win.",
                new DataTable(headings, rows));
    }

    private static Cell cell(Result result) {
        return result.games() == 0
                ? Cell.of("no games", "")
                : new Cell(
                        Figures.percent(result.score().estimate()),
                        Figures.interval(result.score(), Unit.SHARE),
                        result.score().low() > 0.5);
    }

    private Section pairs() {
        List<List<Cell>> rows = new ArrayList<>();
        List<Entrant> entrants = standings.entrants();
        for (int rank = 0; rank < entrants.size(); rank++) {
            Entrant entrant = entrants.get(rank);
            for (Result result : entrant.results().subList(rank, entrants.size() - 1)) {
                rows.add(DataTable.row(
                        name(entrant.strategy()),
                        name(result.opponent()),
                        Figures.count(result.wins()),
                        Figures.count(result.draws()),
                        Figures.count(result.losses()),
                        Figures.signed(result.payoff(), 3)));
            }
        }
        return Section.of(
                        "Each pair",
                        "Wins and the mean payoff are the first entrant's, over all seats.",
                        new DataTable(List.of("Entrant", "Opponent", ">Won", ">Drawn", ">Lost", ">Payoff"), rows))
                .asDetail();
    }

    private String name(StrategySpec<?, ?> strategy) {
        return Standings.name(strategy, standings.entrants());
    }
}
