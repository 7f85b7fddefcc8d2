package io.dungeonsim.cli.lab;

import io.dungeonsim.app.report.Figures;
import io.dungeonsim.lab.Measure;
import io.dungeonsim.lab.Variant;
import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.Estimate;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The lab's figures as cells of a table, with as many places as their intervals earn. */
final class Shown {
    private static final int MOST_PLACES = 4;

    private Shown() {}

    /** Returns the places for a column, which its median interval decides. Shares count in points. */
    static int places(DoubleStream margins) {
        double[] sorted = margins.filter(margin -> margin > 0).sorted().toArray();
        double margin = sorted.length == 0 ? 1 : sorted[sorted.length / 2];
        int places = 1;
        for (double step = 0.3; margin < step && places < MOST_PLACES; step /= 10) {
            places++;
        }
        return places;
    }

    static int places(Measure measure, Stream<Estimate> values) {
        return places(values.mapToDouble(value -> value.margin() * (measure.isWinRate() ? 100 : 1)));
    }

    static String value(Measure measure, double value, int places) {
        return measure.isWinRate() ? Figures.percent(value, places) : Figures.decimal(value, places);
    }

    static String interval(Measure measure, Estimate value, int places) {
        return Double.isFinite(value.margin())
                ? value(measure, value.low(), places) + " to " + value(measure, value.high(), places)
                : "-";
    }

    static String interval(Difference difference, double scale, int places) {
        return Double.isFinite(difference.low())
                ? Figures.signed(scale * difference.low(), places) + " to "
                        + Figures.signed(scale * difference.high(), places)
                : "-";
    }

    static double margin(Difference difference) {
        return (difference.high() - difference.low()) / 2;
    }

    static String p(double p) {
        return p < 0.001 ? "<0.001" : Figures.decimal(p, 3);
    }

    static String title(Measure measure) {
        String words = measure.toString();
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    static String label(Variant variant) {
        return variant.label() + clairvoyance(variant);
    }

    static String clairvoyance(Variant variant) {
        return variant.strategy().type().isClairvoyant() ? " (clairvoyant)" : "";
    }

    static List<String> seeds(List<Long> seeds) {
        return seeds.stream().map(String::valueOf).toList();
    }
}
