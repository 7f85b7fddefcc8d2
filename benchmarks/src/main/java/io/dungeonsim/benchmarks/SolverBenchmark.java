package io.dungeonsim.benchmarks;

import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.solver.Solver;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** A Scoundrel deal, solved exactly. A few deals cost far more than the rest, so each round solves the same many. */
public class SolverBenchmark extends Settings {
    private static final int DEALS = 2000;

    private final Arm solver = Solver.of(Table.of("scoundrel", "random").game).arm();

    @Benchmark
    @OperationsPerInvocation(DEALS)
    public Summary deal() {
        return Simulation.of(solver).seeds(1, DEALS).threads(1).run();
    }
}
