package io.dungeonsim.cli.solve;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.jobs.SolveResult;
import io.dungeonsim.app.record.Playthrough;
import io.dungeonsim.app.render.Csv;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.cli.batch.RunData;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Estimate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The solver's verdicts as JSON and CSV, under the names that {@code run} uses: a winnable deal is {@code won}. */
final class SolveData {
    private SolveData() {}

    static <M, V, E> Json json(SolveResult result, Optional<Playthrough<M, V, E>> win) {
        Setup<?, ?, ?> setup = result.setup();
        Summary summary = result.summary();
        Json outcomes = Json.object();
        SolveResult.ENDINGS.forEach(outcome -> outcomes.put(outcome.toString(), summary.count(outcome)));
        Json metrics = Json.object();
        summary.metrics().forEach((name, values) -> metrics.put(name, RunData.figures(values)));
        Json json = Json.document()
                .put("game", setup.type().id())
                .put("clairvoyant", true)
                .put(
                        "ruleChanges",
                        setup.rules().changesFrom(setup.type().schema().defaults()))
                .put("notes", setup.game().notes())
                .put(
                        "budget",
                        Json.object()
                                .put("nodes", result.budget().nodes())
                                .put("memory", result.budget().mebibytes()))
                .put("firstSeed", Long.toString(summary.firstSeed()))
                .put("games", summary.games())
                .put("partial", summary.isPartial())
                .put("outcomes", outcomes)
                .put("winRate", summary.winRate())
                .put("metrics", metrics)
                .put("seeds", RunData.notableSeeds(summary));
        win.ifPresent(played -> json.put("moves", played.replay().moves()));
        return json;
    }

    static String csv(SolveResult result) {
        Summary summary = result.summary();
        Estimate winRate = summary.winRate();
        Map<String, Object> columns = new LinkedHashMap<>();
        columns.put("game", result.setup().type().id());
        columns.put("clairvoyant", true);
        columns.put("first-seed", summary.firstSeed());
        columns.put("games", summary.games());
        columns.put("partial", summary.isPartial());
        SolveResult.ENDINGS.forEach(outcome -> columns.put(outcome.toString(), summary.count(outcome)));
        columns.put("win-rate", winRate.estimate());
        columns.put("win-rate-low", winRate.low());
        columns.put("win-rate-high", winRate.high());
        return Csv.row(new ArrayList<>(columns.keySet())) + Csv.row(new ArrayList<>(columns.values()));
    }
}
