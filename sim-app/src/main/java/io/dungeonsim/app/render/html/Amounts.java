package io.dungeonsim.app.render.html;

import io.dungeonsim.app.report.Figures;
import io.dungeonsim.lab.Measure;
import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.Estimate;

/** Writes estimates for a page, with as many places as their intervals call for. */
final class Amounts {
    private static final int MOST_PLACES = 4;

    private Amounts() {}

    static Estimate estimate(Difference difference) {
        return new Estimate(difference.estimate(), difference.low(), difference.high());
    }

    /** Such as {@code 42.1%}, {@code −3.2 points} or {@code 7.97}. */
    static String value(Estimate value, Scale.Unit unit) {
        return number(value.estimate(), value, unit) + (unit == Scale.Unit.POINTS ? " points" : "");
    }

    /** Such as {@code 41.1% to 43.1%}. */
    static String interval(Estimate value, Scale.Unit unit) {
        return Double.isFinite(value.margin())
                ? number(value.low(), value, unit) + " to " + number(value.high(), value, unit)
                : "too few games to tell";
    }

    static String withInterval(Estimate value, Scale.Unit unit) {
        return value(value, unit) + " (" + interval(value, unit) + ")";
    }

    /** Such as {@code ±0.06}: half the interval's width, or nothing if it has no ends. */
    static String margin(Estimate value, Scale.Unit unit) {
        double margin = value.margin() * (unit.isPercent() ? 100 : 1);
        return Double.isFinite(margin) ? "±" + decimal(margin, places(margin)) : "";
    }

    static Scale.Unit unit(Measure measure) {
        return measure.isWinRate() ? Scale.Unit.SHARE : Scale.Unit.NUMBER;
    }

    static String share(Estimate share) {
        return value(share, Scale.Unit.SHARE);
    }

    static String shareInterval(Estimate share) {
        return interval(share, Scale.Unit.SHARE);
    }

    static String whole(long value) {
        return minus(Figures.count(value));
    }

    static String decimal(double value, int places) {
        return minus(Figures.decimal(value, places));
    }

    /** Such as {@code p = 0.03} or {@code p < 0.001}. */
    static String pValue(double p) {
        return p < 0.001 ? "p < 0.001" : "p = " + Figures.decimal(p, p < 0.1 ? 3 : 2);
    }

    private static String number(double number, Estimate of, Scale.Unit unit) {
        return switch (unit) {
            case SHARE -> Figures.percent(number, places(100 * of.margin()));
            case POINTS -> minus(Figures.signed(100 * number, places(100 * of.margin())));
            case CHANGE -> minus(Figures.signed(number, places(of.margin())));
            case WHOLE, NUMBER -> decimal(number, places(of.margin()));
        };
    }

    private static int places(double margin) {
        int places = 1;
        while (margin > 0 && places < MOST_PLACES && margin * StrictMath.pow(10, places) < 3) {
            places++;
        }
        return places;
    }

    private static String minus(String number) {
        return number.replace('-', '−');
    }
}
