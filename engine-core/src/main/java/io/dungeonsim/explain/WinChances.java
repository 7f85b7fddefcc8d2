package io.dungeonsim.explain;

import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.Estimate;
import java.util.List;
import java.util.Map;

/**
 * The chance to win through one game, and what changed it. It is the answer of a {@link GameAnalysis}.
 *
 * @param points the chance at each position that was measured, in order
 * @param costlyMoves the moves that were clearly worse than another, the costliest first
 * @param luck the moves whose cards or dice clearly changed the chance, the greatest change first
 * @param examined how many moves were examined closely for both
 * @param samples the playouts behind each point
 * @param crashes how many playouts each class of exception crashed; they count as no win
 * @param isPartial whether the work was cancelled before its end
 * @param <M> the typed move
 */
public record WinChances<M>(
        List<Point> points,
        List<CostlyMove<M>> costlyMoves,
        List<Luck<M>> luck,
        int examined,
        int samples,
        Map<String, Long> crashes,
        boolean isPartial) {
    /**
     * The chance in one position.
     *
     * @param move how many moves had been played
     * @param winChance the chance that the judge wins from there
     */
    public record Point(int move, Estimate winChance) {}

    /**
     * A move that was worse than another, judged only by what the player knew.
     *
     * @param number its number, from 1
     * @param move the move played
     * @param better the move that did better
     * @param change the chance after the move played minus that after the better one
     * @param <M> the typed move
     */
    public record CostlyMove<M>(int number, M move, M better, Difference change) {}

    /**
     * What chance did with a move, once it was chosen.
     *
     * @param number its number, from 1
     * @param move the move played
     * @param change the chance after what really followed minus the chance after the move on average
     * @param <M> the typed move
     */
    public record Luck<M>(int number, M move, Difference change) {}
}
