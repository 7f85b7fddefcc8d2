package io.dungeonsim.simulation;

import io.dungeonsim.game.Metric;
import java.util.List;
import java.util.function.Supplier;

/** An arm with one metric, {@code value}, whose workers a test writes. */
record Scripted(Supplier<Worker> workers) implements Arm {
    static Scripted playing(Worker worker) {
        return new Scripted(() -> worker);
    }

    @Override
    public String definition() {
        return "scripted";
    }

    @Override
    public List<Metric> metrics() {
        return List.of(new Metric("value", "any number"));
    }

    @Override
    public String scoreMetric() {
        return "value";
    }

    @Override
    public Worker newWorker() {
        return workers.get();
    }
}
