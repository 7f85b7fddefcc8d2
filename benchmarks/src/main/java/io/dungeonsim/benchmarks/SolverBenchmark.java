package io.dungeonsim.benchmarks;

import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.solver.Solver;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** Measures solving a Scoundrel deal. A few deals cost far more than the rest, so every round solves the same 2,000. */
public class SolverBenchmark extends BenchmarkDefaults {
    private static final int DEALS = 2000;

    private final Arm solver =
            Solver.of(GameRunner.of("scoundrel", "random").game).arm();

    @Benchmark
    @OperationsPerInvocation(DEALS)
    public Summary deal() {
        return Simulation.of(solver).seeds(1, DEALS).threads(1).run();
    }
}
