package io.dungeonsim.spark;

import com.google.common.cache.CacheBuilder;
import io.dungeonsim.simulation.GameRow;
import io.dungeonsim.simulation.Monitor;
import io.dungeonsim.simulation.Tally;
import io.dungeonsim.spark.SlowGameReports.Report;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.spark.TaskContext;

/** Follows the games of one task on its executor. */
final class TaskMonitor implements Monitor {
    final List<GameRow> rows = new ArrayList<>();

    private final TaskContext task;
    private final SlowGameReports reports;

    // A slow game is reported every second, so one that has not been for longer has ended.
    private final Map<Long, Report> slowGames = CacheBuilder.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(2))
            .<Long, Report>build()
            .asMap();

    TaskMonitor(TaskContext task, SlowGameReports reports) {
        this.task = task;
        this.reports = reports;
    }

    @Override
    public void progress(Tally soFar) {
        reports.add(new ArrayList<>(slowGames.values()));
    }

    @Override
    public void row(GameRow row) {
        rows.add(row);
    }

    @Override
    public void slowGame(int arm, long seed, Duration time) {
        slowGames.put(seed, new Report(arm, seed, time));
    }

    @Override
    public boolean isCancelled() {
        return task.isInterrupted();
    }
}
