package io.dungeonsim.app.jobs;

import io.dungeonsim.app.catalog.ReproducingCommand;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.catalog.Shell;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.EstimateChart.Row;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Notice;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.app.report.Sections;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.learning.TrainingResult;
import io.dungeonsim.statistics.Estimate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answer of a {@link TrainJob}.
 *
 * @param start what people call the bot that the training began with
 * @param saved whether the file was written
 */
record TrainResult(TrainJob job, JobRequest request, String start, TrainingResult result, boolean saved)
        implements JobResult {
    @Override
    public Document document() {
        Setup<?, ?, ?> setup = request.setup();
        Document document =
                RunSections.start("Training", setup, notices(), Figures.count(result.games(), "practice game"));
        document.say(headline()).say(whatWasSaved());
        if (isTested()) {
            List<Row> rows = List.of(Row.of("Before", result.before()), Row.of("After", result.after()));
            document.add(Section.of(
                    measure() + " on " + Figures.count(result.testGames(), "seed"),
                    "Both bots played the same seeds, which were not used in practice. The lines are 95% intervals.",
                    EstimateChart.bars(List.of("Bot"), measure(), Unit.SHARE, rows)));
        }
        if (saved) {
            document.add(Section.of(
                    "Play it", "", Block.Commands.of(setup.command("run", "--strategy", Shell.path(job.file())))));
        }
        document.add(Sections.rules("Rules", setup.rules()));
        request.typedLine()
                .map(line -> setup.hasChosenStrategy()
                        ? ReproducingCommand.of(line, setup.rules(), setup.strategy())
                        : ReproducingCommand.of(line, setup.rules()))
                .ifPresent(command -> document.add(Sections.reproduce(command)));
        return document;
    }

    @Override
    public Json json() {
        return Json.document()
                .put("game", request.setup().type().id())
                .put("revision", request.setup().rules().revision())
                .put("ruleChanges", request.setup().rules().changes())
                .put("headline", headline())
                .put("partial", result.cancelled())
                .put("notes", Notice.texts(notices(), Notice.Kind.NOTE))
                .put("file", saved ? job.file().toString() : null)
                .put("effort", job.trainer().effort())
                .put("practiceGames", result.games())
                .put("testGames", result.testGames())
                .put("improved", result.improved())
                .put("before", ifTested(result.before()))
                .put("after", ifTested(result.after()))
                .put("difference", ifTested(result.change()));
    }

    @Override
    public CsvTable csv() {
        CsvTable.Row row = new CsvTable.Row()
                .put("game", request.setup().type().id())
                .put("file", saved ? job.file().toString() : null)
                .put("effort", job.trainer().effort())
                .put("practice-games", result.games())
                .put("test-games", result.testGames())
                .put("partial", result.cancelled())
                .put("improved", result.improved())
                .putEstimate("before", ifTested(result.before()))
                .putEstimate("after", ifTested(result.after()))
                .putEstimate("difference", ifTested(Figures.estimate(result.change())))
                .put("p", ifTested(result.change().p()));
        return RunData.withRevision(CsvTable.of(row), request.setup());
    }

    @Override
    public List<Notice> notices() {
        List<Notice> notices = new ArrayList<>(Notice.notesOf(request.setup().game()));
        if (isSelfPlay()) {
            notices.add(
                    Notice.note("The bot learnt by self-play. Scores are payoffs as a share of their range, against "
                            + start + " that makes one move in five at random, with seats rotated."));
        }
        if (result.cancelled()) {
            notices.add(Notice.partial("interrupted after " + Figures.count(result.games(), "practice game")));
        }
        if (result.cancelled() && result.improved()) {
            notices.add(Notice.note("These seeds also picked the best bot so far, so its win rate may be too high."));
        }
        return notices;
    }

    @Override
    public boolean failed() {
        return false;
    }

    // The job has saved the bot, since a failure to print must not lose it.
    @Override
    public void saveFiles() {}

    private String headline() {
        if (!isTested() || (result.cancelled() && !result.improved())) {
            return "The training stopped before any bot had beaten " + start + ".";
        }
        Estimate change = Figures.estimate(result.change());
        return "The new bot " + (isSelfPlay() ? "scores " : "wins ") + Figures.value(result.after(), Unit.SHARE)
                + " and " + start + " "
                + Figures.value(result.before(), Unit.SHARE) + ", a change of " + Figures.value(change, Unit.POINTS)
                + " points (" + Figures.interval(change, Unit.POINTS) + ").";
    }

    private String whatWasSaved() {
        if (!saved) {
            return job.file() + " was left as it was.";
        }
        if (result.cancelled()) {
            return job.file() + " holds " + (result.improved() ? "the best bot so far" : start) + ".";
        }
        return result.improved()
                ? "The new bot is saved in " + job.file() + "."
                : "No gain was shown, so " + job.file() + " holds " + start + ". A larger --effort may find one.";
    }

    private boolean isSelfPlay() {
        return request.setup().game().seatsCompete();
    }

    private String measure() {
        return isSelfPlay() ? "Score" : "Win rate";
    }

    private boolean isTested() {
        return result.testGames() > 0;
    }

    private <T> @Nullable T ifTested(T figure) {
        return isTested() ? figure : null;
    }
}
