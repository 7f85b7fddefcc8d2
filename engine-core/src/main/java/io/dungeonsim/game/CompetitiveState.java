package io.dungeonsim.game;

/**
 * The position of a game in which seats, or teams of seats, play against each other. Each seat has its own payoff, view,
 * events and samples.
 *
 * <p>The seats with the highest payoff win, unless all seats have the same, which is a draw. Of the methods that name no
 * seat, {@link #view()} and {@link #resample(long)} are for the seat to move, and {@link #isWon()} is for seat 0.
 *
 * @param <M> the typed move
 * @param <V> the view
 * @param <E> the event
 */
public interface CompetitiveState<M, V, E> extends State<M, V, E> {
    @Override
    int seatCount();

    /** Returns whose decision it is, from 0. Once the game is over, any seat will do. */
    @Override
    int seat();

    /** Returns what a seat has earned in a game that is over, such as 1 for a win, 0 for a draw and -1 for a loss. */
    int payoff(int seat);

    /** Returns an immutable value, with {@code equals}, that holds only what a seat may know. */
    V view(int seat);

    /**
     * Redraws all that a seat does not know, future chance included. The result depends only on the given seed and on
     * what that seat has seen, so hidden cards must be put in a fixed order before they are shuffled.
     */
    void resample(int seat, long seed);

    /** Returns whether a seat is in an event's audience. The answer must depend on the event and the seat alone. */
    default boolean sees(int seat, E event) {
        return true;
    }

    /** Returns a seat's team, which depends only on the rules. Seats of one team get the same payoff. */
    default int team(int seat) {
        return seat;
    }

    @Override
    default V view() {
        return view(seat());
    }

    @Override
    default void resample(long seed) {
        resample(seat(), seed);
    }

    @Override
    default boolean isWon() {
        return Seats.hasWon(this, 0);
    }

    /** Returns what ended a game that is over and not drawn, as a short id from a small set, such as {@code folded}. */
    @Override
    default String cause() {
        return "beaten";
    }

    @Override
    default double progress() {
        return isWon() ? 1 : 0;
    }

    @Override
    default void metrics(int[] values) {}
}
