package io.dungeonsim.cli.batch;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.render.Table;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Distribution;
import io.dungeonsim.statistics.Estimate;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;

/** A run for people. Other commands borrow its heading and its way of writing an interval. */
public final class RunText {
    private static final int BAR = 30;
    private static final int BINS = 12;
    private static final int MOST_CAUSES = 10;
    private static final int MOST_PLACES = 5;

    private RunText() {}

    public static void print(PrintWriter out, Setup<?, ?, ?> setup, Summary summary) {
        printHeading(out, setup, summary);
        if (summary.games() == 0) {
            return;
        }
        out.println("Win rate  " + share(summary.winRate()));
        out.println();
        outcomes(summary).print(out);
        if (summary.count(Outcome.CRASHED) < summary.games()) {
            out.println();
            metrics(summary).print(out);
            out.println();
            histogram(setup.game().depthMetric(), summary).print(out);
        }
        out.println();
        out.println("Replay a game");
        replays(setup, summary).print(out);
    }

    /** Prints the game, the strategy, the seeds, the rules, the game's notes and any interruption, then a gap. */
    public static void printHeading(PrintWriter out, Setup<?, ?, ?> setup, Summary summary) {
        out.println(setup.type().title() + " · " + Table.printable(Setup.describe(setup.strategy())) + " · "
                + seeds(summary.firstSeed(), summary.games()));
        String rules = setup.ruleOptions();
        out.println("Rules: " + (rules.isEmpty() ? "the defaults" : Table.printable(rules)));
        for (String note : setup.game().notes()) {
            out.println("Note: " + Table.printable(note));
        }
        if (summary.isPartial()) {
            out.println("PARTIAL RESULT: interrupted after " + Figures.count(summary.games(), "game") + ".");
        }
        out.println();
    }

    /** Such as {@code 10,000 games, seeds 1 to 10000}. Seeds have no commas, so that they can be pasted. */
    public static String seeds(long first, long games) {
        String range = games == 1 ? ", seed " + first : ", seeds " + first + " to " + (first + games - 1);
        return Figures.count(games, "game") + (games == 0 ? "" : range);
    }

    /** Such as {@code 42.1%  (95% interval 41.1% to 43.1%)}, with as many places as the interval earns. */
    public static String share(Estimate share) {
        int places = 1;
        while (places < MOST_PLACES && 100 * share.margin() * StrictMath.pow(10, places) < 2) {
            places++;
        }
        return Figures.percent(share.estimate(), places) + "  (95% interval " + Figures.percent(share.low(), places)
                + " to " + Figures.percent(share.high(), places) + ")";
    }

    private static Table outcomes(Summary summary) {
        Table table = new Table("Outcome", ">Games", ">Share", "");
        for (Outcome outcome : RunData.ENDINGS) {
            long count = summary.count(outcome);
            if (count > 0 || outcome == Outcome.WON || outcome == Outcome.LOST) {
                addShare(table, outcome.toString(), count, summary.games());
            }
            if (outcome == Outcome.LOST || outcome == Outcome.CRASHED) {
                addCauses(table, outcome == Outcome.LOST ? summary.causes() : summary.crashes(), summary.games());
            }
        }
        return table;
    }

    private static void addCauses(Table table, Map<String, Long> causes, long games) {
        int shown = causes.size() <= MOST_CAUSES ? causes.size() : MOST_CAUSES - 1;
        int index = 0;
        long rest = 0;
        for (Map.Entry<String, Long> cause : causes.entrySet()) {
            if (++index <= shown) {
                addShare(table, (index == causes.size() ? "└ " : "├ ") + cause.getKey(), cause.getValue(), games);
            } else {
                rest += cause.getValue();
            }
        }
        if (rest > 0) {
            addShare(table, "└ " + (causes.size() - shown) + " other causes", rest, games);
        }
    }

    private static void addShare(Table table, String label, long count, long games) {
        double share = (double) count / games;
        table.row(label, Figures.count(count), Figures.percent(share), Figures.bar(share, BAR));
    }

    private static Table metrics(Summary summary) {
        Table table = new Table("Metric", ">Mean", ">SD", ">Min", ">5%", ">25%", ">Median", ">75%", ">95%", ">Max");
        for (Map.Entry<String, Distribution> metric : summary.metrics().entrySet()) {
            Distribution values = metric.getValue();
            table.row(
                    metric.getKey(),
                    Figures.decimal(values.mean(), 2),
                    Figures.decimal(values.sd(), 2),
                    values.min(),
                    values.quantile(0.05),
                    values.quantile(0.25),
                    values.median(),
                    values.quantile(0.75),
                    values.quantile(0.95),
                    values.max());
        }
        return table;
    }

    private static Table histogram(String metric, Summary summary) {
        Distribution values = summary.metric(metric);
        List<Distribution.Bin> bins = values.histogram(BINS);
        long tallest = 1;
        for (Distribution.Bin bin : bins) {
            tallest = Math.max(tallest, bin.count());
        }
        Table table = new Table(">How far: " + metric, ">Games", ">Share", "");
        for (Distribution.Bin bin : bins) {
            table.row(
                    bin.from() == bin.to() ? Integer.toString(bin.from()) : bin.from() + " to " + bin.to(),
                    Figures.count(bin.count()),
                    Figures.percent((double) bin.count() / values.count()),
                    Figures.bar((double) bin.count() / tallest, BAR));
        }
        return table;
    }

    private static Table replays(Setup<?, ?, ?> setup, Summary summary) {
        Table table = new Table("", "").indent(2);
        if (summary.bestSeed().isPresent()) {
            table.row("best", setup.replayCommand(summary.bestSeed().getAsLong()));
            table.row("worst", setup.replayCommand(summary.worstSeed().orElseThrow()));
        }
        if (!summary.unfinishedSeeds().isEmpty()) {
            table.row(
                    "unfinished", setup.replayCommand(summary.unfinishedSeeds().get(0)));
        }
        for (long seed : summary.crashedSeeds()) {
            table.row("crashed", setup.replayCommand(seed));
        }
        return table;
    }
}
