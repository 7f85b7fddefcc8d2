package io.dungeonsim.app.jobs;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.EstimateChart.Row;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Notice;
import io.dungeonsim.app.report.PlayoutNotices;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.app.report.Sections;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.explain.Odds;
import io.dungeonsim.game.Match;
import io.dungeonsim.statistics.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The answer of {@code odds}, in each of its forms. */
record OddsResult<M, V>(OddsJob<M, V> job, long firstSeed, int seat, Odds.Answer<M> odds, Optional<String> doubt)
        implements JobResult {
    private static final int MOST_NAMED = 3;

    @Override
    public Document document() {
        Match<M, V, ?> match = job.match();
        List<String> subject = List.of(
                match.game().type().title(),
                job.source() + " after " + Figures.count(match.decisions(), "move"),
                Setup.describe(job.strategy()),
                Figures.seeds(firstSeed, odds.samples(), "sample"));
        Document document = new Document("Odds", subject, "those of the saved game");
        notices().forEach(document::add);
        sentences().forEach(document::say);
        document.add(
                Section.of("The position", "", new Block.Verbatim(match.game().board(match.view(seat)))));
        if (odds.samples() > 0 && !odds.moves().isEmpty()) {
            document.add(chances()).add(gaps());
        }
        document.add(Sections.rules("Rules", match.game().rules()));
        job.command().ifPresent(command -> document.add(Sections.reproduce(command)));
        return document;
    }

    @Override
    public Json json() {
        Match<M, V, ?> match = job.match();
        return Json.document()
                .put("game", match.game().type().id())
                .put("revision", match.game().rules().revision())
                .putStrategy(job.strategy())
                .put("decisions", match.decisions())
                .put("seat", seat)
                .put("outcome", match.outcome(seat))
                .put("firstSeed", Long.toString(firstSeed))
                .put("games", odds.samples())
                .put("partial", odds.isPartial())
                .put("headline", String.join(" ", sentences()))
                .put("warnings", Notice.texts(notices(), Notice.Kind.WARNING))
                .put("notes", Notice.texts(notices(), Notice.Kind.NOTE))
                .put("crashes", odds.crashes())
                .put("winChance", odds.winChance())
                .put("moves", odds.moves().stream().map(this::json).toList());
    }

    @Override
    public CsvTable csv() {
        List<CsvTable.Row> rows = new ArrayList<>(List.of(row("", odds.winChance())));
        for (Odds.Move<M> move : odds.moves()) {
            rows.add(row(String.valueOf(move.move()), move.winChance())
                    .putEstimate("difference", Figures.estimate(move.versusBest()))
                    .put("p", move.versusBest().p())
                    .put("clearly-worse", move.versusBest().isSignificant()));
        }
        return new CsvTable(List.of(), rows);
    }

    @Override
    public List<Notice> notices() {
        List<Notice> notices = new ArrayList<>(Notice.notesOf(job.match().game()));
        notices.addAll(PlayoutNotices.of(job.strategy(), odds.crashes(), odds.isPartial()));
        doubt.map(Notice::warning).ifPresent(notices::add);
        return notices;
    }

    @Override
    public boolean failed() {
        return !odds.crashes().isEmpty();
    }

    @Override
    public void saveFiles() {
        // A sample is not the game of any seed, so no replay file can hold a crashed playout.
    }

    private List<String> sentences() {
        if (job.match().isOver()) {
            return List.of(
                    "The game is over (" + job.match().outcome(seat) + ").",
                    "Add --until N to ask about an earlier move.");
        }
        if (odds.samples() == 0) {
            return List.of("No sample was played to its end.");
        }
        String chance = Figures.withInterval(odds.winChance(), Unit.SHARE);
        String inSeat = job.match().game().seatsCompete() ? " in seat " + seat : "";
        return List.of(
                "From here, " + job.strategy().inSeat(seat).label() + inSeat + " wins " + chance + ".", verdict());
    }

    private String verdict() {
        if (odds.moves().isEmpty()) {
            return "It is the turn of seat " + job.match().seat() + ", so there are no moves to compare.";
        }
        Odds.Move<M> best = odds.moves().get(0);
        String name = "'" + best.move() + "'";
        if (odds.moves().size() == 1) {
            return name + " is the only legal move.";
        }
        if (odds.moves().stream().allMatch(move -> move.versusBest().estimate() == 0)) {
            return "Every move wins equally often, at " + Figures.value(best.winChance(), Unit.SHARE) + ".";
        }
        List<Odds.Move<M>> close = odds.moves().stream()
                .skip(1)
                .filter(move -> !move.versusBest().isSignificant())
                .toList();
        String lead = name + " does best, at " + Figures.value(best.winChance(), Unit.SHARE);
        if (close.isEmpty()) {
            return lead + ", and is clearly better than every other move.";
        }
        if (best.clearlyBetterThan().isEmpty()) {
            return lead + ", but no move is clearly worse than it.";
        }
        String rivals = close.size() > MOST_NAMED
                ? close.size() + " others"
                : close.stream().map(move -> "'" + move.move() + "'").collect(Collectors.joining(" or "));
        return lead + ". It is clearly better than "
                + Figures.count(best.clearlyBetterThan().size(), "move") + ", but cannot be told from " + rivals + ".";
    }

    private Section chances() {
        List<Row> rows = odds.moves().stream()
                .map(move -> Row.of(String.valueOf(move.move()), move.winChance()))
                .toList();
        return Section.of(
                "After each move",
                "The bot plays on from samples that fit what the player has seen. Every move meets the same samples.",
                EstimateChart.bars(List.of("Move"), "Win chance", Unit.SHARE, rows));
    }

    private Section gaps() {
        List<Row> rows = odds.moves().stream()
                .skip(1)
                .map(move -> Row.of(String.valueOf(move.move()), move.versusBest()))
                .toList();
        return rows.isEmpty()
                ? Section.NONE
                : Section.of(
                        "Against '" + odds.moves().get(0).move() + "'",
                        "The intervals and p-values are corrected for comparing every pair of moves.",
                        EstimateChart.forest(List.of("Move"), "Points", Unit.POINTS, rows));
    }

    private Json json(Odds.Move<M> move) {
        return Json.object()
                .put("move", String.valueOf(move.move()))
                .put("winChance", move.winChance())
                .put("versusBest", move.versusBest())
                .put("clearlyWorse", move.versusBest().isSignificant())
                .put(
                        "clearlyBetterThan",
                        move.clearlyBetterThan().stream().map(String::valueOf).toList());
    }

    private CsvTable.Row row(String move, Estimate chance) {
        return new CsvTable.Row()
                .put("game", job.match().game().type().id())
                .put("strategy", job.strategy().toString())
                .put("games", odds.samples())
                .put("partial", odds.isPartial())
                .put("move", move)
                .putEstimate("win-chance", chance);
    }
}
