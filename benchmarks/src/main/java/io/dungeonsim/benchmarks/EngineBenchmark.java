package io.dungeonsim.benchmarks;

import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The operations of a state, on positions from random play. */
@SuppressWarnings("NullAway.Init")
public class EngineBenchmark extends Settings {
    @Param({"scoundrel", "dungeoncards", "ashardalon"})
    public String game;

    private Table<?, ?, ?> table;
    private Bench<?, ?, ?> bench;
    private long seed;

    @Setup
    public void setUp() {
        table = Table.of(game, "random");
        bench = new Bench<>(table);
    }

    @Benchmark
    public int playout() {
        return table.play(++seed);
    }

    @Benchmark
    public int legalMoves() {
        bench.legal.fill(bench.nextPosition());
        return bench.legal.size();
    }

    /** One recorded move, with each game's reset spread over its moves. */
    @Benchmark
    public Object apply() {
        return bench.applyNext();
    }

    @Benchmark
    public Object copy() {
        return bench.copy();
    }

    /** A copy into a new state, whose allocation is the size of a state. */
    @Benchmark
    public Object newCopy() {
        return bench.newCopy();
    }

    @Benchmark
    public Object sample() {
        State<?, ?, ?> world = bench.copy();
        world.resample(++seed);
        return world;
    }

    private static final class Bench<M, V, E> {
        final MoveList legal = new MoveList();
        private final Table<M, V, E> table;
        private final List<State<M, V, E>> positions;
        private final List<int[]> recorded = new ArrayList<>();
        private final State<M, V, E> scratch;
        private int position;
        private int seed;
        private int move;

        Bench(Table<M, V, E> table) {
            this.table = table;
            positions = table.positions();
            scratch = table.game.newState();
            for (int index = 0; index < Table.POSITIONS; index++) {
                IntStream.Builder moves = IntStream.builder();
                table.play(index, moves);
                recorded.add(moves.build().toArray());
            }
        }

        State<M, V, E> nextPosition() {
            return positions.get(position++ & (Table.POSITIONS - 1));
        }

        State<M, V, E> copy() {
            scratch.copyFrom(nextPosition());
            return scratch;
        }

        State<M, V, E> newCopy() {
            State<M, V, E> copy = table.game.newState();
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
                seed = (seed + 1) & (Table.POSITIONS - 1);
            }
            return scratch;
        }
    }
}
