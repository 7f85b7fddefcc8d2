package io.dungeonsim.app.jobs;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.lab.Lab;
import io.dungeonsim.lab.Trial;
import io.dungeonsim.lab.Tune;
import io.dungeonsim.lab.Tuning;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Estimate;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the values that give a target win rate or mean, and confirms them on fresh seeds. */
public final class TuneJob extends LabJob<Tuning> {
    private final List<String> axes;
    private final String target;
    private final Optional<Path> rulesFile;

    /** Takes the axes and the target as {@link Tune} reads them, and where to write the tuned rules. */
    public TuneJob(List<String> axes, String target, Optional<Path> rulesFile) {
        super("Tuning");
        this.axes = List.copyOf(axes);
        this.target = target;
        this.rulesFile = rulesFile;
    }

    @Override
    Tuning ask(Lab lab) {
        Tune tune = lab.tune().target(target);
        axes.forEach(tune::vary);
        return tune.run();
    }

    @Override
    List<Trial> trials(Tuning answer) {
        return List.of(answer.confirmation());
    }

    @Override
    boolean listsSeveralArms() {
        return false;
    }

    @Override
    boolean variesStrategy(Tuning answer) {
        return Axes.varyTheStrategy(answer.axes());
    }

    @Override
    boolean takesTraining() {
        return true;
    }

    @Override
    String games(Tuning answer) {
        long games =
                answer.candidates().stream().mapToLong(Tuning.Candidate::games).sum();
        return Figures.count(answer.candidates().size(), "candidate") + " in " + Figures.count(games, "game");
    }

    @Override
    void describe(Tuning answer, Variants variants, Document document) {
        new TuneReport(answer)
                .addTo(document, variants.setup(answer.confirmation().variant()));
    }

    @Override
    Json json(Tuning answer, Variants variants, Json json) {
        return json.put("measure", answer.measure().name())
                .put("target", answer.target())
                .put("reach", answer.reach())
                .put("best", Axes.json(answer.axes(), List.copyOf(answer.best().values())))
                .put("confirmation", variants.json(answer.confirmation()))
                .put(
                        "candidates",
                        Lists.transform(
                                answer.candidates(),
                                candidate -> Json.object()
                                        .put("values", Axes.json(answer.axes(), candidate.values()))
                                        .put("games", candidate.games())
                                        .put("result", candidate.estimate())));
    }

    @Override
    CsvTable csv(Tuning answer, Variants variants, JobMonitor monitor) {
        List<String> columns = new ArrayList<>(Axes.keys(answer.axes()));
        columns.addAll(List.of("stage", "games", "measure", "estimate", "low", "high", "target", "reach"));
        Summary summary = answer.confirmation().summary();
        CsvTable.Row confirmation = row(
                        answer,
                        List.copyOf(answer.best().values()),
                        summary.games(),
                        answer.measure().of(summary))
                .put("stage", "confirmation")
                .put("reach", answer.reach())
                .put(
                        "clairvoyant",
                        answer.confirmation().variant().strategy().type().isClairvoyant())
                .put("partial", answer.isPartial());
        List<CsvTable.Row> search = Lists.transform(
                answer.candidates(),
                one -> row(answer, one.values(), one.games(), one.estimate()).put("stage", "search"));
        return new CsvTable(columns, Iterables.concat(List.of(confirmation), search));
    }

    @Override
    void saveFiles(Tuning answer, Variants variants, JobRequest request, JobMonitor monitor) {
        if (answer.isPartial()) {
            rulesFile.ifPresent(file -> monitor.warn(file + " was not written, because the search did not finish"));
        } else {
            rulesFile.ifPresent(answer::writeRules);
        }
    }

    private static CsvTable.Row row(Tuning answer, List<String> values, long games, Estimate estimate) {
        return Axes.put(new CsvTable.Row(), answer.axes(), values)
                .put("games", games)
                .put("measure", answer.measure().name())
                .put("estimate", estimate.estimate())
                .put("low", estimate.low())
                .put("high", estimate.high())
                .put("target", answer.target());
    }
}
