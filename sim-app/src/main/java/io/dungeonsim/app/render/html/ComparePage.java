package io.dungeonsim.app.render.html;

import static j2html.TagCreator.div;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.text;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.game.Game;
import io.dungeonsim.lab.Comparison;
import io.dungeonsim.lab.Contrast;
import io.dungeonsim.lab.Trial;
import io.dungeonsim.lab.Variant;
import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.Distribution;
import io.dungeonsim.statistics.Estimate;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The report of {@code compare}. */
public final class ComparePage {

    private static final int MOST_ARMS_WITH_SEEDS = 6;

    private final LabContext context;
    private final Comparison comparison;
    private final Game<?, ?, ?> game;
    private final List<Trial> trials;

    private ComparePage(LabContext context, Comparison comparison) {
        this.context = context;
        this.comparison = comparison;
        game = context.baseline().game();
        trials = Stream.concat(Stream.of(comparison.baseline()), comparison.contrasts().stream())
                .toList();
    }

    public static String render(LabContext context, Comparison comparison) {
        return new ComparePage(context, comparison).render();
    }

    private String render() {
        List<SurvivalChart.Curve> curves = trials.stream()
                .map(trial -> new SurvivalChart.Curve(
                        LabContext.name(trial.variant()), trial.summary().metric(game.depthMetric())))
                .toList();
        return context.page(
                "Comparison",
                comparison,
                sentences(),
                List.of(
                        differences(),
                        winRates(),
                        BatchSections.survival(game, curves),
                        metrics(),
                        causes(),
                        changes()),
                comparison.contrasts().stream()
                        .limit(MOST_ARMS_WITH_SEEDS)
                        .flatMap(this::flips)
                        .toList());
    }

    /** Leads with the greatest clear difference. */
    private List<String> sentences() {
        List<Contrast> arms = comparison.contrasts();
        String basis = "Every arm played the same "
                + BatchSections.seeds(comparison.baseline().summary()) + ".";
        if (arms.size() == 1) {
            return List.of(arms.get(0).sentence(), basis);
        }
        List<Contrast> clear = arms.stream()
                .filter(arm -> arm.difference().isSignificant())
                .sorted(Comparator.comparingDouble(
                        arm -> -Math.abs(arm.difference().estimate())))
                .toList();
        return clear.isEmpty()
                ? List.of("None of the " + arms.size() + " changes makes a clear difference to the win rate", basis)
                : List.of(
                        clear.get(0).sentence(),
                        clear.size() + " of " + arms.size() + " changes " + (clear.size() == 1 ? "makes" : "make")
                                + " a clear difference. " + basis);
    }

    /** Returns a seed that flipped the way that an arm leans, and for a lone arm one that flipped the other way. */
    private Stream<DomContent> flips(Contrast arm) {
        boolean rises = arm.difference().estimate() > 0;
        return (comparison.contrasts().size() == 1 ? Stream.of(rises, !rises) : Stream.of(rises))
                .flatMap(intoAWin -> context.flip(LabContext.name(arm.variant()), arm, intoAWin));
    }

    private DomContent differences() {
        RowChart chart = RowChart.forest(Scale.Unit.POINTS);
        for (Contrast arm : comparison.contrasts()) {
            String verdict = switch (arm.verdict()) {
                case HIGHER -> "higher";
                case LOWER -> "lower";
                case SAME -> "practically the same";
                case UNCLEAR -> "not clear";
            };
            chart.add(
                    LabContext.name(arm.variant()),
                    verdict + ", " + Amounts.pValue(arm.difference().p()),
                    arm.difference());
        }
        return Blocks.section(
                "Difference from the baseline",
                "Paired by seed, with 95% intervals. A triangle is a clear difference, and a hollow circle is not."
                        + (comparison.contrasts().size() > 1 ? " The p-values allow for the number of arms." : "")
                        + (comparison.isSequential() ? " The figures allow for stopping at a verdict." : ""),
                chart.render("Change in win rate, in points"));
    }

