package io.dungeonsim.cli.lab;

import io.dungeonsim.app.render.Table;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.lab.Comparison;
import io.dungeonsim.lab.Contrast;
import io.dungeonsim.lab.Measure;
import io.dungeonsim.lab.Trial;
import io.dungeonsim.simulation.Pairing;
import io.dungeonsim.statistics.Estimate;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A comparison for people: the verdicts, the win rates, the metrics, and seeds to replay. */
final class CompareText {
    private static final int SEEDS_SHOWN = 5;

    private CompareText() {}

    static void print(PrintWriter out, Arms arms, Comparison answer) {
        answer.contrasts()
                .forEach(contrast ->
                        out.println(Table.printable(contrast.sentence() + Shown.clairvoyance(contrast.variant()))));
        out.println();
        winRates(answer).print(out);
        List<String> corrections = new ArrayList<>();
        if (answer.contrasts().size() > 1) {
            corrections.add("p is corrected for " + answer.contrasts().size() + " comparisons.");
        }
        if (answer.isSequential()) {
            corrections.add("The change's interval and p allow for stopping early.");
        }
        if (!corrections.isEmpty()) {
            out.println(String.join(" ", corrections));
        }
        for (Contrast contrast : answer.contrasts()) {
            out.println();
            out.println(Table.printable(Shown.label(contrast.variant())));
            if (contrast.summary().count(Outcome.CRASHED) < contrast.summary().games()) {
                metrics(answer.baseline(), contrast).print(out);
            }
            Pairing pairing = contrast.pairing();
            printFlips(out, arms, contrast, "loss", "win", pairing.gained(), pairing.gainedSeeds());
            printFlips(out, arms, contrast, "win", "loss", pairing.lost(), pairing.lostSeeds());
        }
    }

    private static Table winRates(Comparison answer) {
        Measure rate = Measure.WIN_RATE;
        Estimate baseline = answer.baseline().summary().winRate();
        int places = Shown.places(rate, Stream.of(baseline));
        int points = Shown.places(answer.contrasts().stream().mapToDouble(one -> 100 * Shown.margin(one.difference())));
        Table table = new Table("Arm", ">Win rate", ">95% interval", ">Change, points", ">95% interval", ">p");
        table.row(
                Shown.label(answer.baseline().variant()),
                Shown.value(rate, baseline.estimate(), places),
                Shown.interval(rate, baseline, places));
        for (Contrast contrast : answer.contrasts()) {
            Estimate own = contrast.summary().winRate();
            table.row(
                    Shown.label(contrast.variant()),
                    Shown.value(rate, own.estimate(), places),
                    Shown.interval(rate, own, places),
                    Figures.signed(100 * contrast.difference().estimate(), points),
                    Shown.interval(contrast.difference(), 100, points),
                    Shown.p(contrast.difference().p()));
        }
        return table;
    }

    private static Table metrics(Trial baseline, Contrast contrast) {
        Table table = new Table("Mean", ">Baseline", ">This arm", ">Change", ">95% interval").indent(2);
        contrast.pairing().metrics().forEach((name, difference) -> {
            int places = Math.max(2, Shown.places(DoubleStream.of(Shown.margin(difference))));
            table.row(
                    name,
                    Figures.decimal(baseline.summary().metric(name).mean(), 2),
                    Figures.decimal(contrast.summary().metric(name).mean(), 2),
                    Figures.signed(difference.estimate(), places),
                    Shown.interval(difference, 1, places));
        });
        return table;
    }

    private static void printFlips(
            PrintWriter out, Arms arms, Contrast contrast, String from, String to, long count, List<Long> seeds) {
        if (count == 0) {
            return;
        }
        List<String> shown = Shown.seeds(seeds.subList(0, Math.min(SEEDS_SHOWN, seeds.size())));
        out.println();
        out.println("  " + Figures.count(count, "seed") + " went from a " + from + " to a " + to + ": "
                + String.join(", ", shown) + (count > shown.size() ? ", ..." : ""));
        new Table("", "")
                .indent(4)
                .row("before", arms.base().replayCommand(seeds.get(0)))
                .row("after", arms.of(contrast.variant()).replayCommand(seeds.get(0)))
                .print(out);
    }
}
