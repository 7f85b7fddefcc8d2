package io.dungeonsim.explain;

import io.dungeonsim.statistics.Estimate;
import java.util.List;

/**
 * How much decisions matter. Forced ones are counted in every game. The rest are judged on a random sample of them.
 * Moves after a game is won are left out.
 *
 * @param decisions the decisions of all games
 * @param forced those with one legal move
 * @param sample the unforced decisions that were judged, the widest gap first
 */
public record Choices(long decisions, long forced, List<Judged> sample) {
    /** How much one unforced decision matters. */
    public enum Weight {
        /** The best and the worst move differ by under 3 points. */
        IDLE,
        /** The difference is small, or could be chance. */
        UNCLEAR,
        /** The best move is clearly better than the worst, by at least 10 points. */
        DECISIVE
    }

    /**
     * One decision.
     *
     * @param seed its game's seed
     * @param number the number of its move, from 1
     * @param best the move that did best
     * @param worst the move that did worst
     * @param gap the difference between their chances to win
     * @param weight what that says
     */
    public record Judged(long seed, int number, String best, String worst, double gap, Weight weight) {}

    /** Returns the share of all decisions that were forced. */
    public double forcedShare() {
        return decisions == 0 ? 0 : (double) forced / decisions;
    }

    /** Returns the share of all decisions, forced ones too, that have a weight. */
    public Estimate share(Weight weight) {
        Estimate ofUnforced = Estimate.ofShare(
                sample.stream().filter(one -> one.weight() == weight).count(), sample.size());
        double unforced = decisions == 0 ? 0 : 1 - forcedShare();
        return new Estimate(
                unforced * ofUnforced.estimate(), unforced * ofUnforced.low(), unforced * ofUnforced.high());
    }
}
