package io.dungeonsim.explain;

import io.dungeonsim.statistics.Estimate;
import java.util.List;
import java.util.OptionalLong;

/**
 * Where games are lost.
 *
 * @param metric the game's depth metric, of which each stage is a value
 * @param stages every value from the first to the greatest; past a thousand, only those at which games ended
 */
public record Stages(String metric, List<Stage> stages) {
    /**
     * One floor, room or turn.
     *
     * @param stage the value of the depth metric
     * @param reached the games that got at least this far
     * @param ended the games that got no further, won or not
     * @param lost the games that were lost here
     * @param isWall whether the risk jumps here, clearly to twice that of the three stages before and of all others
     * @param lostSeed the first seed that was lost here
     */
    public record Stage(int stage, long reached, long ended, long lost, boolean isWall, OptionalLong lostSeed) {
        /** Returns the share of the games that got here that were lost here. */
        public Estimate risk() {
            return Estimate.ofShare(lost, reached);
        }
    }

    /** Returns the stages that are walls. */
    public List<Stage> walls() {
        return stages.stream().filter(Stage::isWall).toList();
    }
}
