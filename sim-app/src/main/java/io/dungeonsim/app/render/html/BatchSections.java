package io.dungeonsim.app.render.html;

import static j2html.TagCreator.div;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.text;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Distribution;
import io.dungeonsim.statistics.Estimate;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The sections that describe one batch of games, in whichever report. */
final class BatchSections {
    static final int MOST_CAUSES = 12;

    private static final int MOST_BINS = 30;
    private static final int GAMES_FOR_FINE_BINS = 1000;
    private static final int MOST_SEEDS = 3;

    private BatchSections() {}

    /** Such as {@code 10,000 games, seeds 1 to 10000}. */
    static String seeds(Summary summary) {
        long last = summary.firstSeed() + summary.games() - 1;
        return Figures.count(summary.games(), "game")
                + (summary.games() > 1 ? ", seeds " + summary.firstSeed() + " to " + last : "");
    }

    /** Returns what a reader must know before trusting a batch's win rate. */
    static List<String> warnings(Summary summary) {
        List<String> warnings = new ArrayList<>();
        if (summary.isPartial()) {
            warnings.add("This result is partial: the run was interrupted after " + seeds(summary) + ".");
        }
        if (summary.count(Outcome.CRASHED) > 0) {
            warnings.add(Figures.count(summary.count(Outcome.CRASHED), "game") + " crashed ("
                    + String.join(", ", summary.crashes().keySet()) + "). A crash counts as no win.");
        }
        if (summary.count(Outcome.UNFINISHED) > 0) {
            warnings.add(Figures.count(summary.count(Outcome.UNFINISHED), "game")
                    + " reached the rule limits.decisions. An unfinished game counts as no win.");
        }
        return warnings;
    }

    /** Returns a metric's name with what it counts. */
    static String explained(Game<?, ?, ?> game, String metric) {
        String description = description(game, metric);
        return description.isEmpty() ? metric : description + " (" + metric + ")";
    }

    static String description(Game<?, ?, ?> game, String metric) {
        return metric.equals(Metric.DECISIONS.name())
                ? Metric.DECISIONS.description()
                : game.metrics().stream()
                        .filter(declared -> declared.name().equals(metric))
                        .map(Metric::description)
                        .findFirst()
                        .orElse("");
    }

    static DomContent survival(Game<?, ?, ?> game, List<SurvivalChart.Curve> curves) {
        List<SurvivalChart.Curve> measured =
                curves.stream().filter(curve -> curve.depths().count() > 0).toList();
        if (measured.isEmpty()) {
            return Blocks.NOTHING;
        }
        int shown = Math.min(measured.size(), Plot.MOST_SERIES);
        return Blocks.section(
                "How far games get",
                "The curve drops where games end, won or lost. The shaded band is the 95% interval."
                        + (shown < measured.size() ? " The first " + shown + " arms are drawn." : ""),
                SurvivalChart.render(explained(game, game.depthMetric()), measured.subList(0, shown)));
    }

    static DomContent causes(Summary summary) {
        long lost = summary.count(Outcome.LOST);
        if (lost == 0) {
            return Blocks.NOTHING;
        }
        RowChart chart = RowChart.bars(Scale.Unit.SHARE);
        List<Map.Entry<String, Long>> causes = List.copyOf(summary.causes().entrySet());
        int shown = causes.size() > MOST_CAUSES + 1 ? MOST_CAUSES : causes.size();
        long rest = lost;
        for (Map.Entry<String, Long> cause : causes.subList(0, shown)) {
            chart.add(
                    cause.getKey(),
                    Figures.count(cause.getValue(), "game"),
                    Estimate.ofShare(cause.getValue(), summary.games()));
            rest -= cause.getValue();
        }
        if (shown < causes.size()) {
            chart.add(
                    causes.size() - shown + " other causes",
                    Figures.count(rest, "game"),
                    Estimate.ofShare(rest, summary.games()));
        }
        return Blocks.section(
                "What loses games",
                "The share of all games that each cause lost, with its 95% interval.",
                chart.render("Share of games"));
    }

