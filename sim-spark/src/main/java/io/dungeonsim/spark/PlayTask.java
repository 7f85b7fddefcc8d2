package io.dungeonsim.spark;

import io.dungeonsim.app.catalog.UserCode;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.Tally;
import java.io.IOException;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.broadcast.Broadcast;

/** Plays a range of a batch's seeds on an executor, as a local run would. */
final class PlayTask implements Function<SeedRange, SeedRange.Played> {
    private static final long serialVersionUID = 1L;

    private final String command;
    private final Broadcast<UserCode> code;
    private final Broadcast<String> batchText;
    private final SlowGameReports slowGames;

    PlayTask(String command, Broadcast<UserCode> code, Broadcast<String> batchText, SlowGameReports slowGames) {
        this.command = command;
        this.code = code;
        this.batchText = batchText;
        this.slowGames = slowGames;
    }

    @Override
    @SuppressWarnings("deprecation") // Spark 4.3 deprecates cpus(), which the clusters of earlier releases need.
    public SeedRange.Played call(SeedRange seeds) throws IOException {
        TaskContext task = TaskContext.get();
        TaskMonitor monitor = new TaskMonitor(task, slowGames);
        Batch batch = ExecutorCache.of(command, code).batch(batchText).withSeeds(seeds.first(), seeds.count());
        long start = System.nanoTime();
        Tally tally;
        try {
            tally = Backend.threads(Math.max(1, task.cpus())).run(batch, monitor);
        } catch (BadInputException mistake) {
            return new SeedRange.Played("", List.of(), 0, mistake.getMessage());
        }
        if (!batch.isDoneBy(tally)) {
            throw new IllegalStateException("the task was stopped early");
        }
        return new SeedRange.Played(tally.toText(), monitor.rows, System.nanoTime() - start, null);
    }
}
