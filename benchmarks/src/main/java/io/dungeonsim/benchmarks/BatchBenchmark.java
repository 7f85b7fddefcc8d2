package io.dungeonsim.benchmarks;

import io.dungeonsim.simulation.Summary;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Measures a whole batch through the public runner. Greedy Dungeon Cards is the case with very uneven game lengths. */
@SuppressWarnings("NullAway.Init")
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class BatchBenchmark extends BenchmarkDefaults {
    /** The game, the strategy and the number of games. */
    @Param({
        "scoundrel random 2000000",
        "dungeoncards random 1000000",
        "dungeoncards greedy 50000",
        "ashardalon random 3000"
    })
    public String batch;

    @Param({"1", "2"})
    public int threads;

    @Param({"false", "true"})
    public boolean afterEveryGame;

    private GameRunner<?, ?, ?> runner;
    private long games;

    @Setup
    public void setUp() {
        if (afterEveryGame) {
            GameRunner.playEveryGame();
        }
        String[] words = batch.split(" ", -1);
        runner = GameRunner.of(words[0], words[1]);
        games = Long.parseLong(words[2]);
    }

    @Benchmark
    public Summary run() {
        return runner.simulation().seeds(1, games).threads(threads).run();
    }
}
