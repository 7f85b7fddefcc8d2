package io.dungeonsim.benchmarks;

import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Measures each operation of a state, on positions from random play. */
@SuppressWarnings("NullAway.Init")
public class EngineBenchmark extends BenchmarkDefaults {
    @Param({"scoundrel", "dungeoncards", "ashardalon"})
    public String game;

    private GameRunner<?, ?, ?> runner;
    private StateOperations<?, ?, ?> operations;
    private long seed;

    @Setup
    public void setUp() {
        runner = GameRunner.of(game, "random");
        operations = new StateOperations<>(runner);
    }

    @Benchmark
    public int playout() {
        return runner.play(++seed);
    }

    @Benchmark
    public int legalMoves() {
        operations.legal.fill(operations.nextPosition());
        return operations.legal.size();
    }

    /** One recorded move, with each game's reset spread over its moves. */
    @Benchmark
    public Object apply() {
        return operations.applyNext();
    }

    @Benchmark
    public Object copy() {
        return operations.copy();
    }

    /** A copy into a new state, whose allocation is the size of a state. */
    @Benchmark
    public Object newCopy() {
        return operations.newCopy();
    }

    @Benchmark
    public Object sample() {
        State<?, ?, ?> world = operations.copy();
        world.resample(++seed);
        return world;
    }

    private static final class StateOperations<M, V, E> {
        final MoveList legal = new MoveList();
        private final GameRunner<M, V, E> runner;
        private final List<State<M, V, E>> positions;
        private final List<int[]> recorded = new ArrayList<>();
        private final State<M, V, E> scratch;
        private int position;
        private int seed;
        private int move;

        StateOperations(GameRunner<M, V, E> runner) {
            this.runner = runner;
            positions = runner.positions();
            scratch = runner.game.newState();
            for (int index = 0; index < GameRunner.POSITIONS; index++) {
                IntStream.Builder moves = IntStream.builder();
                runner.play(index, moves);
                recorded.add(moves.build().toArray());
            }
        }

        State<M, V, E> nextPosition() {
            return positions.get(position++ & (GameRunner.POSITIONS - 1));
        }

        State<M, V, E> copy() {
            scratch.copyFrom(nextPosition());
            return scratch;
        }

        State<M, V, E> newCopy() {
            State<M, V, E> copy = runner.game.newState();
            copy.copyFrom(nextPosition());
            return copy;
        }

        State<M, V, E> applyNext() {
            int[] moves = recorded.get(seed);
            if (move == 0) {
                scratch.reset(seed, null);
            }
            scratch.apply(moves[move++], null);
            if (move == moves.length) {
                move = 0;
                seed = (seed + 1) & (GameRunner.POSITIONS - 1);
            }
            return scratch;
        }
    }
}
