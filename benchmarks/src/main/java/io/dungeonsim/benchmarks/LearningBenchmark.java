package io.dungeonsim.benchmarks;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.learning.Inputs;
import io.dungeonsim.learning.Model;
import io.dungeonsim.learning.Network;
import io.dungeonsim.learning.Shape;
import io.dungeonsim.learning.Training;
import io.dungeonsim.learning.TrainingPlan;
import io.dungeonsim.learning.TrainingResult;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Measures a network's evaluation, and a short training of each game's bot. */
public class LearningBenchmark extends BenchmarkDefaults {
    private static final int INPUTS = 1024;
    private static final int ACTIVE_INPUTS = 48;
    private static final double EFFORT = 0.005;

    /** A network and one position. */
    @State(Scope.Thread)
    public static class Position {
        @Param({"32", "128"})
        public int units;

        final Inputs inputs = new Inputs();
        Network network = network(8);
        float[] sums = {};

        @Setup
        public void prepare() {
            network = network(units);
            sums = network.newSums();
            Rng random = new Rng(1);
            for (int i = 0; i < ACTIVE_INPUTS; i++) {
                inputs.add(random.below(INPUTS), (float) random.nextDouble());
            }
        }

        private static Network network(int units) {
            return Model.untrained(TrainingPlan.of(new Shape(INPUTS, units, 1)), 1)
                    .value();
        }
    }

    /** The game to train on. */
    @State(Scope.Thread)
    public static class Lesson {
        @Param({"scoundrel", "dungeoncards", "ashardalon"})
        public String game = "";
    }

    @Benchmark
    public float evaluate(Position position) {
        return position.network.evaluate(position.inputs, 0, position.sums);
    }

    @Benchmark
    @OutputTimeUnit(TimeUnit.MILLISECONDS)
    public TrainingResult train(Lesson lesson) {
        Game<?, ?, ?> game = GameRunner.of(lesson.game, "random").game;
        return Training.of(game).effort(EFFORT).testGames(1).threads(1).run();
    }
}
