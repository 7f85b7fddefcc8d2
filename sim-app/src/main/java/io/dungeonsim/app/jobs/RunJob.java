package io.dungeonsim.app.jobs;

import io.dungeonsim.app.batch.BatchRequest;
import io.dungeonsim.app.batch.BatchRunner;
import io.dungeonsim.app.batch.CrashSaver;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Notice;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.lab.Scenario;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.simulation.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** Plays many games, and gives the win rate and the statistics of balance. */
public final class RunJob implements Job {
    @Override
    public JobResult run(JobRequest request, JobMonitor monitor) {
        Expectations expectations = Expectations.of(request);
        Summary summary;
        try (BatchRunner runner = new BatchRunner(request.batch(), monitor)) {
            summary = runner.simulate(Variants.arm(request.setup()), simulation -> chooseSeeds(simulation, request));
        }
        List<Notice> notices = new ArrayList<>(Notice.notesOf(request.setup().game()));
        notices.addAll(ScenarioNotices.of(request));
        Scenario scenario = request.setup().scenario();
        scenario.note(request.setup().game()).ifPresent(note -> notices.add(Notice.note(note)));
        scenario.warnings(request.setup().game()).forEach(warning -> notices.add(Notice.warning(warning)));
        if (summary.isPartial()) {
            notices.add(Notice.partial("interrupted after " + Figures.count(summary.games(), "game")));
        }
        double margin = summary.winRate().margin();
        if (!summary.isPartial() && margin > request.precision().orElse(1)) {
            String limit = request.setup().scenarioChoice().deals().isPresent() ? "the deals" : "--games";
            notices.add(Notice.warning(limit + " ran out at a precision of " + Figures.percent(margin, 2)));
        }
        ResultWarnings.unfamiliarRules(request.setup(), summary).ifPresent(doubt -> notices.add(Notice.warning(doubt)));
        notices.addAll(expectations.judge(summary, ""));
        return new Result(request.setup(), summary, notices, new CrashSaver(request.batch(), monitor));
    }

    private static Simulation chooseSeeds(Simulation simulation, JobRequest request) {
        BatchRequest batch = request.batch();
        OptionalLong deals = request.setup().scenario().dealsFrom(batch.seed());
        if (request.precision().isPresent()) {
            simulation.firstSeed(batch.seed()).precision(request.precision().getAsDouble());
            if (batch.games().isEmpty() && deals.isEmpty()) {
                return simulation;
            }
        }
        long games = batch.games()
                .orElse(deals.orElse(request.setup().strategy().type().defaultGames()));
        return simulation.seeds(batch.seed(), Math.min(games, deals.orElse(games)));
    }

    private record Result(Setup<?, ?, ?> setup, Summary summary, List<Notice> notices, CrashSaver crashes)
            implements JobResult {
        @Override
        public Document document() {
            return RunReport.of(setup, summary, notices);
        }

        @Override
        public Json json() {
            return RunData.json(setup, summary)
                    .put("notes", Notice.texts(notices, Notice.Kind.NOTE))
                    .put("warnings", Notice.texts(notices, Notice.Kind.WARNING));
        }

        @Override
        public CsvTable csv() {
            return RunData.withRevision(CsvTable.of(RunData.row(setup.type().id(), setup.strategy(), summary)), setup);
        }

        @Override
        public boolean failed() {
            return summary.count(Outcome.CRASHED) > 0 || Expectations.anyFailed(notices);
        }

        @Override
        public void saveFiles() {
            crashes.save(setup, summary);
        }
    }
}
