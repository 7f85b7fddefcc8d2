package io.dungeonsim.app.report;

import io.dungeonsim.statistics.Distribution.Bin;
import io.dungeonsim.statistics.Estimate;
import java.util.List;

/**
 * How many games had each value of a metric.
 *
 * @param explanation what the metric counts, or nothing
 * @param bins at least one, in rising order
 */
public record Histogram(String name, String explanation, List<Bin> bins, Estimate mean) implements Block {
    /** Returns the share of games in a bin. */
    public Estimate share(Bin bin) {
        return Estimate.ofShare(bin.count(), bins.stream().mapToLong(Bin::count).sum());
    }

    /** Returns the share of games in the fullest bin. */
    public Estimate greatestShare() {
        return share(new Bin(0, 0, bins.stream().mapToLong(Bin::count).max().orElse(0)));
    }

    /** Such as {@code 4} or {@code 10 to 19}. */
    public static String range(Bin bin) {
        return Figures.count(bin.from()) + (bin.to() > bin.from() ? " to " + Figures.count(bin.to()) : "");
    }
}
