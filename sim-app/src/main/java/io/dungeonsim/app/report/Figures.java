package io.dungeonsim.app.report;

import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.Estimate;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Writes numbers the same way in every format, in every locale and on every JDK. An estimate is rounded to the precision
 * of its own interval, by the rule that the lab's sentences use.
 */
public final class Figures {
    private static final MathContext DATA_PRECISION = new MathContext(12, RoundingMode.HALF_EVEN);
    private static final int MOST_PERCENT_PLACES = 8;
    private static final String EIGHTHS = " ▏▎▍▌▋▊▉";

    private Figures() {}

    /** Such as {@code 10,000}. */
    public static String count(long value) {
        StringBuilder digits = new StringBuilder(Long.toString(value));
        for (int at = digits.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** Such as {@code 1 game} or {@code 10,000 games}. */
    public static String count(long value, String noun) {
        return count(value) + " " + noun + (value == 1 ? "" : "s");
    }

    /** Such as {@code 7.97}; a dash for what is not a number. */
    public static String decimal(double value, int places) {
        return Double.isFinite(value)
                ? new BigDecimal(value).setScale(places, RoundingMode.HALF_EVEN).toPlainString()
                : "-";
    }

    /** Such as {@code +0.25}. */
    public static String signed(double value, int places) {
        return (value > 0 ? "+" : "") + decimal(value, places);
    }

    /** Such as {@code 42.1%}. */
    public static String percent(double share) {
        return percent(share, 1);
    }

    /** Adds places where a share would otherwise pass for none or all. */
    public static String percent(double share, int places) {
        double gap = 100 * Math.min(share, 1 - share);
        int shown = places;
        while (gap > 0 && shown < MOST_PERCENT_PLACES && gap * StrictMath.pow(10, shown) <= 0.5) {
            shown++;
        }
        return Double.isFinite(share) ? decimal(100 * share, shown) + "%" : "-";
    }

    /** Such as {@code 42.1%}, {@code +3.2} or {@code 7.97}. */
    public static String value(Estimate estimate, Unit unit) {
        return beside(estimate.estimate(), estimate, unit);
    }

    /** Such as {@code 41.1% to 43.1%}. */
    public static String interval(Estimate estimate, Unit unit) {
        return Double.isFinite(estimate.margin())
                ? beside(estimate.low(), estimate, unit) + " to " + beside(estimate.high(), estimate, unit)
                : "too few games to tell";
    }

    /** Such as {@code 42.1% (41.1% to 43.1%)}. */
    public static String withInterval(Estimate estimate, Unit unit) {
        return value(estimate, unit) + " (" + interval(estimate, unit) + ")";
    }

    /** Writes a number with as many decimal places as an estimate has. */
    public static String beside(double number, Estimate estimate, Unit unit) {
        double scale = unit.isPercent() ? 100 : 1;
        int places = Estimate.decimalPlaces(scale * estimate.margin());
        return switch (unit) {
            case SHARE -> percent(number, places);
            case POINTS, CHANGE -> signed(scale * number, places);
            case WHOLE, NUMBER -> decimal(number, places);
        };
    }

    /** Returns a difference without its p-value. */
    public static Estimate estimate(Difference difference) {
        return new Estimate(difference.estimate(), difference.low(), difference.high());
    }

    /** Such as {@code 0.021} or {@code <0.001}. */
    public static String pValue(double p) {
        return p < 0.001 ? "<0.001" : decimal(p, 3);
    }

    /** Such as {@code 10,000 games, seeds 1 to 10000}. Seeds have no commas, so that they can be pasted. */
    public static String seeds(long first, long count, String noun) {
        String range = count == 1 ? ", seed " + first : ", seeds " + first + " to " + (first + count - 1);
        return count(count, noun) + (count == 0 ? "" : range);
    }

    /** Twelve significant digits, for JSON and CSV. */
    public static String data(double value) {
        BigDecimal rounded = new BigDecimal(value).round(DATA_PRECISION).stripTrailingZeros();
        return rounded.scale() <= 0 ? rounded.toPlainString() + ".0" : rounded.toString();
    }

    /** A bar that fills a share of some columns. It is empty only for nothing at all. */
    public static String bar(double share, int columns) {
        int eighths = share > 0 ? (int) Math.max(1, Math.round(Math.min(share, 1) * columns * 8)) : 0;
        return ("█".repeat(eighths / 8) + EIGHTHS.charAt(eighths % 8)).strip();
    }
}