    private DomContent winRates() {
        RowChart chart = RowChart.bars(Scale.Unit.SHARE);
        chart.add(
                LabContext.name(comparison.baseline().variant()),
                "",
                comparison.baseline().summary().winRate());
        for (Contrast arm : comparison.contrasts()) {
            String flips = Figures.count(arm.pairing().gained(), "win") + " gained, "
                    + Figures.count(arm.pairing().lost()) + " lost";
            chart.add(LabContext.name(arm.variant()), flips, arm.summary().winRate());
        }
        return Blocks.section(
                "Win rate of each arm",
                "These 95% intervals can overlap even where the paired difference is clear.",
                chart.render("Win rate"));
    }

    private DomContent metrics() {
        List<String> headings = new ArrayList<>(List.of("Metric", "Baseline mean"));
        comparison.contrasts().forEach(arm -> headings.add(LabContext.name(arm.variant())));
        List<List<DomContent>> rows = new ArrayList<>();
        comparison.baseline().summary().metrics().forEach((name, values) -> {
            if (values.count() > 0) {
                rows.add(metricRow(name, values));
            }
        });
        return rows.isEmpty()
                ? Blocks.NOTHING
                : Blocks.section(
                        "Change in each metric",
                        "Paired differences of the means, with 95% intervals. An arrow marks an interval that leaves"
                                + " out zero; among many metrics, one may do so by chance.",
                        Blocks.table("numbers", headings, rows));
    }

    private List<DomContent> metricRow(String name, Distribution values) {
        List<DomContent> row = new ArrayList<>(List.of(
                Blocks.cell(name, BatchSections.description(game, name)),
                text(Amounts.value(values.meanEstimate(), Scale.Unit.NUMBER))));
        for (Contrast arm : comparison.contrasts()) {
            Difference change = arm.pairing().metrics().get(name);
            row.add(change == null ? text("") : change(change));
        }
        return row;
    }

    private static DomContent change(Difference change) {
        String arrow = change.low() > 0 ? "▲ " : change.high() < 0 ? "▼ " : "";
        return div(Blocks.cell(
                        arrow + Amounts.value(Amounts.estimate(change), Scale.Unit.CHANGE),
                        Amounts.interval(Amounts.estimate(change), Scale.Unit.CHANGE)))
                .withCondClass(!arrow.isEmpty(), "clear");
    }

    private DomContent causes() {
        List<String> causes = trials.stream()
                .flatMap(trial -> trial.summary().causes().keySet().stream().limit(BatchSections.MOST_CAUSES))
                .distinct()
                .toList();
        if (causes.isEmpty()) {
            return Blocks.NOTHING;
        }
        List<String> headings = new ArrayList<>(List.of("Cause"));
        trials.forEach(trial -> headings.add(LabContext.name(trial.variant())));
        List<List<DomContent>> rows = new ArrayList<>();
        for (String cause : causes) {
            List<DomContent> row = new ArrayList<>(List.of(text(cause)));
            for (Trial trial : trials) {
                Map<String, Long> losses = trial.summary().causes();
                Estimate share = Estimate.ofShare(
                        losses.getOrDefault(cause, 0L), trial.summary().games());
                row.add(Blocks.cell(Amounts.share(share), Amounts.shareInterval(share)));
            }
            rows.add(row);
        }
        return Blocks.section(
                "What loses games",
                "The share of all games that each of the commonest causes lost, with its 95% interval.",
                Blocks.table("numbers", headings, rows));
    }

    private DomContent changes() {
        Variant baseline = comparison.baseline().variant();
        List<DomContent> arms = new ArrayList<>();
        for (Contrast arm : comparison.contrasts()) {
            Variant variant = arm.variant();
            String player = Setup.describe(variant.strategy());
            boolean sameRules = variant.rules().changesFrom(baseline.rules()).isEmpty()
                    && baseline.rules().changesFrom(variant.rules()).isEmpty();
            arms.add(div(
                            h3(LabContext.name(variant)),
                            Blocks.note(
                                    sameRules || !player.equals(Setup.describe(baseline.strategy()))
                                            ? "Played by " + player
                                                    + (sameRules ? ", under the baseline's rules." : ".")
                                            : ""),
                            sameRules ? Blocks.NOTHING : Blocks.changes(variant.rules(), baseline.rules(), "Baseline"))
                    .withClass("arm"));
        }
        return Blocks.section("What each arm changes", "", arms.toArray(DomContent[]::new));
    }
}
