package io.dungeonsim.simulation;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.Seats;
import io.dungeonsim.game.State;
import java.util.ArrayList;
import java.util.List;

/** The metrics that a batch adds to a game's own where seats compete. In an unfinished game they are all 0. */
public final class SeatMetrics {
    /** The payoff of the seat that is asked about. */
    public static final String PAYOFF = "payoff";

    /**
     * How the team that moved first did: 1 for each other team that did not win when it did, and -1 for each that won
     * when it did not. With two teams, its mean is the first player's win rate less the second player's.
     */
    public static final String ADVANTAGE = "first-player-advantage";

    private final int seats;
    private final int askedSeat;
    private final List<List<Integer>> teams;
    private final boolean compete;
    private final int from;

    /** Prepares to write the metrics of a game's states, with {@link #PAYOFF} for one seat. */
    public SeatMetrics(Game<?, ?, ?> game, int askedSeat) {
        this.askedSeat = askedSeat;
        seats = game.seatCount();
        teams = Seats.teams(game);
        compete = game.seatsCompete();
        from = game.metrics().size();
    }

    /** Returns the added metrics, or none for a game whose seats do not compete. */
    public static List<Metric> of(Game<?, ?, ?> game) {
        try {
            return game.seatsCompete() ? forSeats(game.seatCount()) : List.of();
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError broken) {
            // A game that cannot make a state must not stop a batch here. Each of its games will count as crashed.
            return List.of();
        }
    }

    private static List<Metric> forSeats(int count) {
        List<Metric> metrics = new ArrayList<>();
        metrics.add(new Metric(PAYOFF, "the payoff of the seat asked about"));
        metrics.add(new Metric(ADVANTAGE, "the first player's wins less each opponent's"));
        for (int seat = 0; seat < count; seat++) {
            metrics.add(new Metric(won(seat), "1 if seat " + seat + " won"));
            metrics.add(new Metric(payoff(seat), "the payoff of seat " + seat));
        }
        return List.copyOf(metrics);
    }

    /** Returns the name of the metric that is 1 if a seat won, and otherwise 0. */
    public static String won(int seat) {
        return "seat-" + seat + "-won";
    }

    /** Returns the name of the metric that holds a seat's payoff. */
    public static String payoff(int seat) {
        return "seat-" + seat + "-payoff";
    }

    /**
     * Sets the result of a game that has ended: the asked seat's outcome, the game's own metrics, those of {@link #of},
     * and last the decisions.
     */
    public void finish(State<?, ?, ?> state, int firstMover, int decisions, Result result) {
        int[] values = result.metrics();
        state.metrics(values);
        if (compete) {
            write(state, firstMover, values);
        }
        values[values.length - 1] = decisions;
        switch (Seats.outcome(state, askedSeat)) {
            case WON -> result.won();
            case LOST -> result.lost(Seats.cause(state));
            default -> result.unfinished();
        }
    }

    private void write(State<?, ?, ?> state, int firstMover, int[] values) {
        values[from] = Seats.payoff(state, askedSeat);
        int bySeat = from + 2;
        for (int seat = 0; seat < seats; seat++) {
            values[bySeat + 2 * seat] = Seats.hasWon(state, seat) ? 1 : 0;
            values[bySeat + 2 * seat + 1] = Seats.payoff(state, seat);
        }
        int advantage = 0;
        int first = firstMover >= 0 && firstMover < seats ? firstMover : 0;
        for (int team = 0; team < teams.size(); team++) {
            advantage += values[bySeat + 2 * first]
                    - values[bySeat + 2 * teams.get(team).get(0)];
        }
        values[from + 1] = advantage;
    }
}
