package io.dungeonsim.strategy;

import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.Seats;
import io.dungeonsim.game.State;

/**
 * How a game ended for one seat.
 *
 * @param <V> the view
 * @param outcome won, lost or unfinished; a draw is lost, with the cause {@value Seats#DRAW}
 * @param cause what lost the game, or else the empty text
 * @param payoff the seat's payoff, as {@link Seats#payoff} gives it
 * @param view the seat's last view
 */
public record Ending<V>(Outcome outcome, String cause, int payoff, V view) {
    static <V> Ending<V> of(State<?, V, ?> state, int seat) {
        Outcome outcome = Seats.outcome(state, seat);
        String cause = outcome == Outcome.LOST ? Seats.cause(state) : "";
        return new Ending<>(outcome, cause, Seats.payoff(state, seat), Seats.view(state, seat));
    }

    /** Returns whether the game was drawn. */
    public boolean isDraw() {
        return cause.equals(Seats.DRAW);
    }
}
