package io.dungeonsim.app.jobs;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Distribution;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A run as data: its JSON object, and its columns in CSV. */
final class RunData {
    static final List<Outcome> ENDINGS = List.of(Outcome.WON, Outcome.LOST, Outcome.UNFINISHED, Outcome.CRASHED);

    private static final int BINS = 20;

    private RunData() {}

    /** Returns the JSON of a run. Other commands nest it, and may add fields. */
    static Json json(Setup<?, ?, ?> setup, Summary summary) {
        StrategySpec<?, ?> strategy = setup.strategy();
        String depth = setup.game().depthMetric();
        Json json = Json.document()
                .put("game", setup.type().id())
                .putStrategy(strategy)
                .put("revision", setup.rules().revision())
                .put("ruleChanges", setup.rules().changes())
                .put("notes", setup.game().notes());
        setup.scenarioChoice().save().ifPresent(file -> json.put("from", file.toString()));
        setup.scenarioChoice().deals().ifPresent(file -> json.put("deals", file.toString()));
        List<String> defined = setup.scenario().defined().texts();
        if (!defined.isEmpty()) {
            json.put("definitions", defined);
        }
        putCounts(json, summary);
        SeatFigures.of(strategy, summary).ifPresent(seats -> seats.addTo(json, setup.game()));
        return json.put("causes", summary.causes())
                .put("crashes", summary.crashes())
                .put("metrics", metrics(summary))
                .put(
                        "depth",
                        Json.object()
                                .put("metric", depth)
                                .put("histogram", summary.metric(depth).histogram(BINS)))
                .put("seeds", notableSeeds(summary));
    }

    /** Adds the seeds, the outcomes and the win rate. */
    static Json putCounts(Json json, Summary summary) {
        Json outcomes = Json.object();
        ENDINGS.forEach(outcome -> outcomes.put(outcome.toString(), summary.count(outcome)));
        return json.put("firstSeed", Long.toString(summary.firstSeed()))
                .put("games", summary.games())
                .put("partial", summary.isPartial())
                .put("outcomes", outcomes)
                .put("winRate", summary.winRate());
    }

    static Json metrics(Summary summary) {
        Json metrics = Json.object();
        summary.metrics().forEach((name, values) -> metrics.put(name, figures(values)));
        return metrics;
    }

    static CsvTable withRevision(CsvTable table, Setup<?, ?, ?> setup) {
        return table.endingWith("revision", setup.rules().revision());
    }

    /** Returns a run's row of CSV. */
    static CsvTable.Row row(String game, StrategySpec<?, ?> strategy, Summary summary) {
        CsvTable.Row row = new CsvTable.Row()
                .put("game", game)
                .put("strategy", strategy.label())
                .put("strategy-version", strategy.type().version())
                .put("clairvoyant", strategy.type().isClairvoyant());
        putCounts(row, summary);
        SeatFigures.of(strategy, summary).ifPresent(seats -> seats.addTo(row));
        summary.metrics()
                .forEach((name, values) ->
                        figures(values).forEach((figure, value) -> row.put(name + "-" + figure, value)));
        return row;
    }

    /** Adds the seeds, the outcomes and the win rate. */
    static CsvTable.Row putCounts(CsvTable.Row row, Summary summary) {
        row.put("first-seed", summary.firstSeed()).put("games", summary.games()).put("partial", summary.isPartial());
        ENDINGS.forEach(outcome -> row.put(outcome.toString(), summary.count(outcome)));
        return row.putEstimate("win-rate", summary.winRate());
    }

    static Map<String, @Nullable Object> figures(Distribution values) {
        Map<String, @Nullable Object> figures = new LinkedHashMap<>();
        figures.put("mean", values.mean());
        figures.put("sd", values.sd());
        figures.put("min", values.min());
        figures.put("p5", values.quantile(0.05));
        figures.put("p25", values.quantile(0.25));
        figures.put("median", values.median());
        figures.put("p75", values.quantile(0.75));
        figures.put("p95", values.quantile(0.95));
        figures.put("max", values.max());
        if (values.count() == 0) {
            new ArrayList<>(figures.keySet()).forEach(figure -> figures.put(figure, null));
        }
        return figures;
    }

    static Json notableSeeds(Summary summary) {
        return Json.object()
                .put("best", text(summary.bestSeed()))
                .put("worst", text(summary.worstSeed()))
                .put("unfinished", seeds(summary.unfinishedSeeds()))
                .put("crashed", seeds(summary.crashedSeeds()));
    }

    /** Returns seeds as strings, which JavaScript does not round. */
    static List<String> seeds(List<Long> seeds) {
        return seeds.stream().map(String::valueOf).toList();
    }

    private static @Nullable String text(OptionalLong seed) {
        return seed.isPresent() ? Long.toString(seed.getAsLong()) : null;
    }
}
