package io.dungeonsim.app.report;

import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.Estimate;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Estimates with their intervals, one to a row: a bar chart or a forest plot.
 *
 * @param headings of the names and then of each row's details, written as for a {@link DataTable}
 * @param measure what is estimated, such as {@code Win rate}
 * @param rows may be a lazy view
 * @param isForest whether each estimate is a point, where it would otherwise be a bar from zero
 * @param target a value to mark in place of zero
 */
public record EstimateChart(
        List<String> headings, String measure, Unit unit, List<Row> rows, boolean isForest, OptionalDouble target)
        implements Block {
    /** How a row is marked. */
    public enum Tone {
        PLAIN,
        /** A clear difference above zero. */
        RISE,
        /** A clear difference below zero. */
        FALL,
        /** A difference that could be chance, or an estimate that is less to be trusted. */
        UNSURE
    }

    /**
     * One estimate.
     *
     * @param explanation what the name stands for, or nothing
     * @param details a text for each heading after the first
     * @param p the p-value of a difference, as it is written, or nothing
     * @param isNested whether it is a part of the last row that is not nested
     */
    public record Row(
            String name,
            String explanation,
            List<String> details,
            Estimate value,
            String p,
            Tone tone,
            boolean isNested) {
        public static Row of(String name, Estimate value, String... details) {
            return new Row(name, "", List.of(details), value, "", Tone.PLAIN, false);
        }

        public static Row of(String name, Difference change, String... details) {
            Tone tone = !change.isSignificant() ? Tone.UNSURE : change.estimate() > 0 ? Tone.RISE : Tone.FALL;
            return new Row(
                    name, "", List.of(details), Figures.estimate(change), Figures.pValue(change.p()), tone, false);
        }

        public Row explained(String text) {
            return new Row(name, text, details, value, p, tone, isNested);
        }

        public Row unsure() {
            return new Row(name, explanation, details, value, p, Tone.UNSURE, isNested);
        }

        public Row nested() {
            return new Row(name, explanation, details, value, p, tone, true);
        }
    }

    public static EstimateChart bars(List<String> headings, String measure, Unit unit, List<Row> rows) {
        return new EstimateChart(headings, measure, unit, rows, false, OptionalDouble.empty());
    }

    public static EstimateChart forest(List<String> headings, String measure, Unit unit, List<Row> rows) {
        return new EstimateChart(headings, measure, unit, rows, true, OptionalDouble.empty());
    }

    public EstimateChart around(double value) {
        return new EstimateChart(headings, measure, unit, rows, isForest, OptionalDouble.of(value));
    }
}
