package io.dungeonsim.benchmarks;

import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** What thinking costs. */
@SuppressWarnings("NullAway.Init")
public class StrategyBenchmark extends Settings {
    private static final int ITERATIONS = 200;

    @Param({"scoundrel", "dungeoncards", "ashardalon"})
    public String game;

    private Table<?, ?, ?> expert;
    private Search<?, ?, ?> search;
    private long seed;

    @Setup
    public void setUp() {
        expert = Table.of(game, "expert");
        search = new Search<>(Table.of(game, "mcts:iterations=" + ITERATIONS));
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
        private final Table<M, V, E> table;
        private final List<State<M, V, E>> positions;
        private int decisions;

        Search(Table<M, V, E> table) {
            this.table = table;
            MoveList legal = new MoveList();
            // A forced move is not searched.
            positions = table.with("greedy").positions().stream()
                    .filter(position -> {
                        legal.fill(position);
                        return legal.size() > 1;
                    })
                    .toList();
        }

        int decide() {
            decisions++;
            return table.bot.choose(positions.get(decisions % positions.size()), decisions);
        }
    }
}
