package io.dungeonsim.app.jobs;

import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.EstimateChart.Row;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.lab.Grid;
import io.dungeonsim.lab.Leaders;
import io.dungeonsim.statistics.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Describes which of a sweep's leaders can be told apart. Places count from 1 in every form. */
record LeadersReport(Grid grid, Leaders leaders) {
    void addTo(Document document) {
        document.say(leaders.sentence());
        if (!leaders.pairs().stream()
                .filter(pair -> pair.ahead() == 0)
                .allMatch(pair -> pair.lead().isSignificant())) {
            document.say("Raise --games to tell closer leaders apart.");
        }
        List<Row> rows = new ArrayList<>();
        for (int place = 0; place < leaders.ranking().size(); place++) {
            Grid.Cell cell = leaders.ranking().get(place);
            String beaten = beaten(place, ", ");
            rows.add(Row.of(
                    (place + 1) + ". " + String.join(" · ", cell.values()) + Variants.clairvoyance(cell.variant()),
                    grid.measure().of(cell.summary()),
                    beaten.isEmpty() ? "none" : beaten));
        }
        document.add(Section.of(
                "The leaders on fresh seeds",
                "The chance that any pair is wrongly told apart is at most 5%.",
                new Block.Paragraph("Each played "
                        + RunSections.seeds(leaders.ranking().get(0).summary()) + "."),
                EstimateChart.bars(
                        List.of("Leader", "Clearly ahead of"),
                        Axes.title(grid.measure()),
                        Unit.of(grid.measure()),
                        rows)));
    }

    Json json(Variants variants) {
        List<Json> ranking = new ArrayList<>();
        for (int place = 0; place < leaders.ranking().size(); place++) {
            Grid.Cell cell = leaders.ranking().get(place);
            ranking.add(variants.json(cell)
                    .put("values", Axes.json(grid.axes(), cell.values()))
                    .put("place", place + 1)
                    .put("clearlyAheadOf", beaten(place)));
        }
        List<Json> pairs = leaders.pairs().stream()
                .map(pair -> Json.object()
                        .put("ahead", pair.ahead() + 1)
                        .put("behind", pair.behind() + 1)
                        .put("difference", pair.lead())
                        .put("clear", pair.lead().isSignificant()))
                .toList();
        return Json.object()
                .put("sentence", leaders.sentence())
                .put("closeCellsLeftOut", leaders.closeCellsLeftOut())
                .put("ranking", ranking)
                .put("pairs", pairs);
    }

    /** Adds the leaders' columns to a cell's row. They are empty for a cell that is no leader. */
    void addTo(CsvTable.Row row, Grid.Cell cell) {
        Optional<Integer> place = IntStream.range(0, leaders.ranking().size())
                .boxed()
                .filter(index -> leaders.ranking().get(index).values().equals(cell.values()))
                .findFirst();
        Optional<Estimate> fresh = place.map(
                index -> grid.measure().of(leaders.ranking().get(index).summary()));
        row.put("leader-place", place.map(index -> index + 1).orElse(null))
                .putEstimate("leader-value", fresh.orElse(null))
                .put("clearly-ahead-of", place.map(index -> beaten(index, " ")).orElse(null));
    }

    private List<Integer> beaten(int place) {
        return leaders.clearlyAheadOf(place).stream().map(index -> index + 1).toList();
    }

    private String beaten(int place, String separator) {
        return beaten(place).stream().map(String::valueOf).collect(Collectors.joining(separator));
    }
}
