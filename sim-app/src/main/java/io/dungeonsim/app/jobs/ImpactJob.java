package io.dungeonsim.app.jobs;

import com.google.common.collect.Lists;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.game.Part;
import io.dungeonsim.lab.Impact;
import io.dungeonsim.lab.Lab;
import io.dungeonsim.lab.Ranking;
import io.dungeonsim.lab.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Ranks a game's cards and other parts by what removing each does to the win rate. */
public final class ImpactJob extends LabJob<Ranking> {
    private final List<String> only;

    /** Takes the kinds and ids of the parts to remove, or none for all. */
    public ImpactJob(List<String> only) {
        super("Impact");
        this.only = List.copyOf(only);
    }

    @Override
    Ranking ask(Lab lab) {
        Impact impact = lab.impact();
        only.forEach(impact::only);
        return impact.run();
    }

    @Override
    List<Trial> trials(Ranking answer) {
        return Stream.concat(Stream.of(answer.baseline()), answer.removals().stream())
                .toList();
    }

    @Override
    List<Trial> compared(Ranking answer) {
        return trials(answer);
    }

    @Override
    String games(Ranking answer) {
        return "each arm " + RunSections.seeds(answer.baseline().summary());
    }

    @Override
    void describe(Ranking answer, Variants variants, Document document) {
        if (answer.baseline().summary().games() > 0) {
            new ImpactReport(answer, variants).addTo(document);
        }
    }

    @Override
    Json json(Ranking answer, Variants variants, Json json) {
        List<Json> skipped = new ArrayList<>();
        answer.skipped()
                .forEach((part, reason) ->
                        skipped.add(Json.object().put("part", part.id()).put("reason", reason)));
        return json.put("baseline", variants.json(answer.baseline()))
                .put(
                        "parts",
                        Lists.transform(
                                answer.removals(),
                                removal -> variants.contrastJson(removal)
                                        .put("part", removal.part().id())
                                        .put("kind", removal.part().kind())
                                        .put("usedInGames", removal.uses())
                                        .put("drawnInGames", removal.draws())))
                .put("unused", Lists.transform(answer.unused(), Part::id))
                .put("skipped", skipped);
    }

    @Override
    CsvTable csv(Ranking answer, Variants variants, JobMonitor monitor) {
        List<CsvTable.Row> rows = new ArrayList<>();
        rows.add(variants.row(answer.baseline())
                .put("kind", answer.baseline().variant().label()));
        for (Ranking.Removal removal : answer.removals()) {
            rows.add(variants.contrastRow(removal)
                    .put("part", removal.part().id())
                    .put("kind", removal.part().kind())
                    .put("used-in-games", removal.uses())
                    .put("drawn-in-games", removal.draws()));
        }
        answer.skipped().forEach((part, reason) -> monitor.warn(part.id() + " cannot be removed: " + reason));
        Stream<String> leading = Stream.of("part", "kind", "used-in-games");
        return new CsvTable(
                Stream.concat(leading, Variants.CONTRAST_COLUMNS.stream()).toList(), rows);
    }
}