    static DomContent metrics(Game<?, ?, ?> game, Summary summary) {
        if (summary.games() == summary.count(Outcome.CRASHED)) {
            return Blocks.NOTHING;
        }
        List<DomContent> histograms = new ArrayList<>();
        List<String> constant = new ArrayList<>();
        List<List<DomContent>> rows = new ArrayList<>();
        summary.metrics().forEach((name, values) -> {
            if (values.min() == values.max()) {
                constant.add(name + " is " + Amounts.whole(values.min()));
            } else {
                histograms.add(div(h3(name), div(Blocks.note(description(game, name))), histogram(name, values)));
            }
            Estimate mean = values.meanEstimate();
            List<DomContent> row = new ArrayList<>(List.of(
                    text(name),
                    Blocks.cell(Amounts.value(mean, Scale.Unit.NUMBER), Amounts.interval(mean, Scale.Unit.NUMBER)),
                    text(Amounts.decimal(values.sd(), 2))));
            for (int value :
                    new int[] {values.min(), values.quantile(0.05), values.median(), values.quantile(0.95), values.max()
                    }) {
                row.add(text(Amounts.whole(value)));
            }
            rows.add(row);
        });
        return Blocks.section(
                "Metrics",
                "The share of games with each value. Whiskers are 95% intervals, and a dashed line marks the mean.",
                div().withClass("multiples").with(histograms),
                Blocks.note(constant.isEmpty() ? "" : "In every game, " + String.join(", ", constant) + "."),
                Blocks.folded(
                        "Show the figures",
                        Blocks.table(
                                "numbers",
                                List.of("Metric", "Mean", "SD", "Least", "5%", "Median", "95%", "Most"),
                                rows)));
    }

    /** Returns the replay commands for a batch's best and worst games. */
    static List<DomContent> extremeGames(Setup<?, ?, ?> setup, Summary summary) {
        List<DomContent> games = new ArrayList<>();
        summary.bestSeed().ifPresent(seed -> games.add(replay("Best game", "", setup, seed)));
        summary.worstSeed().ifPresent(seed -> games.add(replay("Worst game", "", setup, seed)));
        return games;
    }

    /** Returns the replay commands for a batch's crashed, unfinished, best and worst games. */
    static List<DomContent> notableGames(Setup<?, ?, ?> setup, Summary summary) {
        List<DomContent> games = new ArrayList<>();
        summary.crashedSeeds().stream()
                .limit(MOST_SEEDS)
                .forEach(seed -> games.add(replay("Crashed", "", setup, seed)));
        summary.unfinishedSeeds().stream().limit(1).forEach(seed -> games.add(replay("Unfinished", "", setup, seed)));
        games.addAll(extremeGames(setup, summary));
        return games;
    }

    static DomContent replay(String name, String remark, Setup<?, ?, ?> setup, long seed) {
        return Blocks.commands(
                name, (remark.isEmpty() ? "" : remark + " · ") + "seed " + seed, setup.replayCommand(seed));
    }

    static DomContent replays(List<DomContent> commands) {
        return commands.isEmpty()
                ? Blocks.NOTHING
                : Blocks.section(
                        "Games to look at",
                        "Add --html game.html to a command to step through its game in a browser.",
                        commands.toArray(DomContent[]::new));
    }

    private static DomContent histogram(String name, Distribution values) {
        // Few games in many bins would show mostly noise.
        List<Distribution.Bin> bins =
                values.histogram(values.count() < GAMES_FOR_FINE_BINS ? MOST_BINS / 2 : MOST_BINS);
        long fullest = bins.stream().mapToLong(Distribution.Bin::count).max().orElse(0);
        double tallest = Estimate.ofShare(fullest, values.count()).high();
        Plot plot = new Plot(
                Scale.within(bins.get(0).from() - 0.5, bins.get(bins.size() - 1).to() + 0.5, 5, Scale.Unit.WHOLE),
                Scale.covering(0, tallest, 3, Scale.Unit.SHARE));
        for (Distribution.Bin bin : bins) {
            double gap = 0.06 * (bin.to() + 1.0 - bin.from());
            String range = Amounts.whole(bin.from()) + (bin.to() > bin.from() ? " to " + Amounts.whole(bin.to()) : "");
            Estimate share = Estimate.ofShare(bin.count(), values.count());
            plot.column(
                    bin.from() - 0.5 + gap,
                    bin.to() + 0.5 - gap,
                    share.estimate(),
                    range + ": " + Figures.count(bin.count(), "game") + ", "
                            + Amounts.withInterval(share, Scale.Unit.SHARE));
            if (bin.count() > 0) {
                plot.whisker(0, (bin.from() + (double) bin.to()) / 2, share.low(), share.high());
            }
        }
        Estimate mean = values.meanEstimate();
        plot.upright(
                mean.estimate(),
                "mean " + Amounts.value(mean, Scale.Unit.NUMBER) + " " + Amounts.margin(mean, Scale.Unit.NUMBER));
        return plot.render("Histogram of " + name, "", "", 96);
    }
}
