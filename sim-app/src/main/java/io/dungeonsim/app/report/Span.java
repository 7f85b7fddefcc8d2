package io.dungeonsim.app.report;

import io.dungeonsim.statistics.Estimate;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** What an axis of a chart measures, and the values that it must have room for. */
public record Span(String title, Unit unit, double low, double high) {
    /** Returns the span of some estimates and their intervals, and of some further values. */
    public static Span covering(String title, Unit unit, Stream<Estimate> estimates, double... more) {
        DoubleSummaryStatistics ends = DoubleStream.concat(
                        DoubleStream.of(more),
                        estimates.flatMapToDouble(one -> DoubleStream.of(one.low(), one.estimate(), one.high())))
                .filter(Double::isFinite)
                .summaryStatistics();
        return ends.getCount() == 0 ? new Span(title, unit, 0, 0) : new Span(title, unit, ends.getMin(), ends.getMax());
    }
}
