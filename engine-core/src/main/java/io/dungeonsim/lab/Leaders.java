package io.dungeonsim.lab;

import io.dungeonsim.statistics.Difference;
import java.util.List;

/**
 * The highest cells of a sweep, played again on fresh seeds and compared pair by pair. The chance that any pair is
 * wrongly told apart is at most 5%. Only this library implements it.
 */
public interface Leaders {
    /**
     * Two leaders, by their places in {@link #ranking()}.
     *
     * @param ahead the place of the higher one, from 0
     * @param behind the place of the lower one
     * @param lead how far the first is ahead. The interval is this pair's own; the p-value is corrected for all pairs.
     */
    record Pair(int ahead, int behind, Difference lead) {}

    /** Returns the leaders with their games on the fresh seeds, the highest first. */
    List<Grid.Cell> ranking();

    /** Returns every pair of leaders, in the order of their places. */
    List<Pair> pairs();

    /** Returns the places of the leaders that the one at a place is clearly ahead of. */
    default List<Integer> clearlyAheadOf(int place) {
        return pairs().stream()
                .filter(pair -> pair.ahead() == place && pair.lead().isSignificant())
                .map(Pair::behind)
                .toList();
    }

    /** Returns how many other cells had an interval that overlapped the highest cell's, and so may belong here too. */
    int closeCellsLeftOut();

    /** Returns in plain sentences which leaders can be told apart from the first. */
    String sentence();
}
