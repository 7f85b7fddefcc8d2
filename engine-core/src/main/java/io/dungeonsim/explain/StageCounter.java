package io.dungeonsim.explain;

import io.dungeonsim.explain.Stages.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.apache.commons.math3.special.Beta;

/** Counts where games end, and finds the walls. */
final class StageCounter {
    private static final int MOST_LISTED_IN_FULL = 1000;
    private static final int STAGES_BEFORE = 3;
    private static final double WALL_FACTOR = 2;
    private static final double STEP_FACTOR = 1.5;
    private static final double LEAST_SHARE_OF_LOSSES = 0.05;
    private static final double LEVEL = 0.05;

    private final NavigableMap<Integer, Endings> endings = new TreeMap<>();
    private long games;

    private static final class Endings {
        long ended;
        long lost;
        OptionalLong lostSeed = OptionalLong.empty();
    }

    void add(long seed, int firstDepth, int lastDepth, boolean lost) {
        games++;
        at(firstDepth);
        Endings last = at(lastDepth);
        last.ended++;
        if (lost && last.lost++ == 0) {
            last.lostSeed = OptionalLong.of(seed);
        }
    }

    /** Where seats compete, a stage at which every game ends is no wall, since someone must lose there. */
    Stages stages(String metric, boolean seatsCompete) {
        if (games > 0 && (long) endings.lastKey() - endings.firstKey() < MOST_LISTED_IN_FULL) {
            for (int stage = endings.firstKey(); stage < endings.lastKey(); stage++) {
                at(stage);
            }
        }
        List<Stage> plain = new ArrayList<>();
        long reached = games;
        int withRisk = 0;
        for (Map.Entry<Integer, Endings> entry : endings.entrySet()) {
            Endings here = entry.getValue();
            plain.add(new Stage(entry.getKey(), reached, here.ended, here.lost, false, here.lostSeed));
            reached -= here.ended;
            withRisk = here.lost > 0 ? plain.size() : withRisk;
        }
        // Stages past the last loss are left out, since play may go on after the goal without any risk of losing.
        List<Stage> risky = plain.subList(0, withRisk);
        Pool all = Pool.of(risky);
        List<Stage> marked = new ArrayList<>();
        for (Stage one : plain) {
            boolean isTheEnd = seatsCompete && one.ended() == games;
            boolean wall = marked.size() < withRisk && !isTheEnd && isWall(risky, marked.size(), all);
            marked.add(new Stage(one.stage(), one.reached(), one.ended(), one.lost(), wall, one.lostSeed()));
        }
        return new Stages(metric, List.copyOf(marked));
    }

    private Endings at(int stage) {
        return endings.computeIfAbsent(stage, absent -> new Endings());
    }

    private static boolean isWall(List<Stage> stages, int index, Pool all) {
        Stage stage = stages.get(index);
        Pool others = new Pool(all.reached() - stage.reached(), all.lost() - stage.lost());
        Pool before = Pool.of(stages.subList(Math.max(0, index - STAGES_BEFORE), index));
        double level = LEVEL / stages.size();
        return stage.lost() > 0
                && stage.lost() >= LEAST_SHARE_OF_LOSSES * all.lost()
                && others.isClearlySafer(stage, level)
                && (index == 0 || (before.isClearlySafer(stage, level) && isStep(stages.get(index - 1), stage)));
    }

    // The top of a steady rise is no wall.
    private static boolean isStep(Stage previous, Stage stage) {
        return stage.risk().estimate() >= STEP_FACTOR * previous.risk().estimate();
    }

    /** Several stages taken as one. */
    private record Pool(long reached, long lost) {
        static Pool of(List<Stage> stages) {
            return new Pool(
                    stages.stream().mapToLong(Stage::reached).sum(),
                    stages.stream().mapToLong(Stage::lost).sum());
        }

        // At equal risks, the stage's part of the losses is binomial in its part of the arrivals.
        boolean isClearlySafer(Stage stage, double level) {
            double share = (double) stage.reached() / (stage.reached() + reached);
            return reached > 0
                    && stage.risk().estimate() >= WALL_FACTOR * lost / reached
                    && Beta.regularizedBeta(share, (double) stage.lost(), lost + 1.0) <= level;
        }
    }
}
