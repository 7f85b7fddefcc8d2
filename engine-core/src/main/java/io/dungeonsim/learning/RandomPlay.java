package io.dungeonsim.learning;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Seats;
import io.dungeonsim.game.State;
import io.dungeonsim.internal.States;
import java.util.stream.IntStream;

/**
 * What random play shows of a game whose seats compete.
 *
 * @param least the lowest payoff reached
 * @param greatest the highest payoff reached
 * @param hasSecrets whether a seat's view ever held something that another seat did not know
 */
record RandomPlay(double least, double greatest, boolean hasSecrets) {
    private static final int GAMES = 256;
    private static final int MOST_MOVES = 50_000;
    private static final int MOVES_SAMPLED = 500;

    /** Plays the games. They are the same for the same rules, so a saved bot need not store the result. */
    static <M, V> RandomPlay of(Game<M, V, ?> game) {
        State<M, V, ?> state = game.newState();
        State<M, V, ?> sample = game.newState();
        boolean secrets = false;
        MoveList legal = new MoveList();
        Rng random = new Rng(0);
        int limit = game.rules().decisionLimit();
        double least = Double.POSITIVE_INFINITY;
        double greatest = Double.NEGATIVE_INFINITY;
        for (int games = 0, moves = 0; games < GAMES && moves < MOST_MOVES; games++) {
            state.reset(games, null);
            for (int played = 0; played < limit && moves < MOST_MOVES && !state.isOver(); played++, moves++) {
                secrets = secrets || (moves < MOVES_SAMPLED && hasSecrets(state, sample, random.nextLong()));
                legal.fill(state);
                state.apply(legal.get(random.below(legal.size())), null);
            }
            for (int seat = 0; seat < state.seatCount(); seat++) {
                least = Math.min(least, Seats.payoff(state, seat));
                greatest = Math.max(greatest, Seats.payoff(state, seat));
            }
        }
        return least < greatest
                ? new RandomPlay(least, greatest, secrets)
                : new RandomPlay(least - 1, least + 1, secrets);
    }

    private static <M, V> boolean hasSecrets(State<M, V, ?> state, State<M, V, ?> sample, long seed) {
        States.copy(state, sample);
        sample.resample(seed);
        return IntStream.range(0, state.seatCount())
                .anyMatch(seat -> !Seats.view(state, seat).equals(Seats.view(sample, seat)));
    }

    /** Returns what a game that has ended is worth to a seat: its payoff as a share of the range. */
    double reward(State<?, ?, ?> end, int seat) {
        return Math.max(0, Math.min(1, (Seats.payoff(end, seat) - least) / (greatest - least)));
    }
}
