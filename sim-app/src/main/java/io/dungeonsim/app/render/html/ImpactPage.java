package io.dungeonsim.app.render.html;

import static j2html.TagCreator.p;
import static j2html.TagCreator.text;

import io.dungeonsim.app.report.Figures;
import io.dungeonsim.game.Part;
import io.dungeonsim.lab.Ranking;
import io.dungeonsim.simulation.Summary;
import j2html.tags.DomContent;
import java.util.List;
import java.util.stream.Collectors;

/** The report of {@code impact}. */
public final class ImpactPage {
    private static final int MOST_UNFOLDED = 25;
    private static final int PARTS_WITH_SEEDS = 3;

    private ImpactPage() {}

    public static String render(LabContext context, Ranking ranking) {
        Summary baseline = ranking.baseline().summary();
        return context.page(
                "Impact",
                ranking,
                "With every part in, the win rate is " + Amounts.share(baseline.winRate()) + " ("
                        + Amounts.shareInterval(baseline.winRate()) + "). Every arm played the same "
                        + BatchSections.seeds(baseline) + ".",
                List.of(bars(ranking), unused(ranking), skipped(ranking)),
                ranking.removals().stream()
                        .limit(PARTS_WITH_SEEDS)
                        .flatMap(removal -> context.flip(
                                "Without " + removal.part().id(),
                                removal,
                                removal.difference().estimate() > 0))
                        .toList());
    }

    private static DomContent bars(Ranking ranking) {
        RowChart chart = RowChart.bars(Scale.Unit.POINTS).foldAfter(MOST_UNFOLDED);
        for (Ranking.Removal removal : ranking.removals()) {
            String remark = removal.part().kind();
            if (removal.uses().isPresent() && removal.summary().games() > 0) {
                double share =
                        (double) removal.uses().getAsLong() / removal.summary().games();
                remark += ", used in " + Figures.percent(share, 0) + " of games";
            }
            chart.add(removal.part().id(), remark, removal.difference());
        }
        return Blocks.section(
                "What taking each part out does",
                "A bar to the left means that the player does worse without the part. Whiskers are 95% intervals."
                        + " A hollow bar could be chance, given how many parts were tried.",
                chart.render("Change in win rate, in points"));
    }

    private static DomContent unused(Ranking ranking) {
        return ranking.unused().isEmpty()
                ? Blocks.NOTHING
                : Blocks.section(
                        "Never used",
                        "None of the baseline's games used these parts.",
                        p(ranking.unused().stream().map(Part::id).collect(Collectors.joining(", "))));
    }

    private static DomContent skipped(Ranking ranking) {
        List<List<DomContent>> rows = ranking.skipped().entrySet().stream()
                .map(skipped -> List.<DomContent>of(text(skipped.getKey().id()), text(skipped.getValue())))
                .toList();
        return rows.isEmpty()
                ? Blocks.NOTHING
                : Blocks.section(
                        "Not measured",
                        "The game cannot be played without these parts.",
                        Blocks.table("reasons", List.of("Part", "Why"), rows));
    }
}
