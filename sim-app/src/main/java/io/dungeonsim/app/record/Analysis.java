package io.dungeonsim.app.record;

import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.Notice;
import io.dungeonsim.app.report.PlayoutNotices;
import io.dungeonsim.explain.WinChances;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What {@code replay --analyse} found in a recorded game.
 *
 * @param exact the solver's verdict, if the game has a solver
 * @param judge who played the playouts
 */
public record Analysis(Optional<Verdict> exact, StrategySpec<?, ?> judge, WinChances<?> chances) {
    /**
     * A solver's verdict.
     *
     * @param sentence a sentence for people
     * @param losingMove the move, from 1, after which the game could no longer be won
     * @param winningMoves the moves that win from the last position that could be won
     */
    public record Verdict(String sentence, OptionalInt losingMove, List<String> winningMoves) {}

    /** Returns the solver's sentence, or else the one about the chances. */
    public String verdict() {
        return exact.map(Verdict::sentence).orElseGet(() -> new AnalysisReport(this).summary());
    }

    public OptionalInt losingMove() {
        return exact.map(Verdict::losingMove).orElse(OptionalInt.empty());
    }

    public List<Notice> notices() {
        return PlayoutNotices.of(judge, chances.crashes(), chances.isPartial());
    }

    Json json() {
        return Json.object()
                .put("verdict", verdict())
                .put("losingMove", losingMove())
                .put("winningMoves", exact.map(Verdict::winningMoves).orElse(List.of()))
                .put("exact", exact.isPresent())
                .put("summary", new AnalysisReport(this).summary())
                .put("judge", judge.toString())
                .put("games", chances.samples())
                .put("partial", chances.isPartial())
                .put("crashes", chances.crashes())
                .put("examined", chances.examined())
                .put("winChances", chances.points())
                .put(
                        "costlyMoves",
                        chances.costlyMoves().stream().map(Analysis::json).toList())
                .put("luck", chances.luck().stream().map(Analysis::json).toList());
    }

    private static Json json(WinChances.CostlyMove<?> costly) {
        return Json.object()
                .put("number", costly.number())
                .put("move", String.valueOf(costly.move()))
                .put("better", String.valueOf(costly.better()))
                .put("change", costly.change());
    }

    private static Json json(WinChances.Luck<?> luck) {
        return Json.object()
                .put("number", luck.number())
                .put("move", String.valueOf(luck.move()))
                .put("change", luck.change());
    }
}
