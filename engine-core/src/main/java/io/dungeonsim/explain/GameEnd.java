package io.dungeonsim.explain;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.Seats;
import io.dungeonsim.game.State;

/**
 * Where one game stopped.
 *
 * @param outcome won as soon as the goal is reached; unfinished if play stopped before a win or a loss
 * @param cause what lost it, or the empty text
 * @param stage the value of the game's depth metric
 */
public record GameEnd(Outcome outcome, String cause, int stage) {
    /** Returns where a match stands for a seat. */
    public static GameEnd of(Match<?, ?, ?> match, int seat) {
        return of(match.game(), match.copyState(), match.decisions(), seat);
    }

    static GameEnd of(Game<?, ?, ?> game, State<?, ?, ?> state, int decisions, int seat) {
        Outcome outcome = Seats.outcome(state, seat);
        return new GameEnd(outcome, outcome == Outcome.LOST ? Seats.cause(state) : "", stage(game, state, decisions));
    }

    static int stage(Game<?, ?, ?> game, State<?, ?, ?> state, int decisions) {
        int[] values = new int[game.metrics().size()];
        state.metrics(values);
        int slot = game.metrics().stream().map(Metric::name).toList().indexOf(game.depthMetric());
        // The number of decisions is the one metric that a state does not report.
        return slot < 0 ? decisions : values[slot];
    }

    /** Returns whether the game was won. */
    public boolean isWon() {
        return outcome == Outcome.WON;
    }
}
