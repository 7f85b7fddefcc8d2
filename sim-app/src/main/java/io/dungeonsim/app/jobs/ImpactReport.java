package io.dungeonsim.app.jobs;

import com.google.common.base.Splitter;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.DataTable;
import io.dungeonsim.app.report.DataTable.Cell;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.EstimateChart.Row;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.game.Part;
import io.dungeonsim.lab.Ranking;
import io.dungeonsim.statistics.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/** Describes a ranking of parts for people. */
record ImpactReport(Ranking ranking, Variants variants) {
    private static final int PARTS_WITH_SEEDS = 3;

    void addTo(Document document) {
        // The first sentence heads the page.
        Splitter.onPattern("(?<=\\.) ").limit(2).split(ranking.headline()).forEach(document::say);
        Estimate winRate = ranking.baseline().summary().winRate();
        document.say("With every part in, the win rate is " + Figures.withInterval(winRate, Unit.SHARE) + ".")
                .add(removals())
                .add(unused())
                .add(skipped())
                .add(seeds());
    }

    private Section removals() {
        List<Row> rows = ranking.removals().stream()
                .map(removal -> Row.of(
                                removal.part().id(),
                                removal.difference(),
                                removal.part().kind(),
                                share(removal.draws()),
                                share(removal.uses()))
                        .explained(explanation(removal.part())))
                .toList();
        return Section.of(
                "What taking each part out does",
                "A bar to the left means that the player does worse without the part. Whiskers are 95% intervals."
                        + " A hollow bar could be chance, given how many parts were tried.",
                EstimateChart.bars(
                        List.of("Without", "Kind", ">Drawn in", ">Used in"), "Change, points", Unit.POINTS, rows),
                new Block.Paragraph("Drawn and used are shares of the baseline's games. p is corrected for "
                        + Figures.count(rows.size(), "comparison") + "."));
    }

    private String share(OptionalLong games) {
        long all = ranking.baseline().summary().games();
        return games.isPresent() ? Figures.value(Estimate.ofShare(games.getAsLong(), all), Unit.SHARE) : "";
    }

    private String explanation(Part part) {
        return variants.base().game().describePart(part.id()).orElse("");
    }

    private Section unused() {
        if (ranking.unused().isEmpty()) {
            return Section.NONE;
        }
        List<List<Cell>> explained = ranking.unused().stream()
                .filter(part -> !explanation(part).isEmpty())
                .map(part -> DataTable.row(part.id(), explanation(part)))
                .toList();
        return Section.of(
                "Never used by " + variants.base().strategy().label(),
                "None of the baseline's games used these parts, though some may have drawn them.",
                new Block.Paragraph(ranking.unused().stream().map(Part::id).collect(Collectors.joining(", "))),
                explained.isEmpty()
                        ? Section.NONE
                        : Section.of("", "", new DataTable(List.of("Part", "What it is"), explained))
                                .asDetail());
    }

    private Section skipped() {
        List<List<Cell>> rows = new ArrayList<>();
        ranking.skipped()
                .forEach((part, reason) -> rows.add(DataTable.row(Cell.of(part.id(), explanation(part)), reason)));
        return rows.isEmpty()
                ? Section.NONE
                : Section.of(
                        "Cannot be removed",
                        "The game cannot be played without these parts.",
                        new DataTable(List.of("Part", "Why"), rows));
    }

    private Section seeds() {
        List<Section> parts = ranking.removals().stream()
                .limit(PARTS_WITH_SEEDS)
                .map(removal -> Section.of(
                        "Without " + removal.part().id(),
                        "",
                        variants.flips(removal, removal.difference().estimate() > 0)))
                .toList();
        return Section.of("Seeds that flipped", "", parts).asDetail();
    }
}
