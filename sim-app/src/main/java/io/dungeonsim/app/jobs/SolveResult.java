package io.dungeonsim.app.jobs;

import io.dungeonsim.app.catalog.ReproducingCommand;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.record.Playthrough;
import io.dungeonsim.app.record.Transcript;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.replaypage.ReplayPage;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.EstimateChart.Row;
import io.dungeonsim.app.report.Fact;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Notice;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.app.report.Sections;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.solver.Budget;
import io.dungeonsim.statistics.Distribution;
import io.dungeonsim.statistics.Estimate;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The solver's verdicts. JSON and CSV use the names that a run does: a winnable deal is {@code won}.
 *
 * @param win the winning line, where one deal was solved and has one
 */
record SolveResult(
        SolveJob job, JobRequest request, JobMonitor monitor, Summary summary, Optional<Playthrough<?, ?, ?>> win)
        implements JobResult {
    @Override
    public Document document() {
        Setup<?, ?, ?> setup = request.setup();
        String source = job.dealFile().map(file -> "from " + file).orElse("");
        String deals = Figures.seeds(summary.firstSeed(), summary.games(), "deal");
        Document document = RunSections.start("Solve", setup, notices(), "exact solver (clairvoyant)", deals, source);
        if (win.isPresent()) {
            StringWriter line = new StringWriter();
            new Transcript<>(win.get(), Optional.empty()).printText(new PrintWriter(line), "", false);
            document.say("The deal can be won, as follows.").add(new Block.Verbatim(line.toString()));
        } else if (summary.games() > 1) {
            document.title(Figures.value(summary.winRate(), Unit.SHARE) + " of these "
                            + setup.type().title() + " deals were proved winnable")
                    .add(new Block.Facts(List.of(Fact.of("Winnable", summary.winRate(), Unit.SHARE)), List.of()))
                    .add(verdicts())
                    .add(hardestWin());
        } else {
            document.say(
                    summary.count(Outcome.LOST) == 1
                            ? "The deal cannot be won: every line of play loses."
                            : "No deal was decided.");
        }
        document.add(Sections.rules("Rules", setup.rules()));
        request.typedLine()
                .ifPresent(line -> document.add(Sections.reproduce(ReproducingCommand.of(line, setup.rules()))));
        return document;
    }

    @Override
    public void writePage(Appendable out) throws IOException {
        if (win.isPresent() && request.typedLine().isPresent()) {
            ReplayPage.write(out, request.typedLine().get(), win.get(), Optional.empty());
        } else {
            JobResult.super.writePage(out);
        }
    }

    @Override
    public Json json() {
        Json json = Json.document()
                .put("game", request.setup().type().id())
                .put("clairvoyant", true)
                .put("revision", request.setup().rules().revision())
                .put("ruleChanges", request.setup().rules().changes())
                .put("notes", request.setup().game().notes())
                .put(
                        "budget",
                        Json.object()
                                .put("nodes", job.budget().nodes())
                                .put("memory", job.budget().mebibytes()));
        RunData.putCounts(json, summary)
                .put("metrics", RunData.metrics(summary))
                .put("seeds", RunData.notableSeeds(summary));
        win.ifPresent(played -> json.put("moves", played.replay().moves()));
        return json;
    }

    @Override
    public CsvTable csv() {
        CsvTable.Row row =
                new CsvTable.Row().put("game", request.setup().type().id()).put("clairvoyant", true);
        return RunData.withRevision(CsvTable.of(RunData.putCounts(row, summary)), request.setup());
    }

    @Override
    public List<Notice> notices() {
        List<Notice> notices = new ArrayList<>(Notice.notesOf(request.setup().game()));
        if (summary.isPartial()) {
            notices.add(Notice.partial("interrupted after " + Figures.count(summary.games(), "deal")));
        }
        if (summary.count(Outcome.UNFINISHED) > 0) {
            notices.add(Notice.note(overBudget()));
        }
        if (failed()) {
            notices.add(new Notice(
                    Notice.Kind.FAILURE,
                    "the solver crashed on " + Figures.count(summary.count(Outcome.CRASHED), "deal")
                            + ", first on the seed " + summary.crashedSeeds().get(0) + ": "
                            + String.join(", ", summary.crashes().keySet())));
        }
        return notices;
    }

    @Override
    public boolean failed() {
        return summary.count(Outcome.CRASHED) > 0;
    }

    @Override
    public void saveFiles() {
        job.replayFile()
                .ifPresent(file -> win.ifPresentOrElse(
                        played -> played.replay().write(file),
                        () -> monitor.warn("there is no winning line, so " + file + " was not written")));
    }

    static String ranOut(Budget budget) {
        return "The budget (--nodes " + budget.nodes() + ", --memory " + budget.mebibytes() + ") ran out";
    }

    private String overBudget() {
        String ranOut = ranOut(job.budget());
        long unfinished = summary.count(Outcome.UNFINISHED);
        Estimate ceiling = Estimate.ofShare(summary.count(Outcome.WON) + unfinished, summary.games());
        return summary.games() == 1
                ? ranOut + " before the deal was decided."
                : ranOut + " on " + Figures.count(unfinished, "deal") + ", first on the seed "
                        + summary.unfinishedSeeds().get(0) + ". Up to " + Figures.value(ceiling, Unit.SHARE)
                        + " of these deals may be winnable.";
    }

    private Section verdicts() {
        List<Row> rows = new ArrayList<>();
        for (Outcome outcome : RunSections.outcomes(summary)) {
            String verdict =
                    outcome == Outcome.WON ? "winnable" : outcome == Outcome.LOST ? "unwinnable" : outcome.toString();
            rows.add(RunSections.share(verdict, summary.count(outcome), summary));
        }
        List<Block> blocks =
                new ArrayList<>(List.of(EstimateChart.bars(List.of("Verdict", ">Deals"), "Share", Unit.SHARE, rows)));
        Distribution nodes = summary.metric("nodes");
        if (nodes.count() > 0) {
            blocks.add(new Block.Paragraph("Positions examined for a deal: " + Figures.count(Math.round(nodes.mean()))
                    + " on average, " + Figures.count(nodes.max()) + " at most."));
        }
        return Section.of(
                "Verdicts", "The solver sees every card, so this is a ceiling and not a player's win rate.", blocks);
    }

    private Section hardestWin() {
        if (job.dealFile().isPresent() || summary.count(Outcome.WON) == 0) {
            return Section.NONE;
        }
        String seed = Long.toString(summary.bestSeed().orElseThrow());
        return Section.of(
                "The hardest win to find", "", Block.Commands.of(request.setup().command("solve", "--seed", seed)));
    }
}
