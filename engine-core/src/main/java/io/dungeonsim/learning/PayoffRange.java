package io.dungeonsim.learning;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Seats;
import io.dungeonsim.game.State;

/** Turns the payoffs of competing seats into rewards from 0 to 1, by the least and greatest that random play reaches. */
record PayoffRange(double least, double greatest) {
    private static final int GAMES = 256;
    private static final int MOST_MOVES = 50_000;

    /** Measures the range. It is the same for the same rules, so a saved bot need not store it. */
    static PayoffRange of(Game<?, ?, ?> game) {
        State<?, ?, ?> state = game.newState();
        MoveList legal = new MoveList();
        Rng random = new Rng(0);
        int limit = game.rules().decisionLimit();
        double least = Double.POSITIVE_INFINITY;
        double greatest = Double.NEGATIVE_INFINITY;
        for (int games = 0, moves = 0; games < GAMES && moves < MOST_MOVES; games++) {
            state.reset(games, null);
            for (int played = 0; played < limit && moves < MOST_MOVES && !state.isOver(); played++, moves++) {
                legal.fill(state);
                state.apply(legal.get(random.below(legal.size())), null);
            }
            for (int seat = 0; seat < state.seatCount(); seat++) {
                least = Math.min(least, Seats.payoff(state, seat));
                greatest = Math.max(greatest, Seats.payoff(state, seat));
            }
        }
        return least < greatest ? new PayoffRange(least, greatest) : new PayoffRange(least - 1, least + 1);
    }

    /** Returns what a game that has ended is worth to a seat. */
    double reward(State<?, ?, ?> end, int seat) {
        return Math.max(0, Math.min(1, (Seats.payoff(end, seat) - least) / (greatest - least)));
    }
}
