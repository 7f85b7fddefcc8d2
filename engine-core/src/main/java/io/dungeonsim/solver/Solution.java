package io.dungeonsim.solver;

import io.dungeonsim.game.Outcome;
import java.util.List;

/**
 * A solver's verdict on one position. It is immutable.
 *
 * @param <M> the typed move
 */
public final class Solution<M> {
    private final Outcome outcome;
    private final List<M> moves;
    private final int nodes;

    Solution(Outcome outcome, List<M> moves, int nodes) {
        this.outcome = outcome;
        this.moves = List.copyOf(moves);
        this.nodes = nodes;
    }

    /** Returns won if the position can be won, lost if it cannot, or unfinished if the budget ran out. */
    public Outcome outcome() {
        return outcome;
    }

    /** Returns moves that win from the position, or none. They need not give the best score. */
    public List<M> moves() {
        return moves;
    }

    /** Returns the number of positions examined. */
    public int nodes() {
        return nodes;
    }

    @Override
    public String toString() {
        return moves.isEmpty() ? outcome.toString() : outcome + " by " + moves;
    }
}
