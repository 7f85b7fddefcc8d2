package io.dungeonsim.app.jobs;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.Notice;
import io.dungeonsim.explain.Choices;
import io.dungeonsim.explain.Choices.Weight;
import io.dungeonsim.explain.Exploits;
import io.dungeonsim.explain.Skill;
import io.dungeonsim.explain.Stages;
import io.dungeonsim.explain.Study;
import io.dungeonsim.explain.Tension;
import io.dungeonsim.explain.Usage;
import io.dungeonsim.game.Metric;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.statistics.Distribution;
import io.dungeonsim.statistics.Estimate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** A study's JSON and CSV. */
record StudyData(Setup<?, ?, ?> setup, Study.Answer study) {
    private static final List<String> COLUMNS = List.of(
            "game",
            "strategy",
            "partial",
            "section",
            "name",
            "count",
            "of",
            "estimate",
            "low",
            "high",
            "verdict",
            "seed",
            "ended",
            "kind",
            "uses",
            "damage-to-enemies",
            "damage-to-player",
            "healing");

    Json json(List<Notice> notices) {
        StudyReport report = new StudyReport(setup, study);
        Json answers = Json.object();
        report.topics().forEach(topic -> answers.put(topic.key(), topic.answer()));
        Json json = Json.document()
                .put("game", setup.type().id())
                .put("revision", setup.rules().revision())
                .putStrategy(setup.strategy())
                .put("judge", study.judge().toString());
        return RunData.putCounts(json, study.summary())
                .put("partial", study.isPartial())
                .put("headline", report.headline())
                .put("answers", answers)
                .put("warnings", Notice.texts(notices, Notice.Kind.WARNING))
                .put("notes", Notice.texts(notices, Notice.Kind.NOTE))
                .put("definitions", setup.scenario().defined().texts())
                .put("metrics", RunData.metrics(study.summary()))
                .put("depthMetric", study.stages().metric())
                .put(
                        "stages",
                        study.stages().stages().stream().map(StudyData::json).toList())
                .put(
                        "moves",
                        study.usage().moves().stream().map(StudyData::json).toList())
                .put(
                        "parts",
                        study.usage().parts().stream().map(StudyData::json).toList())
                .put("choices", json(study.choices()))
                .put("skill", json(study.skill()))
                .put("tension", json(study.tension()))
                .put("exploits", json(study.exploits()));
    }

    CsvTable csv() {
        List<CsvTable.Row> rows = new ArrayList<>();
        for (Stages.Stage stage : study.stages().stages()) {
            rows.add(share("stage", stage.stage(), stage.lost(), stage.reached())
                    .put("verdict", stage.isWall() ? "wall" : "")
                    .put("seed", stage.lostSeed())
                    .put("ended", stage.ended()));
        }
        for (Usage.MoveKind move : study.usage().moves()) {
            rows.add(share("move", move.kind(), move.taken(), move.offered())
                    .put("verdict", move.verdict())
                    .put("seed", move.seed()));
        }
        for (Usage.PartUse part : study.usage().parts()) {
            rows.add(share("part", part.part(), part.taken(), part.offered())
                    .put("verdict", part.verdict())
                    .put("seed", part.seed())
                    .put("kind", part.kind())
                    .put("uses", part.uses())
                    .put("damage-to-enemies", part.damageToEnemies())
                    .put("damage-to-player", part.damageToPlayer())
                    .put("healing", part.healing()));
        }
        Choices choices = study.choices();
        rows.add(share("choices", "forced", choices.forced(), choices.decisions()));
        for (Weight weight : Weight.values()) {
            rows.add(row("choices", Spelling.fold(weight.name()), choices.share(weight)));
        }
        for (Skill.Rung rung : study.skill().ladder()) {
            rows.add(row("ladder", rung.strategy().toString(), rung.summary().winRate())
                    .put("of", rung.summary().games()));
        }
        study.skill().settledBySeed().ifPresent(settled -> rows.add(row("skill", "settled-by-seed", settled)));
        List<Estimate> decided = study.tension().decidedBy();
        for (int part = 0; part < Tension.PARTS; part++) {
            rows.add(row("tension", "decided-by-" + 100 * part / Tension.PARTS + "%", decided.get(part)));
        }
        rows.add(row("tension", "comebacks", study.tension().comebacks()));
        rows.add(row("tension", "close-finishes", study.tension().closeFinishes()));
        findings(study.exploits())
                .forEach((name, finding) -> rows.add(share(
                                "exploits",
                                name,
                                finding.games(),
                                study.exploits().games())
                        .put("seed", finding.examples().stream().findFirst().map(Exploits.Stretch::seed))));
        for (Metric defined : setup.scenario().defined().metrics()) {
            Distribution values = study.summary().metric(defined.name());
            if (values.count() > 0) {
                rows.add(row("metric", defined.name(), values.meanEstimate()).put("of", values.count()));
            }
        }
        return RunData.withRevision(new CsvTable(COLUMNS, rows), setup);
    }

