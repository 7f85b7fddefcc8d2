package io.dungeonsim.game;

import java.util.List;

/**
 * A point in a game at which all that a seat does not know is drawn again, future chance included. A game that starts
 * from a sample of a position is the saved game, a redraw, and the moves that follow.
 *
 * @param after the number of moves played before it
 * @param seat the seat whose knowledge is kept
 * @param seed what {@link Seats#resample} is given
 */
public record Redraw(int after, int seat, long seed) {
    /** Applies those of some redraws that are due in a state that was reached in so many moves. */
    public static void applyDue(List<Redraw> redraws, State<?, ?, ?> state, int moves) {
        for (Redraw redraw : redraws) {
            if (redraw.after == moves && !state.isOver()) {
                // An engine may prepare a decision while it lists the moves.
                new MoveList().fill(state);
                Seats.resample(state, redraw.seat, redraw.seed);
            }
        }
    }
}
