package io.dungeonsim.solver;

import io.dungeonsim.game.Outcome;
import java.util.List;
import java.util.OptionalInt;

/**
 * The result of {@link Solver#review}: the last point at which a match could still be won, with every hidden card
 * known. It is immutable.
 *
 * @param <M> the typed move
 */
public final class Review<M> {
    private final int lastWinnable;
    private final List<M> winningMoves;
    private final Outcome afterwards;

    Review(int lastWinnable, List<M> winningMoves, Outcome afterwards) {
        this.lastWinnable = lastWinnable;
        this.winningMoves = winningMoves;
        this.afterwards = afterwards;
    }

    /** Returns the number of moves played at the last position proved winnable, or empty if there is none. */
    public OptionalInt lastWinnable() {
        return lastWinnable < 0 ? OptionalInt.empty() : OptionalInt.of(lastWinnable);
    }

    /** Returns moves that win from {@link #lastWinnable()}, or none. */
    public List<M> winningMoves() {
        return winningMoves;
    }

    /** Returns the number, from 1, of the move that is proved to have turned a winnable game into a lost one. */
    public OptionalInt losingMove() {
        return lastWinnable >= 0 && afterwards == Outcome.LOST ? OptionalInt.of(lastWinnable + 1) : OptionalInt.empty();
    }

    /** Returns false if the budget ran out on the position after {@link #lastWinnable()}, or on the start. */
    public boolean isComplete() {
        return afterwards != Outcome.UNFINISHED;
    }
}
