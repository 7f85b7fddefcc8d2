package io.dungeonsim.app.jobs;

import io.dungeonsim.app.batch.BatchRunner;
import io.dungeonsim.app.batch.CrashSaver;
import io.dungeonsim.app.catalog.ReproducingCommand;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Notice;
import io.dungeonsim.app.report.PlayoutNotices;
import io.dungeonsim.app.report.Sections;
import io.dungeonsim.explain.Skill;
import io.dungeonsim.explain.Study;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Reports how a design plays.
 *
 * @param judge who plays the playouts, written as for {@code --strategy}, unless the study is to choose
 */
public record StudyJob(Optional<String> judge) implements Job {
    @Override
    public JobResult run(JobRequest request, JobMonitor monitor) {
        Study.Answer study = study(request.setup(), request, monitor);
        return new Result(request, study, ResultWarnings.unfamiliarRules(request.setup(), study.summary()), monitor);
    }

    private <M, V, E> Study.Answer study(Setup<M, V, E> setup, JobRequest request, JobMonitor monitor) {
        Study<M, V, E> study = Study.of(setup.game(), setup.strategy(), setup.strategies());
        judge.map(setup::parseStrategy).ifPresent(study::judge);
        request.batch().games().ifPresent(study::games);
        setup.scenario().defined().texts().forEach(study::define);
        long first = request.batch().seed();
        try (BatchRunner runner = new BatchRunner(request.batch(), monitor)) {
            study.firstSeed(first).backend(runner).onProgress(monitor::progress).cancelWhen(monitor::isCancelled);
            runner.rows(Variants.arm(setup), false).ifPresent(rows -> study.onGame(row -> rows.accept("", row)));
            return study.run();
        }
    }

    private record Result(JobRequest request, Study.Answer study, Optional<String> doubt, JobMonitor monitor)
            implements JobResult {
        @Override
        public Document document() {
            Setup<?, ?, ?> setup = request.setup();
            Document document = RunSections.start(
                    "Study", setup, notices(), Setup.describe(setup.strategy()), RunSections.seeds(study.summary()));
            new StudyReport(setup, study).addTo(document);
            if (!setup.scenario().defined().texts().isEmpty()
                    && study.exploits().games() > 0) {
                document.add(RunSections.metrics(setup, study.summary()));
            }
            document.add(Sections.rules("Rules", setup.rules()));
            request.typedLine()
                    .map(line -> line.withVersions(setup.type()).withJudge(study.judge()))
                    .ifPresent(line -> document.add(
                            Sections.reproduce(ReproducingCommand.of(line, setup.rules(), setup.strategy()))));
            return document;
        }

        @Override
        public Json json() {
            return new StudyData(request.setup(), study).json(notices());
        }

        @Override
        public CsvTable csv() {
            return new StudyData(request.setup(), study).csv();
        }

        @Override
        public List<Notice> notices() {
            List<Notice> notices =
                    new ArrayList<>(Notice.notesOf(request.setup().game()));
            notices.addAll(PlayoutNotices.of(study.judge(), study.crashes(), study.isPartial()));
            doubt.map(Notice::warning).ifPresent(notices::add);
            for (Skill.Rung rung : study.skill().ladder()) {
                if (crashed(rung.summary()) > 0) {
                    notices.add(Notice.warning(Figures.count(crashed(rung.summary()), "game") + " of " + rung.strategy()
                            + " crashed, counted as no win and left out of the other figures"));
                }
            }
            return notices;
        }

        @Override
        public boolean failed() {
            return !study.crashes().isEmpty()
                    || study.skill().ladder().stream().anyMatch(rung -> crashed(rung.summary()) > 0);
        }

        @Override
        public void saveFiles() {
            CrashSaver saver = new CrashSaver(request.batch(), monitor);
            study.skill()
                    .ladder()
                    .forEach(
                            rung -> saver.save(StudyReport.playedBy(request.setup(), rung.strategy()), rung.summary()));
        }

        private static long crashed(Summary summary) {
            return summary.count(Outcome.CRASHED);
        }
    }
}
