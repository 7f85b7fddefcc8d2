package io.dungeonsim.app.jobs;

import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.lab.Compare;
import io.dungeonsim.lab.Comparison;
import io.dungeonsim.lab.Contrast;
import io.dungeonsim.lab.Lab;
import io.dungeonsim.lab.Trial;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Tells what some changes do, by playing the same seeds with and without each. */
public final class CompareJob extends LabJob<Comparison> {
    private final List<String> arms;
    private final boolean untilDecided;

    /** Takes each arm as {@link Compare#vs(String)} reads it, and whether to stop at a verdict. */
    public CompareJob(List<String> arms, boolean untilDecided) {
        super("Comparison");
        this.arms = List.copyOf(arms);
        this.untilDecided = untilDecided;
    }

    @Override
    Comparison ask(Lab lab) {
        Compare compare = lab.compare();
        arms.forEach(compare::vs);
        return (untilDecided ? compare.untilDecided() : compare).run();
    }

    @Override
    List<Trial> trials(Comparison answer) {
        return Stream.concat(Stream.of(answer.baseline()), answer.contrasts().stream())
                .toList();
    }

    @Override
    List<Trial> compared(Comparison answer) {
        Contrast closest = Collections.min(
                answer.contrasts(),
                Comparator.comparingDouble(arm -> Math.abs(arm.difference().estimate())));
        return List.of(answer.baseline(), closest);
    }

    @Override
    boolean takesTraining() {
        return true;
    }

    @Override
    String games(Comparison answer) {
        return "each arm " + RunSections.seeds(answer.baseline().summary());
    }

    @Override
    void describe(Comparison answer, Variants variants, Document document) {
        if (answer.baseline().summary().games() > 0) {
            new CompareReport(answer, trials(answer), variants).addTo(document);
        }
    }

    @Override
    Json json(Comparison answer, Variants variants, Json json) {
        List<Json> all = new ArrayList<>(List.of(variants.json(answer.baseline())));
        answer.contrasts().forEach(contrast -> all.add(variants.contrastJson(contrast)));
        return json.put("untilDecided", answer.isSequential()).put("arms", all);
    }

    @Override
    CsvTable csv(Comparison answer, Variants variants, JobMonitor monitor) {
        List<CsvTable.Row> rows = new ArrayList<>();
        rows.add(variants.row(answer.baseline())
                .put("arm", answer.baseline().variant().label()));
        answer.contrasts()
                .forEach(arm -> rows.add(
                        variants.contrastRow(arm).put("arm", arm.variant().label())));
        return new CsvTable(
                Stream.concat(Stream.of("arm"), Variants.CONTRAST_COLUMNS.stream())
                        .toList(),
                rows);
    }
}
