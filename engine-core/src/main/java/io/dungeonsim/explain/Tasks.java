package io.dungeonsim.explain;

import io.dungeonsim.game.Metric;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Result;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Runs numbered tasks as the games of a batch, which gives them its threads, time limit and cancelling. */
final class Tasks<T> implements Arm {
    private final Supplier<? extends Runner<T>> runners;
    private final AtomicReferenceArray<T> answers;

    /** Runs tasks on one thread. An answer depends only on the task's number. */
    interface Runner<T> {
        T run(int task);

        void close();
    }

    private Tasks(int count, Supplier<? extends Runner<T>> runners) {
        this.runners = runners;
        answers = new AtomicReferenceArray<>(count);
    }

    /** Returns each task's answer, or nothing where it crashed or was cancelled. */
    static <T> List<Optional<T>> run(Batches batches, int count, Supplier<? extends Runner<T>> runners) {
        Tasks<T> tasks = new Tasks<>(count, runners);
        BitSet done = batches.wins(List.of(tasks), 0, count).won().get(0);
        return IntStream.range(0, count)
                .mapToObj(task -> done.get(task) ? Optional.of(tasks.answers.get(task)) : Optional.<T>empty())
                .toList();
    }

    @Override
    public String definition() {
        return "tasks";
    }

    @Override
    public List<Metric> metrics() {
        return List.of(Metric.DECISIONS);
    }

    @Override
    public String scoreMetric() {
        return Metric.DECISIONS.name();
    }

    @Override
    public Worker newWorker() {
        Runner<T> runner = runners.get();
        return new Worker() {
            @Override
            public void play(long task, Result result) {
                answers.set((int) task, runner.run((int) task));
                result.metrics()[0] = 0;
                result.won();
            }

            @Override
            public void close() {
                runner.close();
            }
        };
    }
}
