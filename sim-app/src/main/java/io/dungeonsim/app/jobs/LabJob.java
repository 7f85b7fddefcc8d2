package io.dungeonsim.app.jobs;

import io.dungeonsim.app.batch.BatchRunner;
import io.dungeonsim.app.batch.CrashSaver;
import io.dungeonsim.app.catalog.ReproducingCommand;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.Notice;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.app.report.Sections;
import io.dungeonsim.lab.Answer;
import io.dungeonsim.lab.Lab;
import io.dungeonsim.lab.Trial;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A job that puts one question to the {@link Lab}. A subclass asks it and describes the answer. This class adds what all
 * share: the batches, expectations, notices, crashed games, the first fields of JSON and the end of the document.
 *
 * @param <A> the lab's answer
 */
public abstract class LabJob<A extends Answer> implements Job {
    private static final int MOST_CRASHES_SHOWN = 3;
    private static final int MOST_STRATEGIES_NAMED = 3;

    private final String kind;

    /** Takes what the document is called, such as {@code Comparison}. */
    LabJob(String kind) {
        this.kind = kind;
    }

    /** Puts the question to the lab and runs it. */
    abstract A ask(Lab lab);

    /** Returns the runs that the answer shows, each of which must meet the expectations. */
    abstract List<? extends Trial> trials(A answer);

    /** Says in a few words which games were played. */
    abstract String games(A answer);

    /** Adds the answer's sentences and blocks. */
    abstract void describe(A answer, Variants variants, Document document);

    /** Adds the job's own fields. */
    abstract Json json(A answer, Variants variants, Json json);

    abstract CsvTable csv(A answer, Variants variants, JobMonitor monitor);

    /** Writes the files that the job's own options ask for. */
    void saveFiles(A answer, Variants variants, JobRequest request, JobMonitor monitor) {}

    /** Returns whether the games' CSV has rows of several arms, and so must name each row's. */
    boolean listsSeveralArms() {
        return true;
    }

    /** Returns whether the arms have different strategies. The heading then names none. */
    boolean variesStrategy(A answer) {
        return false;
    }

    /** Returns whether the job's command has {@code --strategy}. */
    boolean takesStrategy() {
        return true;
    }

    /** Returns the runs to check for win rates near 0% or 100%, or none if the job compares no win rates. */
    List<? extends Trial> compared(A answer) {
        return List.of();
    }

    /** Returns whether the job's command can train a bot for each arm. */
    boolean takesTraining() {
        return false;
    }

    /** Returns this job with a bot trained for each arm's rules, and saved in a folder. */
    public final Job withTraining(BotTrainer trainer, Path folder) {
        return (request, monitor) -> {
            ArmBots bots = new ArmBots(trainer, folder, request, monitor);
            return run(request, monitor, new Variants(bots.baseline(request.setup()), Optional.of(bots)));
        };
    }

    @Override
    public final JobResult run(JobRequest request, JobMonitor monitor) {
        return run(request, monitor, new Variants(request.setup()));
    }

    private JobResult run(JobRequest request, JobMonitor monitor, Variants variants) {
        Expectations expectations = Expectations.of(request);
        A answer;
        try (BatchRunner runner = new BatchRunner(request.batch(), monitor)) {
            Lab lab = runner.attach(variants.lab(), Variants.arm(request.setup()), listsSeveralArms());
            request.precision().ifPresent(lab::precision);
            variants.bots().ifPresent(bots -> bots.attach(lab, runner));
            answer = ask(lab);
        }
        List<Notice> notices = new ArrayList<>();
        answer.notes().forEach(note -> notices.add(Notice.note(note)));
        variants.bots().ifPresent(bots -> notices.addAll(bots.notices()));
        notices.addAll(ScenarioNotices.of(request));
        List<String> notes = notices.stream().map(Notice::text).toList();
        if (answer.isPartial()) {
            notices.add(Notice.partial("interrupted"));
        }
        List<String> warnings = warnings(answer, variants);
        warnings.forEach(warning -> notices.add(Notice.warning(warning)));
        if (!expectations.all().isEmpty()) {
            trials(answer)
                    .forEach(trial -> notices.addAll(
                            expectations.judge(trial.summary(), trial.variant().label() + ": ")));
        }
        return new Result<>(this, answer, variants, notices, notes, warnings, request, monitor);
    }

