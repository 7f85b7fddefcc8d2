package io.dungeonsim.app.shrink;

import io.dungeonsim.app.catalog.Shell;
import io.dungeonsim.app.catalog.TypedLine;
import io.dungeonsim.app.jobs.JobResult;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.DataTable;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Notice;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.app.report.Sections;
import io.dungeonsim.game.Redraw;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.shrink.Shrunk;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The short game that a {@link ShrinkJob} found. */
public record ShrinkResult<M, V, E>(ShrinkJob<M, V, E> job, Shrunk<M, V, E> shrunk, TypedLine typed)
        implements JobResult {
    @Override
    public Document document() {
        Replay replay = shrunk.replay();
        int changes = shrunk.game().rules().changes().size();
        Document document = new Document(
                "Shrink",
                List.of(job.type().title(), job.source()),
                changes == 0 ? "the defaults" : Figures.count(changes, "change") + " from the defaults");
        notices().forEach(document::add);
        document.say(Figures.count(job.original().moves().size(), "move") + " became "
                + Figures.count(replay.moves().size()) + ", on "
                + (replay.seed() == job.original().seed() ? "the same seed, " : "seed ") + replay.seed() + ".");
        replay.redraws()
                .forEach(point -> document.say("All that is hidden is drawn again after "
                        + Figures.count(point.after(), "move") + ", as in the original."));
        document.say("The fault: " + shrunk.fault() + ".");
        if (!shrunk.droppedRules().isEmpty()) {
            document.say("These rule changes made no difference, and were dropped: "
                    + String.join(", ", shrunk.droppedRules()) + ".");
        }
        List<List<DataTable.Cell>> rows = IntStream.range(0, replay.moves().size())
                .mapToObj(i -> DataTable.row(i + 1, replay.moves().get(i)))
                .toList();
        if (!rows.isEmpty()) {
            document.add(
                    Section.of("Moves", "The last one shows the fault.", new DataTable(List.of(">#", "Move"), rows)));
        }
        document.add(Sections.rules("Rules", shrunk.game().rules()));
        job.save().ifPresent(file -> document.add(Section.of("See it", "", Block.Commands.of(replayCommand(file)))));
        return document;
    }

    @Override
    public Json json() {
        return Json.document()
                .put("game", job.type().id())
                .put("fault", shrunk.fault())
                .put("partial", shrunk.isPartial())
                .put("originalSeed", Long.toString(job.original().seed()))
                .put("originalLength", job.original().moves().size())
                .put("seed", Long.toString(shrunk.replay().seed()))
                .put("moves", shrunk.replay().moves())
                .put(
                        "redraws",
                        shrunk.replay().redraws().stream()
                                .map(ShrinkResult::json)
                                .toList())
                .put("revision", shrunk.game().rules().revision())
                .put("ruleChanges", shrunk.game().rules().changes())
                .put("droppedRules", shrunk.droppedRules())
                .put("junit", junitTest());
    }

    @Override
    public CsvTable csv() {
        return CsvTable.of(new CsvTable.Row()
                .put("game", job.type().id())
                .put("fault", shrunk.fault())
                .put("partial", shrunk.isPartial())
                .put("original-length", job.original().moves().size())
                .put("length", shrunk.replay().moves().size())
                .put("seed", shrunk.replay().seed())
                .put("moves", String.join("; ", shrunk.replay().moves()))
                .put("dropped-rules", String.join(" ", shrunk.droppedRules())));
    }

    @Override
    public List<Notice> notices() {
        return shrunk.isPartial() ? List.of(Notice.partial("interrupted, so a shorter game may exist")) : List.of();
    }

    @Override
    public boolean failed() {
        return false;
    }

    @Override
    public void saveFiles() {
        job.save().ifPresent(shrunk.replay()::write);
    }

    /** Returns the source of a JUnit test that fails for as long as the fault remains. */
    public String junitTest() {
        return new JunitSource<>(shrunk, job.request()).text();
    }

    private static Json json(Redraw point) {
        return Json.object()
                .put("after", point.after())
                .put("seat", point.seat())
                .put("seed", Long.toString(point.seed()));
    }

    private String replayCommand(Path file) {
        List<String> words = new ArrayList<>(List.of(typed.program(), "replay", Shell.path(file)));
        job.request().strategy().ifPresent(spec -> words.addAll(typed.catalog().arguments(spec)));
        words.addAll(typed.catalog().pluginArguments());
        return Shell.command(words);
    }
}
