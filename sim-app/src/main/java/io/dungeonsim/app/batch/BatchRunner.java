package io.dungeonsim.app.batch;

import io.dungeonsim.app.checkpoint.Checkpoint;
import io.dungeonsim.app.control.CommandFailedException;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.control.SlowGames;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.lab.Lab;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.GameRow;
import io.dungeonsim.simulation.Monitor;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.simulation.Tally;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Plays one job's batches as a {@link BatchRequest} asks. No file is touched before the first batch, so a mistake in
 * the input changes nothing. Close it before showing the answer.
 */
public final class BatchRunner implements Backend, AutoCloseable {
    private final BatchRequest request;
    private final JobMonitor job;
    private final @Nullable GamesCsv gamesCsv;
    private @Nullable Checkpoint checkpoint;
    private @Nullable Backend backend;
    private boolean lastBatchReturned;

    public BatchRunner(BatchRequest request, JobMonitor job) {
        this.request = request;
        this.job = job;
        gamesCsv = request.gamesCsv().map(GamesCsv::new).orElse(null);
    }

    /** Plays one arm. The options choose the seeds. */
    public Summary simulate(Arm arm, UnaryOperator<Simulation> options) {
        Simulation simulation = options.apply(Simulation.of(arm))
                .backend(this)
                .onProgress(job::progress)
                .cancelWhen(job::isCancelled);
        rows(arm, false).ifPresent(rows -> simulation.onGame(row -> rows.accept("", row)));
        return simulation.run();
    }

    /**
     * Makes a lab play the request's seeds here.
     *
     * @param baseline the arm whose metrics are the columns of the games' CSV
     * @param severalArms whether that CSV needs a last column that names each row's arm
     */
    public Lab attach(Lab lab, Arm baseline, boolean severalArms) {
        lab.firstSeed(request.seed()).backend(this).onProgress(job::progress).cancelWhen(job::isCancelled);
        request.games().ifPresent(games -> lab.seeds(request.seed(), games));
        rows(baseline, severalArms).ifPresent(rows -> lab.onGame((variant, row) -> rows.accept(variant.label(), row)));
        return lab;
    }

    /** Returns what takes each game with its arm's label, if the request asks for a CSV of games. */
    public Optional<BiConsumer<String, GameRow>> rows(Arm baseline, boolean severalArms) {
        if (gamesCsv == null) {
            return Optional.empty();
        }
        gamesCsv.chooseColumns(baseline, severalArms);
        return Optional.of(gamesCsv::write);
    }

    @Override
    public Tally run(Batch batch, Monitor monitor) {
        lastBatchReturned = false;
        if (backend == null) {
            backend = start();
        }
        Tally tally = backend.run(batch, monitor);
        if (!batch.isDoneBy(tally) && !monitor.isCancelled()) {
            throw new CommandFailedException("something interrupted the job's thread, so it did not finish");
        }
        lastBatchReturned = true;
        return tally;
    }

    /** Completes the files. After an error, an earlier CSV is left as it was. */
    @Override
    public void close() {
        job.gamesEnded();
        try (Checkpoint saved = checkpoint;
                GamesCsv csv = gamesCsv) {
            if (csv != null && lastBatchReturned) {
                csv.publish();
            }
            if (saved != null && job.isCancelled() && lastBatchReturned) {
                job.inform("interrupted; the same command resumes after " + Figures.count(saved.games(), "game"));
            }
        }
    }

    private Backend start() {
        job.gamesStarted();
        Backend watched = new SlowGames(request.backend(), job);
        Backend workers = request.timeout().map(watched::withTimeout).orElse(watched);
        if (request.checkpoint().isEmpty()) {
            return workers;
        }
        BatchRequest.CheckpointFile saved = request.checkpoint().get();
        checkpoint = Checkpoint.open(saved.file(), saved.work().get(), gamesCsv != null, workers, job::inform);
        if (gamesCsv != null) {
            checkpoint.rows().ifPresent(gamesCsv::keepIn);
        }
        return checkpoint;
    }
}
