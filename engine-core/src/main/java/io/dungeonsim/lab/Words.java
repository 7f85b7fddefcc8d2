package io.dungeonsim.lab;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** Numbers as the lab's sentences write them. */
final class Words {
    private static final int MOST_DECIMALS = 4;

    private Words() {}

    static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    /** Writes a value with as many decimals as an interval of some margin calls for. */
    static String rounded(double value, double margin) {
        if (Double.isInfinite(value)) {
            return value < 0 ? "-infinity" : "infinity";
        }
        int decimals = 1;
        for (double step = 0.3; margin > 0 && margin < step && decimals < MOST_DECIMALS; step /= 10) {
            decimals++;
        }
        // Rounded as the command line rounds its tables, so that a sentence agrees with the figures below it.
        return new BigDecimal(value).setScale(decimals, RoundingMode.HALF_EVEN).toPlainString();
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
