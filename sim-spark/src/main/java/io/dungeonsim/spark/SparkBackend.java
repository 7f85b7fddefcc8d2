package io.dungeonsim.spark;

import com.google.common.util.concurrent.Uninterruptibles;
import io.dungeonsim.app.catalog.UserCode;
import io.dungeonsim.app.control.CommandFailedException;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.Monitor;
import io.dungeonsim.simulation.Tally;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;

/**
 * Plays a batch as a stream of Spark jobs, each a task for every core, and merges their tallies in seed order. A few
 * jobs are queued at once, so that no core waits for another's slow games. The clock only sizes the tasks.
 */
final class SparkBackend implements Backend {
    private static final int JOBS_IN_FLIGHT = 3;
    private static final long TASK_NANOS = TimeUnit.SECONDS.toNanos(3);
    private static final int GROWTH = 32;
    private static final long ROWS_PER_JOB = 200_000;
    private static final long POLL_MILLIS = 100;

    private final JavaSparkContext spark;
    private final Broadcast<UserCode> code;

    SparkBackend(JavaSparkContext spark, UserCode code) {
        this.spark = spark;
        this.code = spark.broadcast(code);
    }

    @Override
    public Tally run(Batch batch, Monitor monitor) {
        Tally tally = Tally.empty(batch);
        if (monitor.isCancelled()) {
            return tally;
        }
        SlowGameReports reports = new SlowGameReports();
        spark.sc().register(reports);
        SlowGameListener slowGames = new SlowGameListener(reports);
        spark.sc().addSparkListener(slowGames);
        PlayTask task = new PlayTask(
                spark.sc().applicationId() + "/" + code.id(), code, spark.broadcast(batch.toText()), reports);
        Deque<Future<List<SeedRange.Played>>> jobs = new ArrayDeque<>();
        long submitted = 0;
        long taskGames = 1;
        try {
            while (!batch.isDoneBy(tally) && !monitor.isCancelled()) {
                while (jobs.size() < JOBS_IN_FLIGHT && submitted < batch.games()) {
                    List<SeedRange> ranges = split(batch, submitted, taskGames);
                    submitted += ranges.stream().mapToLong(SeedRange::count).sum();
                    jobs.add(spark.parallelize(ranges, ranges.size()).map(task).collectAsync());
                }
                Optional<List<SeedRange.Played>> results = poll(jobs.element());
                if (results.isPresent()) {
                    jobs.remove();
                    long before = tally.games();
                    tally = merge(tally, results.get(), batch, monitor);
                    taskGames = resize(tally.games() - before, results.get());
                }
                monitor.progress(tally);
                slowGames.reportIfDue(monitor);
            }
        } catch (ExecutionException | IllegalStateException failure) {
            // On Ctrl-C, Spark shuts down by itself and fails the jobs; what came before them stands.
            if (!isSoonCancelled(monitor)) {
                throw new CommandFailedException("Spark gave up: " + firstLine(failure), failure);
            }
        } finally {
            if (!spark.sc().isStopped()) {
                jobs.forEach(job -> job.cancel(true));
                spark.sc().removeSparkListener(slowGames);
            }
        }
        if (!batch.isDoneBy(tally)) {
            slowGames.repeatLatest(monitor);
        }
        return tally;
    }

    private List<SeedRange> split(Batch batch, long submitted, long wish) {
        int cores = spark.defaultParallelism();
        long left = batch.games() - submitted;
        long most = batch.hasRows() ? ROWS_PER_JOB / cores / batch.arms().size() : Long.MAX_VALUE;
        // Towards the end tasks shrink, so that the cores finish together, but not to where scheduling outweighs them.
        long tail = Math.max(left / cores / 2, Math.min(wish / GROWTH, left / cores + 1));
        long size = Math.max(1, Math.min(Math.min(wish, most), tail));
        List<SeedRange> ranges = new ArrayList<>();
        for (long taken = 0; taken < left && ranges.size() < cores; taken += size) {
            ranges.add(new SeedRange(batch.firstSeed() + submitted + taken, Math.min(size, left - taken)));
        }
        return ranges;
    }

    private static Tally merge(Tally earlier, List<SeedRange.Played> results, Batch batch, Monitor monitor) {
        Tally tally = earlier;
        for (SeedRange.Played played : results) {
            if (played.refusal() != null) {
                throw new BadInputException(played.refusal());
            }
            if (!batch.isDoneBy(tally)) {
                tally = tally.merge(Tally.parse(played.tally(), batch));
                played.rows().forEach(monitor::row);
            }
        }
        return tally;
    }

    private static long resize(long games, List<SeedRange.Played> results) {
        double nanos = results.stream().mapToLong(SeedRange.Played::nanos).sum();
        double perTask = (double) games / results.size();
        return (long) Math.min(perTask * GROWTH, games * (TASK_NANOS / Math.max(1, nanos)));
    }

    private static Optional<List<SeedRange.Played>> poll(Future<List<SeedRange.Played>> job) throws ExecutionException {
        try {
            return Optional.of(job.get(POLL_MILLIS, TimeUnit.MILLISECONDS));
        } catch (TimeoutException stillRunning) {
            return Optional.empty();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new ExecutionException(interrupted);
        }
    }

    private static boolean isSoonCancelled(Monitor monitor) {
        Uninterruptibles.sleepUninterruptibly(POLL_MILLIS, TimeUnit.MILLISECONDS);
        return monitor.isCancelled();
    }

    private static String firstLine(Exception failure) {
        return String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    }
}
