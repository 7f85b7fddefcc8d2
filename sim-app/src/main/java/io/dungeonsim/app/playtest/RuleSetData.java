package io.dungeonsim.app.playtest;

import com.google.common.base.Joiner;
import io.dungeonsim.app.playtest.RuleSetGames.Played;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.explain.GameEnd;
import io.dungeonsim.explain.PlaytestFindings;
import io.dungeonsim.explain.PlaytestFindings.BotGames;
import io.dungeonsim.explain.PlaytestFindings.Fit;
import io.dungeonsim.explain.PlaytestFindings.MistakeKind;
import io.dungeonsim.explain.PlaytestFindings.StandIn;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.statistics.Estimate;
import java.util.List;
import java.util.Optional;

/** One rule set's fields in JSON and CSV. */
record RuleSetData<M, V, E>(RuleSetResult<M, V, E> result) {
    /** Adds the fields to an object, and returns it. */
    Json addTo(Json object) {

        return object.put("game", result.setup().type().id())
                .put("revision", result.setup().rules().revision())
                .put("ruleChanges", result.setup().rules().changes())
                .put("seats", result.games().seats())
                .put("headline", String.join(" ", new RuleSetReport<>(result).sentences()))
                .put("games", result.people().size())
                .put("seeds", result.seeds())
                .put("repeats", result.games().repeats())
                .put("unnoted", result.unnoted())
                .put("outcomes", outcomes(result.people()))
                .put("winRate", winRate(result.people()))
                .put("finishedWinRate", winRate(result.finished()))
                .put("assisted", assisted())
                .put("bot", result.bot().map(this::json))
                .put("otherBots", result.bots().stream().skip(1).map(this::json).toList())
                .put("depthMetric", result.setup().game().depthMetric())
                .put(
                        "stages",
                        result.endings().stages().stream().map(this::json).toList())
                .put(
                        "causes",
                        result.endings().causes().stream().map(this::json).toList())
                .put("choices", result.findings().map(PlaytestFindings::choices).orElse(0L))
                .put(
                        "agreement",
                        result.findings().filter(found -> found.choices() > 0).map(PlaytestFindings::agreement))
                .put("judge", result.judge().toString())
                .put(
                        "mistakeKinds",
                        result.mistakeKinds().stream().map(this::json).toList())
                .put("mistakes", mistakes())
                .put("nearBest", nearBest())
                .put("standIns", result.standIns().stream().map(this::json).toList())
                .put("strategy", result.bestStandIn().map(result::argument));
    }

    CsvTable.Row row() {
        return new CsvTable.Row()
                .put("game", result.setup().type().id())
                .put("rules", result.setup().ruleOptions())
                .put("seats", Joiner.on(' ').join(result.games().seats()))
                .put("games", result.people().size())
                .put("won", Endings.count(result.people(), Outcome.WON))
                .put("lost", Endings.count(result.people(), Outcome.LOST))
                .put("unfinished", Endings.count(result.people(), Outcome.UNFINISHED))
                .put("assisted", result.games().assisted().size())
                .put("repeats", result.games().repeats())
                .putEstimate("win-rate", winRate(result.people()).orElse(null))
                .put("bot", result.setup().strategy().toString())
                .putEstimate(
                        "bot-win-rate",
                        result.bot().flatMap(bot -> winRate(bot.ends())).orElse(null))
                .putEstimate("mistakes", mistakes().orElse(null))
                .putEstimate("near-best", nearBest().orElse(null))
                .put("strategy", result.bestStandIn().map(result::argument))
                .put(
                        "partial",
                        result.findings().map(PlaytestFindings::isPartial).orElse(false));
    }

    private Json assisted() {
        List<Played<M, V, E>> games = result.games().assisted();
        return Json.object()
                .put("games", games.size())
                .put("undos", games.stream().mapToLong(Played::undos).sum())
                .put("hints", games.stream().mapToLong(Played::hints).sum())
                .put("outcomes", outcomes(result.assisted()))
                .put("winRate", winRate(result.assisted()));
    }

    private Optional<Estimate> mistakes() {
        return result.standIn(Fit.MOVES).map(StandIn::mistakes);
    }

    private Optional<Estimate> nearBest() {
        return result.standIn(Fit.MOVES_WITH_NEAR_BEST).flatMap(StandIn::nearBest);
    }

    private static Optional<Estimate> winRate(List<GameEnd> games) {
        return games.isEmpty() ? Optional.empty() : Optional.of(PlaytestFindings.winRate(games));
    }

    private static Json outcomes(List<GameEnd> games) {
        return Json.object()
                .put("won", Endings.count(games, Outcome.WON))
                .put("lost", Endings.count(games, Outcome.LOST))
                .put("unfinished", Endings.count(games, Outcome.UNFINISHED));
    }

    private Json json(BotGames<M, V> bot) {
        return Json.object()
                .put("strategy", result.label(bot.strategy()))
                .put(
                        "strategyVersion",
                        bot.strategy().inSeat(result.seat()).type().version())
                .put("outcomes", outcomes(bot.ends()).put("crashed", Endings.count(bot.ends(), Outcome.CRASHED)))
                .put("winRate", winRate(bot.ends()))
                .put("peoplesLead", bot.peoplesLead());
    }

    private Json json(Endings.Stage stage) {
        return Json.object()
                .put("from", stage.from())
                .put("to", stage.to())
                .put("lost", stage.lost())
                .put("gaveUp", stage.gaveUp())
                .put("botLost", stage.botLost());
    }

    private Json json(Endings.Cause cause) {
        return Json.object()
                .put("cause", cause.cause())
                .put("lost", cause.lost())
                .put("botLost", cause.botLost());
    }

    private Json json(MistakeKind kind) {
        Played<M, V, E> game = result.gameOf(kind);
        return Json.object()
                .put("played", kind.played())
                .put("instead", kind.instead())
                .put("count", kind.count())
                .put("examined", kind.examined())
                .put("cost", kind.cost())
                .put("costPerGame", result.costPerGame(kind))
                .put(
                        "example",
                        Json.object()
                                .put("file", game.place())
                                .put("seed", Long.toString(game.match().seed()))
                                .put("move", kind.example().move())
                                .put("played", kind.example().played())
                                .put("instead", kind.example().instead()));
    }

    private Json json(StandIn<M, V> standIn) {
        return Json.object()
                .put("fit", standIn.fit())
                .put("strategy", result.argument(standIn))
                .put("mistakes", standIn.mistakes())
                .put("nearBest", standIn.nearBest())
                .put("winRate", standIn.winRate());
    }
}
