package io.dungeonsim.lab;

import io.dungeonsim.statistics.Estimate;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** Formats numbers for the lab's sentences. */
final class NumberText {
    private NumberText() {}

    static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    /** Rounds a value to the precision of its confidence interval. */
    static String rounded(double value, double margin) {
        if (Double.isInfinite(value)) {
            return value < 0 ? "-infinity" : "infinity";
        }
        return new BigDecimal(value)
                .setScale(Estimate.decimalPlaces(margin), RoundingMode.HALF_EVEN)
                .toPlainString();
    }

    static String signed(double value, double margin) {
        return (value > 0 ? "+" : "") + rounded(value, margin);
    }

    static String plain(BigDecimal value) {
        return value.stripTrailingZeros().toPlainString();
    }

    static String percent(double share) {
        return plain(BigDecimal.valueOf(share).movePointRight(2)) + "%";
    }
}
