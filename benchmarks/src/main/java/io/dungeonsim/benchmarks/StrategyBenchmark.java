package io.dungeonsim.benchmarks;

import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Measures a whole game by the expert, and one iteration of MCTS. */
@SuppressWarnings("NullAway.Init")
public class StrategyBenchmark extends BenchmarkDefaults {
    private static final int ITERATIONS = 200;

    @Param({"scoundrel", "dungeoncards", "ashardalon"})
    public String game;

    private GameRunner<?, ?, ?> expert;
    private Search<?, ?, ?> search;
    private long seed;

    @Setup
    public void setUp() {
        expert = GameRunner.of(game, "expert");
        search = new Search<>(GameRunner.of(game, "mcts@1:iterations=" + ITERATIONS));
    }

    @Benchmark
    public int expertGame() {
        return expert.play(++seed);
    }

    @Benchmark
    @OperationsPerInvocation(ITERATIONS)
    public int mctsIteration() {
        return search.decide();
    }

    private static final class Search<M, V, E> {
        private final GameRunner<M, V, E> runner;
        private final List<State<M, V, E>> positions;
        private int decisions;

        Search(GameRunner<M, V, E> runner) {
            this.runner = runner;
            MoveList legal = new MoveList();
            // A forced move is not searched.
            positions = runner.with("greedy").positions().stream()
                    .filter(position -> {
                        legal.fill(position);
                        return legal.size() > 1;
                    })
                    .toList();
        }

        int decide() {
            decisions++;
            return runner.bot.choose(positions.get(decisions % positions.size()), decisions);
        }
    }
}