    private List<String> warnings(A answer, Variants variants) {
        List<String> warnings = new ArrayList<>(answer.warnings());
        List<? extends Trial> trials = trials(answer);
        boolean trained = variants.bots().isPresent();
        List<? extends Trial> checked = takesTraining() ? trials : trials.subList(0, Math.min(1, trials.size()));
        String advice =
                trained ? "raise --effort, or train one" : takesTraining() ? "add --train, or train one" : "train one";
        warnings.addAll(ResultWarnings.unfamiliarRules(checked, variants, advice));
        ResultWarnings.extremeWinRates(compared(answer), variants, trained).ifPresent(warnings::add);
        return warnings;
    }

    private record Result<A extends Answer>(
            LabJob<A> job,
            A answer,
            Variants variants,
            List<Notice> notices,
            List<String> notes,
            List<String> warnings,
            JobRequest request,
            JobMonitor monitor)
            implements JobResult {
        @Override
        public Document document() {
            Setup<?, ?, ?> base = variants.base();
            boolean trained = variants.bots().isPresent();
            String player = !job.takesStrategy() || job.variesStrategy(answer)
                    ? ""
                    : trained ? "trained bots" : Setup.describe(base.strategy());
            Document document = RunSections.start(job.kind, base, notices, player, job.games(answer));
            job.trials(answer).stream()
                    .map(trial -> trial.variant().strategy())
                    .filter(strategy -> strategy.type().isClairvoyant())
                    .map(strategy -> Notice.note(strategy + " is clairvoyant: it sees what is hidden from a player."))
                    .distinct()
                    .limit(MOST_STRATEGIES_NAMED)
                    .forEach(document::add);
            job.describe(answer, variants, document);
            if (!answer.crashes().isEmpty()) {
                document.add(Notice.note(
                                "Some games crashed, and count as no win. Commands to replay the first are below."))
                        .add(Section.of("Crashed games", "", new Block.Commands(crashes())));
            }
            document.add(Sections.rules("Baseline rules", base.rules()));
            request.typedLine()
                    .map(line -> line.withVersions(base.type()))
                    .ifPresent(line -> document.add(Sections.reproduce(
                            !job.takesStrategy() || (trained && !request.setup().hasChosenStrategy())
                                    ? ReproducingCommand.of(line, base.rules())
                                    : ReproducingCommand.of(line, base.rules(), base.strategy()))));
            return document;
        }

        @Override
        public Json json() {
            Json shared = Json.document()
                    .put("game", variants.base().type().id())
                    .put("revision", variants.base().rules().revision())
                    .put("headline", answer.headline())
                    .put("partial", answer.isPartial())
                    .put("warnings", warnings)
                    .put("notes", notes);
            return job.json(answer, variants, shared);
        }

        @Override
        public CsvTable csv() {
            return RunData.withRevision(job.csv(answer, variants, monitor), variants.base());
        }

        @Override
        public boolean failed() {
            return !answer.crashes().isEmpty() || Expectations.anyFailed(notices);
        }

        @Override
        public void saveFiles() {
            new CrashSaver(request.batch(), monitor).save(answer, job.trials(answer), variants::setup);
            job.saveFiles(answer, variants, request, monitor);
        }

        private List<Block.Command> crashes() {
            return answer.crashes().stream()
                    .limit(MOST_CRASHES_SHOWN)
                    .map(crash -> RunSections.replay(
                            "",
                            "Crashed · " + Variants.label(crash.variant()),
                            variants.setup(crash.variant()),
                            crash.seed()))
                    .toList();
        }
    }
}
