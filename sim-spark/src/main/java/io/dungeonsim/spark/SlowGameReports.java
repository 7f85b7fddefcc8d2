package io.dungeonsim.spark;

import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import org.apache.spark.util.AccumulatorV2;

/** A task's slow games. Spark sends accumulators with each heartbeat, so the driver hears while the task is running. */
final class SlowGameReports extends AccumulatorV2<List<SlowGameReports.Report>, List<SlowGameReports.Report>> {
    private static final long serialVersionUID = 1L;

    @SuppressWarnings("serial") // List.copyOf gives a serializable list.
    private volatile List<Report> reports = List.of();

    record Report(int arm, long seed, Duration time) implements Serializable {}

    /** Replaces the earlier reports. */
    @Override
    public void add(List<Report> current) {
        reports = List.copyOf(current);
    }

    @Override
    public List<Report> value() {
        return reports;
    }

    @Override
    public boolean isZero() {
        return reports.isEmpty();
    }

    @Override
    public void reset() {
        reports = List.of();
    }

    @Override
    public SlowGameReports copy() {
        SlowGameReports copy = new SlowGameReports();
        copy.add(reports);
        return copy;
    }

    @Override
    public void merge(AccumulatorV2<List<Report>, List<Report>> endedTask) {
        // A task that has ended has no game in play.
    }
}
