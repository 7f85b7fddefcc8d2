package io.dungeonsim.app.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Writes numbers the same way in every locale and on every JDK. */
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
