package io.dungeonsim.cli.batch;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Distribution;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A run as data: its JSON object, and its columns in CSV. */
public final class RunData {
    static final List<Outcome> ENDINGS = List.of(Outcome.WON, Outcome.LOST, Outcome.UNFINISHED, Outcome.CRASHED);

    private static final int BINS = 20;

    private RunData() {}

    /** Returns the JSON of a run. Other commands nest it, and may add fields. */
    public static Json json(Setup<?, ?, ?> setup, Summary summary) {
        StrategySpec<?, ?> strategy = setup.strategy();
        Json outcomes = Json.object();
        ENDINGS.forEach(outcome -> outcomes.put(outcome.toString(), summary.count(outcome)));
        Json metrics = Json.object();
        summary.metrics().forEach((name, values) -> metrics.put(name, figures(values)));
        String depth = setup.game().depthMetric();
        return Json.document()
                .put("game", setup.type().id())
                .put("strategy", strategy.label())
                .put("strategyVersion", strategy.type().version())
                .put("clairvoyant", strategy.type().isClairvoyant())
                .put(
                        "ruleChanges",
                        setup.rules().changesFrom(setup.type().schema().defaults()))
                .put("notes", setup.game().notes())
                .put("firstSeed", Long.toString(summary.firstSeed()))
                .put("games", summary.games())
                .put("partial", summary.isPartial())
                .put("outcomes", outcomes)
                .put("winRate", summary.winRate())
                .put("causes", summary.causes())
                .put("crashes", summary.crashes())
                .put("metrics", metrics)
                .put(
                        "depth",
                        Json.object()
                                .put("metric", depth)
                                .put("histogram", summary.metric(depth).histogram(BINS)))
                .put("seeds", notableSeeds(summary));
    }

    /** Returns the columns of a run's one row of CSV, by their headings. */
    public static Map<String, @Nullable Object> columns(Setup<?, ?, ?> setup, Summary summary) {
        Map<String, @Nullable Object> columns = new LinkedHashMap<>();
        Estimate winRate = summary.winRate();
        columns.put("game", setup.type().id());
        columns.put("strategy", setup.strategy().label());
        columns.put("strategy-version", setup.strategy().type().version());
        columns.put("clairvoyant", setup.strategy().type().isClairvoyant());
        columns.put("first-seed", summary.firstSeed());
        columns.put("games", summary.games());
        columns.put("partial", summary.isPartial());
        ENDINGS.forEach(outcome -> columns.put(outcome.toString(), summary.count(outcome)));
        columns.put("win-rate", winRate.estimate());
        columns.put("win-rate-low", winRate.low());
        columns.put("win-rate-high", winRate.high());
        summary.metrics()
                .forEach((name, values) ->
                        figures(values).forEach((figure, value) -> columns.put(name + "-" + figure, value)));
        return columns;
    }

    public static Map<String, @Nullable Object> figures(Distribution values) {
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

    public static Json notableSeeds(Summary summary) {
        return Json.object()
                .put("best", text(summary.bestSeed()))
                .put("worst", text(summary.worstSeed()))
                .put(
                        "unfinished",
                        summary.unfinishedSeeds().stream().map(String::valueOf).toList())
                .put(
                        "crashed",
                        summary.crashedSeeds().stream().map(String::valueOf).toList());
    }

    private static @Nullable String text(OptionalLong seed) {
        return seed.isPresent() ? Long.toString(seed.getAsLong()) : null;
    }
}
