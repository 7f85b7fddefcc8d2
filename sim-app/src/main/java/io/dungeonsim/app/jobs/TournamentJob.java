package io.dungeonsim.app.jobs;

import com.google.common.collect.Lists;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.lab.Lab;
import io.dungeonsim.lab.Standings;
import io.dungeonsim.lab.Tournament;
import io.dungeonsim.lab.Trial;
import io.dungeonsim.simulation.Summary;
import java.util.ArrayList;
import java.util.List;

/** Rates strategies in a game whose seats compete, by playing every pair on the same seeds with seats rotated. */
public final class TournamentJob extends LabJob<Standings> {
    private final List<String> entrants;

    /** Takes each entrant as {@code --strategy} would. */
    public TournamentJob(List<String> entrants) {
        super("Tournament");
        this.entrants = List.copyOf(entrants);
    }

    @Override
    Standings ask(Lab lab) {
        Tournament tournament = lab.tournament();
        entrants.forEach(tournament::entrant);
        return tournament.run();
    }

    @Override
    List<Trial> trials(Standings answer) {
        return answer.lineups();
    }

    @Override
    boolean takesStrategy() {
        return false;
    }

    @Override
    String games(Standings answer) {
        return "each line-up " + RunSections.seeds(seeds(answer));
    }

    @Override
    void describe(Standings answer, Variants variants, Document document) {
        if (seeds(answer).games() > 0) {
            new TournamentReport(answer).addTo(document);
        }
    }

    @Override
    Json json(Standings answer, Variants variants, Json json) {
        return json.put("ruleChanges", variants.base().rules().changes())
                .put("firstSeed", Long.toString(seeds(answer).firstSeed()))
                .put("games", seeds(answer).games())
                .put(
                        "standings",
                        answer.entrants().stream().map(TournamentJob::json).toList())
                .put("lineups", answer.lineups().stream().map(variants::json).toList());
    }

    /** Returns the cross table, with a row for each entrant against each opponent. */
    @Override
    CsvTable csv(Standings answer, Variants variants, JobMonitor monitor) {
        List<CsvTable.Row> rows = new ArrayList<>();
        int rank = 0;
        for (Standings.Entrant entrant : answer.entrants()) {
            rank++;
            for (Standings.Result result : entrant.results()) {
                rows.add(new CsvTable.Row()
                        .put("game", variants.base().type().id())
                        .put("rank", rank)
                        .put("strategy", entrant.strategy().label())
                        .put("strategy-version", entrant.strategy().type().version())
                        .put("clairvoyant", entrant.strategy().type().isClairvoyant())
                        .putEstimate("rating", entrant.rating())
                        .put("opponent", result.opponent().label())
                        .put("opponent-version", result.opponent().type().version())
                        .put("wins", result.wins())
                        .put("draws", result.draws())
                        .put("losses", result.losses())
                        .putEstimate("score", result.score())
                        .put("payoff", result.payoff())
                        .put("partial", answer.isPartial()));
            }
        }
        return new CsvTable(List.of(), rows);
    }

    private static Json json(Standings.Entrant entrant) {
        return Json.object()
                .putStrategy(entrant.strategy())
                .put("rating", entrant.rating())
                .put("games", entrant.games())
                .put("score", entrant.score())
                .put("payoff", entrant.payoff())
                .put("results", Lists.transform(entrant.results(), TournamentJob::json));
    }

    private static Json json(Standings.Result result) {
        return Json.object()
                .put("opponent", result.opponent().label())
                .put("opponentVersion", result.opponent().type().version())
                .put("wins", result.wins())
                .put("draws", result.draws())
                .put("losses", result.losses())
                .put("score", result.score())
                .put("payoff", result.payoff());
    }

    private static Summary seeds(Standings answer) {
        return answer.lineups().get(0).summary();
    }
}
