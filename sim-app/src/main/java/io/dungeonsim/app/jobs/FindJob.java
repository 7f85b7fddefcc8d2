package io.dungeonsim.app.jobs;

import com.google.common.collect.Lists;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.control.GameGuard;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.files.Folders;
import io.dungeonsim.app.record.Recorder;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.DataTable;
import io.dungeonsim.app.report.DataTable.Cell;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.lab.Find;
import io.dungeonsim.lab.Findings;
import io.dungeonsim.lab.Lab;
import io.dungeonsim.lab.Trial;
import io.dungeonsim.simulation.GameRow;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the first games in which something happens. */
public final class FindJob extends LabJob<Findings> {
    private static final int METRICS_SHOWN = 6;

    private final List<String> conditions;
    private final int limit;
    private final Optional<Path> folder;

    /** Takes conditions as {@link Find#where} reads them, how many games to find, and where to save their replays. */
    public FindJob(List<String> conditions, int limit, Optional<Path> folder) {
        super("Search");
        this.conditions = List.copyOf(conditions);
        this.limit = limit;
        this.folder = folder;
    }

    @Override
    Findings ask(Lab lab) {
        folder.ifPresent(target -> Folders.checkWritable("--save", target));
        Find find = lab.find().limit(limit);
        conditions.forEach(find::where);
        return find.run();
    }

    @Override
    List<Trial> trials(Findings answer) {
        return List.of();
    }

    @Override
    boolean listsSeveralArms() {
        return false;
    }

    @Override
    String games(Findings answer) {
        return Figures.seeds(answer.firstSeed(), answer.games(), "game");
    }

    @Override
    void describe(Findings answer, Variants variants, Document document) {
        document.say(answer.headline());
        if (answer.matches().size() < limit && !answer.isPartial()) {
            document.say("Raise --games to look further.");
        }
        if (answer.matches().isEmpty()) {
            return;
        }
        Setup<?, ?, ?> setup = variants.base();
        List<String> headings = new ArrayList<>(List.of(">Seed", "Outcome", "Cause"));
        List<String> shown = metricsToShow(setup, answer);
        shown.forEach(name -> headings.add(">" + name));
        document.add(new DataTable(headings, Lists.transform(answer.matches(), match -> {
            String explanation = match.outcome() == Outcome.LOST
                    ? setup.game().describeCause(match.cause()).orElse("")
                    : "";
            List<Object> row =
                    new ArrayList<>(List.of(match.seed(), match.outcome(), Cell.of(match.cause(), explanation)));
            Map<String, Integer> values = match.metrics();
            shown.stream().filter(values::containsKey).map(values::get).forEach(row::add);
            return DataTable.row(row);
        })));
        document.add(RunSections.replays(Lists.transform(
                answer.matches(), match -> new Block.Command("", "", setup.replayCommand(match.seed())))));
    }

    @Override
    Json json(Findings answer, Variants variants, Json json) {
        return json.putStrategy(variants.base().strategy())
                .put("conditions", answer.conditions())
                .put("firstSeed", Long.toString(answer.firstSeed()))
                .put("games", answer.games())
                .put(
                        "matches",
                        Lists.transform(
                                answer.matches(),
                                match -> Json.object()
                                        .put("seed", Long.toString(match.seed()))
                                        .put("outcome", match.outcome())
                                        .put("cause", match.cause().isEmpty() ? null : match.cause())
                                        .put("metrics", match.metrics())
                                        .put("replay", variants.base().replayCommand(match.seed()))));
    }

    @Override
    CsvTable csv(Findings answer, Variants variants, JobMonitor monitor) {
        Setup<?, ?, ?> setup = variants.base();
        List<String> columns = new ArrayList<>(List.of("seed", "outcome", "cause"));
        columns.addAll(metrics(setup));
        columns.addAll(List.of("clairvoyant", "replay"));
        return new CsvTable(columns, Lists.transform(answer.matches(), match -> {
            CsvTable.Row row = new CsvTable.Row();
            match.metrics().forEach(row::put);
            return row.put("seed", match.seed())
                    .put("outcome", match.outcome())
                    .put("cause", match.cause())
                    .put("clairvoyant", setup.strategy().type().isClairvoyant())
                    .put("replay", setup.replayCommand(match.seed()));
        }));
    }

    @Override
    void saveFiles(Findings answer, Variants variants, JobRequest request, JobMonitor monitor) {
        if (folder.isEmpty() || answer.matches().isEmpty()) {
            return;
        }
        Folders.create(folder.get());
        GameGuard guard = new GameGuard(request.batch().timeout(), monitor);
        int saved = 0;
        for (GameRow match : answer.matches()) {
            // A search that was interrupted still saves what it found; an interruption of the saving stops it.
            if (answer.isPartial() || !monitor.isCancelled()) {
                save(variants.base(), match.seed(), folder.get(), guard);
                saved++;
            }
        }
        monitor.inform("saved " + Figures.count(saved, "replay file") + " in " + folder.get());
    }

    private static <M, V, E> void save(Setup<M, V, E> setup, long seed, Path folder, GameGuard guard) {
        Recorder.ofSetup(setup, seed, Integer.MAX_VALUE, guard)
                .replay()
                .write(folder.resolve(setup.type().id() + "-seed-" + seed + ".json"));
    }

    // A game may have more metrics than fit a line, so these are the first few, the defined ones, and any that a
    // condition names.
    private static List<String> metricsToShow(Setup<?, ?, ?> setup, Findings answer) {
        List<String> all = metrics(setup);
        return all.stream()
                .filter(name -> all.indexOf(name) < METRICS_SHOWN
                        || all.indexOf(name) > setup.game().metrics().size()
                        || answer.conditions().stream()
                                .anyMatch(text -> Spelling.fold(text).startsWith(name)))
                .toList();
    }

    private static List<String> metrics(Setup<?, ?, ?> setup) {
        return Stream.of(
                        List.of(Metric.DECISIONS),
                        setup.game().metrics(),
                        setup.scenario().defined().metrics())
                .flatMap(List::stream)
                .map(Metric::name)
                .toList();
    }
}
