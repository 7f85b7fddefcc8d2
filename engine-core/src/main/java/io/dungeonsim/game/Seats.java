package io.dungeonsim.game;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.input.BadInputException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Asks any state about one seat. Unless it is a {@link CompetitiveState}, all seats share one view, hear every event,
 * and win or lose together.
 */
public final class Seats {
    /** The cause of a game in which every competing seat has the same payoff. */
    public static final String DRAW = "draw";

    private Seats() {}

    /** Returns whether a state's seats play against each other. */
    public static boolean compete(State<?, ?, ?> state) {
        return state instanceof CompetitiveState;
    }

    /** Returns what a seat may know. */
    public static <V> V view(State<?, V, ?> state, int seat) {
        return state instanceof CompetitiveState<?, V, ?> competing ? competing.view(seat) : state.view();
    }

    /** Redraws all that a seat does not know. */
    public static void resample(State<?, ?, ?> state, int seat, long seed) {
        if (state instanceof CompetitiveState<?, ?, ?> competing) {
            competing.resample(seat, seed);
        } else {
            state.resample(seed);
        }
    }

    /** Returns whether a seat is in an event's audience. */
    public static <E> boolean sees(State<?, ?, E> state, int seat, E event) {
        return !(state instanceof CompetitiveState<?, ?, E> competing) || competing.sees(seat, event);
    }

    /** Returns a seat's payoff. Where seats compete it is 0 until the end. Otherwise it is 1 for a win, or else 0. */
    public static int payoff(State<?, ?, ?> state, int seat) {
        if (state instanceof CompetitiveState<?, ?, ?> competing) {
            return state.isOver() ? competing.payoff(seat) : 0;
        }
        return state.isWon() ? 1 : 0;
    }

    /** Returns whether a seat has won. */
    public static boolean hasWon(State<?, ?, ?> state, int seat) {
        if (!(state instanceof CompetitiveState<?, ?, ?> competing)) {
            return state.isWon();
        }
        if (!state.isOver()) {
            return false;
        }
        int own = competing.payoff(seat);
        boolean beatsOne = false;
        for (int other = 0; other < state.seatCount(); other++) {
            int payoff = competing.payoff(other);
            if (payoff > own) {
                return false;
            }
            beatsOne |= payoff < own;
        }
        return beatsOne;
    }

    /** Returns whether seats compete, the game is over, and all have the same payoff. */
    public static boolean isDraw(State<?, ?, ?> state) {
        if (!(state instanceof CompetitiveState<?, ?, ?> competing) || !state.isOver()) {
            return false;
        }
        for (int seat = 1; seat < state.seatCount(); seat++) {
            if (competing.payoff(seat) != competing.payoff(0)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Returns a seat's outcome in a state that is over or has reached the decision limit. A draw is not a win, so it
     * counts as lost, with the {@link #cause} {@value #DRAW}.
     */
    public static Outcome outcome(State<?, ?, ?> state, int seat) {
        if (hasWon(state, seat)) {
            return Outcome.WON;
        }
        return state.isOver() ? Outcome.LOST : Outcome.UNFINISHED;
    }

    /** Returns the cause of a game that is over, for a seat that has not won it. */
    public static String cause(State<?, ?, ?> state) {
        return isDraw(state) ? DRAW : state.cause();
    }

    /** Returns the seats of each team, in the order of their first seats. Seats that do not compete are one team. */
    public static List<List<Integer>> teams(Game<?, ?, ?> game) {
        State<?, ?, ?> state = game.newState();
        int seats = game.seatCount();
        Map<Integer, List<Integer>> teams = new LinkedHashMap<>();
        for (int seat = 0; seat < seats; seat++) {
            int team = state instanceof CompetitiveState<?, ?, ?> competing ? competing.team(seat) : 0;
            teams.computeIfAbsent(team, key -> new ArrayList<>()).add(seat);
        }
        return teams.values().stream().map(List::copyOf).collect(toUnmodifiableList());
    }

    /**
     * Returns a seat's number, once it is known to be one of a game's.
     *
     * @throws BadInputException if the game has no such seat under its rules
     */
    public static int require(Game<?, ?, ?> game, int seat) {
        int count = game.seatCount();
        if (seat < 0 || seat >= count) {
            String seats = count == 1 ? "only seat 0" : count == 2 ? "seats 0 and 1" : "seats 0 to " + (count - 1);
            throw new BadInputException("there is no seat " + seat + ": under these rules "
                    + game.type().id() + " has " + seats);
        }
        return seat;
    }
}
