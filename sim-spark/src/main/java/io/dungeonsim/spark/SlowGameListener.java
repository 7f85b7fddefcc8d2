package io.dungeonsim.spark;

import io.dungeonsim.simulation.Monitor;
import io.dungeonsim.spark.SlowGameReports.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.scheduler.AccumulableInfo;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerExecutorMetricsUpdate;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import scala.jdk.javaapi.CollectionConverters;

/** Collects {@link SlowGameReports} on the driver, and passes them to a batch's monitor. */
final class SlowGameListener extends SparkListener {
    private static final long REPORT_NANOS = 1_000_000_000;

    private final long accumulatorId;
    private final Map<Object, List<Report>> byTask = new ConcurrentHashMap<>();
    private List<Report> latest = List.of();
    private long nextReport = System.nanoTime();

    SlowGameListener(SlowGameReports accumulator) {
        accumulatorId = accumulator.id();
    }

    @Override
    public void onExecutorMetricsUpdate(SparkListenerExecutorMetricsUpdate heartbeat) {
        for (var task : CollectionConverters.asJava(heartbeat.accumUpdates())) {
            List<Report> reports = new ArrayList<>();
            for (AccumulableInfo info : CollectionConverters.asJava(task._4())) {
                if (info.id() == accumulatorId && info.update().get() instanceof List<?> values) {
                    values.forEach(value -> reports.add((Report) value));
                }
            }
            byTask.put(task._1(), reports);
        }
    }

    @Override
    public void onTaskEnd(SparkListenerTaskEnd ended) {
        byTask.remove(ended.taskInfo().taskId());
    }

    void reportIfDue(Monitor monitor) {
        if (System.nanoTime() - nextReport >= 0 && !monitor.isCancelled()) {
            nextReport = System.nanoTime() + REPORT_NANOS;
            latest = byTask.values().stream().flatMap(List::stream).toList();
            repeatLatest(monitor);
        }
    }

    /** Repeats the last report. On Ctrl-C Spark ends its tasks by itself, so a new one could be empty. */
    void repeatLatest(Monitor monitor) {
        latest.forEach(game -> monitor.slowGame(game.arm(), game.seed(), game.time()));
    }
}