    private CsvTable.Row share(String section, Object name, long count, long of) {
        CsvTable.Row row = of == 0 ? row(section, name) : row(section, name, Estimate.ofShare(count, of));
        return row.put("count", count).put("of", of);
    }

    private CsvTable.Row row(String section, Object name, Estimate estimate) {
        return row(section, name)
                .put("estimate", estimate.estimate())
                .put("low", estimate.low())
                .put("high", estimate.high());
    }

    private CsvTable.Row row(String section, Object name) {
        return new CsvTable.Row()
                .put("game", setup.type().id())
                .put("strategy", setup.strategy().toString())
                .put("partial", study.isPartial())
                .put("section", section)
                .put("name", name);
    }

    private static Json json(Stages.Stage stage) {
        return Json.object()
                .put("stage", stage.stage())
                .put("reached", stage.reached())
                .put("ended", stage.ended())
                .put("lost", stage.lost())
                .put("risk", stage.risk())
                .put("wall", stage.isWall())
                .put("seed", seed(stage.lostSeed()));
    }

    private static Json json(Usage.MoveKind move) {
        return Json.object()
                .put("kind", move.kind())
                .put("offered", move.offered())
                .put("taken", move.taken())
                .put("verdict", move.verdict())
                .put("seed", seed(move.seed()));
    }

    private static Json json(Usage.PartUse part) {
        return Json.object()
                .put("part", part.part())
                .put("kind", part.kind())
                .put("offered", part.offered())
                .put("taken", part.taken())
                .put("uses", part.uses())
                .put("damageToEnemies", part.damageToEnemies())
                .put("damageToPlayer", part.damageToPlayer())
                .put("healing", part.healing())
                .put("verdict", part.verdict())
                .put("seed", seed(part.seed()));
    }

    private static Json json(Choices choices) {
        Json json = Json.object().put("decisions", choices.decisions()).put("forced", choices.forcedShare());
        for (Weight weight : Weight.values()) {
            json.put(Spelling.fold(weight.name()), choices.share(weight));
        }
        List<Json> sample = choices.sample().stream()
                .map(one -> Json.object()
                        .put("seed", Long.toString(one.seed()))
                        .put("number", one.number())
                        .put("best", one.best())
                        .put("worst", one.worst())
                        .put("gap", one.gap())
                        .put("weight", one.weight()))
                .toList();
        return json.put("sample", sample);
    }

    private static Json json(Skill skill) {
        List<Json> ladder = skill.ladder().stream()
                .map(rung -> Json.object()
                        .put("strategy", rung.strategy().toString())
                        .put("games", rung.summary().games())
                        .put("winRate", rung.summary().winRate()))
                .toList();
        return Json.object()
                .put("ladder", ladder)
                .put("player", skill.player().toString())
                .put("pairs", skill.pairs())
                .put("settledBySeed", skill.settledBySeed());
    }

    private static Json json(Tension tension) {
        List<Json> games = tension.games().stream()
                .map(game -> Json.object()
                        .put("seed", Long.toString(game.seed()))
                        .put("won", game.won())
                        .put("decidedAt", game.decidedAt())
                        .put("comeback", game.isComeback())
                        .put("close", game.isClose())
                        .put("chances", game.chances()))
                .toList();
        return Json.object()
                .put("medianDecidedAt", tension.medianDecidedAt())
                .put("decidedBy", tension.decidedBy())
                .put("comebacks", tension.comebacks())
                .put("closeFinishes", tension.closeFinishes())
                .put("games", games);
    }

    private static Json json(Exploits exploits) {
        Json json = Json.object()
                .put("measuresProgress", exploits.measuresProgress())
                .put("stallMoves", exploits.stallMoves());
        findings(exploits).forEach((name, finding) -> {
            List<Json> examples = finding.examples().stream()
                    .map(one -> Json.object()
                            .put("seed", Long.toString(one.seed()))
                            .put("from", one.from())
                            .put("to", one.to()))
                    .toList();
            json.put(name, Json.object().put("games", finding.games()).put("examples", examples));
        });
        return json;
    }

    private static Map<String, Exploits.Finding> findings(Exploits exploits) {
        Map<String, Exploits.Finding> findings = new LinkedHashMap<>();
        findings.put("stalled", exploits.stalled());
        findings.put("looped", exploits.looped());
        findings.put("repeated", exploits.repeated());
        findings.put("unfinished", exploits.unfinished());
        return findings;
    }

    // Seeds are text in JSON, since a reader's numbers may not hold 64 bits.
    private static Optional<String> seed(OptionalLong seed) {
        return seed.stream().mapToObj(Long::toString).findFirst();
    }
}
