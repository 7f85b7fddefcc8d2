package io.dungeonsim.cli.batch;

import io.dungeonsim.app.batch.BatchRunner;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.GameRow;
import io.dungeonsim.simulation.Monitor;
import io.dungeonsim.simulation.Progress;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.simulation.Tally;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A {@link BatchRunner} for the commands that wire their own lab. */
public final class Batches implements Backend, AutoCloseable {
    private final BatchRunner runner;
    private final JobMonitor job;

    Batches(BatchRunner runner, JobMonitor job) {
        this.runner = runner;
        this.job = job;
    }

    public Summary simulate(Arm arm, UnaryOperator<Simulation> options) {
        return runner.simulate(arm, options);
    }

    public Optional<Consumer<GameRow>> rows(Arm arm) {
        return runner.rows(arm, false).map(rows -> row -> rows.accept("", row));
    }

    public Optional<BiConsumer<String, GameRow>> labelledRows(Arm arm) {
        return runner.rows(arm, true);
    }

    public void showProgress(Progress progress) {
        job.progress(progress);
    }

    @Override
    public Tally run(Batch batch, Monitor monitor) {
        return runner.run(batch, monitor);
    }

    @Override
    public void close() {
        runner.close();
    }
}
