package io.dungeonsim.spark;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.catalog.UserCode;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.GameRow;
import io.dungeonsim.simulation.Monitor;
import io.dungeonsim.simulation.Tally;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.SparkFiles;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.broadcast.Broadcast;

/** What an executor does with a range of seeds: it rebuilds the batch, and plays it as a local run would. */
final class PlayTask implements Function<SeedRange, SeedRange.Played> {
    private static final long serialVersionUID = 1L;

    // One class loader for all tasks of a command, so that its compiled code stays warm.
    private static final Map<String, Catalog> CATALOGS = new HashMap<>();

    private final String command;
    private final Broadcast<UserCode> code;
    private final Broadcast<String> batchText;

    PlayTask(String command, Broadcast<UserCode> code, Broadcast<String> batchText) {
        this.command = command;
        this.code = code;
        this.batchText = batchText;
    }

    @Override
    @SuppressWarnings("deprecation") // Spark 4.3 deprecates cpus(), which the clusters of earlier releases need.
    public SeedRange.Played call(SeedRange seeds) throws IOException {
        TaskContext task = TaskContext.get();
        List<GameRow> rows = new ArrayList<>();
        Monitor monitor = new Monitor() {
            @Override
            public void row(GameRow row) {
                rows.add(row);
            }

            @Override
            public boolean isCancelled() {
                return task.isInterrupted();
            }
        };
        Catalog catalog = catalog();
        Batch batch = Batch.parse(batchText.value(), catalog::arm).withSeeds(seeds.first(), seeds.count());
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
        return new SeedRange.Played(tally.toText(), rows, System.nanoTime() - start, null);
    }

    private Catalog catalog() throws IOException {
        synchronized (CATALOGS) {
            Catalog catalog = CATALOGS.get(command);
            if (catalog == null) {
                catalog = code.value()
                        .unpack(Files.createTempDirectory(Path.of(SparkFiles.getRootDirectory()), "plug-ins"));
                CATALOGS.put(command, catalog);
            }
            return catalog;
        }
    }
}
