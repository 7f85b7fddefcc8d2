package io.dungeonsim.app.render;

import io.dungeonsim.app.report.Unit;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** An axis: the values that it spans, and its labelled ticks. */
public record Scale(double low, double high, List<Tick> ticks) {
    /** A value that is marked on an axis. */
    public record Tick(double value, String label) {}

    /** Returns an axis that covers a range and ends on round numbers, with about so many steps. */
    public static Scale covering(double low, double high, int steps, Unit unit) {
        if (high <= low) {
            double room = unit.isPercent() ? 0.01 : 1;
            return covering(low == 0 && !unit.isSigned() ? 0 : low - room, high + room, steps, unit);
        }
        double step = step((high - low) / steps, unit);
        return ticked(Math.floor(low / step + 1e-9) * step, Math.ceil(high / step - 1e-9) * step, step, unit);
    }

    /** Returns an axis that spans just a range, with round ticks inside it. */
    public static Scale within(double low, double high, int steps, Unit unit) {
        return high <= low
                ? covering(low, high, steps, unit)
                : ticked(low, high, step((high - low) / steps, unit), unit);
    }

    /** Returns how far along the axis a value lies, from 0 to 1. What lies beyond an end is put at that end. */
    public double share(double value) {
        return Math.max(0, Math.min(1, (value - low) / (high - low)));
    }

    private static double step(double least, Unit unit) {
        double power = StrictMath.pow(10, Math.floor(StrictMath.log10(least)));
        double times = least / power - 1e-9;
        double step = power * (times <= 1 ? 1 : times <= 2 ? 2 : times <= 5 ? 5 : 10);
        return unit == Unit.WHOLE ? Math.max(1, step) : step;
    }

    private static Scale ticked(double low, double high, double step, Unit unit) {
        BigDecimal exactStep = BigDecimal.valueOf(step).round(new MathContext(1));
        List<Tick> ticks = new ArrayList<>();
        for (long i = (long) Math.ceil(low / step - 1e-6); i <= high / step + 1e-6; i++) {
            BigDecimal value = exactStep.multiply(BigDecimal.valueOf(i));
            ticks.add(new Tick(value.doubleValue(), label(value, unit)));
        }
        return new Scale(low, high, List.copyOf(ticks));
    }

    private static String label(BigDecimal value, Unit unit) {
        BigDecimal shown = (unit.isPercent() ? value.movePointRight(2) : value).stripTrailingZeros();
        String digits = String.format(Locale.ROOT, "%,." + Math.max(0, shown.scale()) + "f", shown.abs());
        String sign = shown.signum() < 0 ? "−" : shown.signum() > 0 && unit.isSigned() ? "+" : "";
        return sign + digits + (unit == Unit.SHARE ? "%" : "");
    }
}
