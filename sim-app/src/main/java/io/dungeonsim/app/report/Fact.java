package io.dungeonsim.app.report;

import io.dungeonsim.statistics.Estimate;

/** A named figure, with a remark unless that is empty. */
public record Fact(String name, String value, String remark) {
    public static Fact of(String name, Estimate estimate, Unit unit) {
        return new Fact(name, Figures.value(estimate, unit), "95% interval " + Figures.interval(estimate, unit));
    }
}
