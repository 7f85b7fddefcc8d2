package io.dungeonsim.app.jobs;

import com.google.common.collect.Lists;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.lab.Grid;
import io.dungeonsim.lab.Lab;
import io.dungeonsim.lab.Sweep;
import io.dungeonsim.simulation.Summary;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Shows how the win rate or a metric's mean moves across a grid of values. */
public final class SweepJob extends LabJob<Grid> {
    private final List<String> axes;
    private final String measure;
    private final OptionalInt leaders;

    /**
     * Makes the job.
     *
     * @param axes each written as {@link Sweep#vary(String)} reads it
     * @param measure {@code win-rate} or a metric's name
     * @param leaders how many {@link Sweep#leaders} to play again, unless the sweep is to choose
     */
    public SweepJob(List<String> axes, String measure, OptionalInt leaders) {
        super("Sweep");
        this.leaders = leaders;
        this.axes = List.copyOf(axes);
        this.measure = measure;
    }

    @Override
    Grid ask(Lab lab) {
        Sweep sweep = lab.sweep().measure(measure);
        axes.forEach(sweep::vary);
        leaders.ifPresent(sweep::leaders);
        return sweep.run();
    }

    @Override
    List<Grid.Cell> trials(Grid answer) {
        return answer.cells();
    }

    @Override
    boolean variesStrategy(Grid answer) {
        return Axes.varyTheStrategy(answer.axes());
    }

    @Override
    List<Grid.Cell> compared(Grid answer) {
        return answer.measure().isWinRate() ? answer.cells() : List.of();
    }

    @Override
    boolean takesTraining() {
        return true;
    }

    @Override
    String games(Grid answer) {
        if (answer.cells().isEmpty()) {
            return "no games";
        }
        Summary first = answer.cells().get(0).summary();
        boolean even = answer.cells().stream().allMatch(cell -> cell.summary().games() == first.games());
        return Figures.count(answer.cells().size(), "cell")
                + (even ? " of " + RunSections.seeds(first) : ", seeds from " + first.firstSeed());
    }

    @Override
    void describe(Grid answer, Variants variants, Document document) {
        new SweepReport(answer).addTo(document, variants);
    }

    // Both forms are lazy views, since 100,000 cells would not fit in memory as JSON or CSV.
    @Override
    Json json(Grid answer, Variants variants, Json json) {
        List<Json> cells = Lists.transform(
                answer.cells(), cell -> variants.json(cell).put("values", Axes.json(answer.axes(), cell.values())));
        answer.leaders().ifPresent(best -> json.put("leaders", new LeadersReport(answer, best).json(variants)));
        return json.put("measure", answer.measure().name())
                .put("axes", Axes.json(answer.axes()))
                .put("cells", new Json.Lines(cells));
    }

    @Override
    CsvTable csv(Grid answer, Variants variants, JobMonitor monitor) {
        Optional<LeadersReport> best = answer.leaders().map(found -> new LeadersReport(answer, found));
        return new CsvTable(Axes.keys(answer.axes()), Lists.transform(answer.cells(), cell -> {
            CsvTable.Row row = Axes.put(variants.row(cell), answer.axes(), cell.values());
            best.ifPresent(report -> report.addTo(row, cell));
            return row;
        }));
    }
}
