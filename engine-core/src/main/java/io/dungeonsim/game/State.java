package io.dungeonsim.game;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A game's mutable position, which the game's author implements. It checks nothing, so hosts use a {@link Match}.
 *
 * <p>A state is a function of rules, seed and moves. A move is an int code, which means the same move in all states
 * that look the same to the player. A choice in the middle of an effect is a pending decision held as data, so a state
 * can be copied at any decision.
 *
 * <p>All its seats share one view and one outcome. Where they do not, implement {@link CompetitiveState}.
 *
 * @param <M> the typed move
 * @param <V> the view
 * @param <E> the event
 */
public interface State<M, V, E> {
    /** Starts the game of a seed, keeping nothing from an earlier one. Builds events only if there is a listener. */
    void reset(long seed, @Nullable Consumer<? super E> events);

    /** Adds the legal moves, in a stable order, to an empty list. A game that is not over has at least one. */
    void legalMoves(MoveList moves);

    /** Plays a legal move, up to the next decision. Builds events only if there is a listener. */
    void apply(int move, @Nullable Consumer<? super E> events);

    /** Returns whether play has ended. */
    boolean isOver();

    /** Returns whether the game counts as won. Where play goes on past the goal, this holds before it is over. */
    boolean isWon();

    /** Returns what lost a game that is over and not won, as a short id from a small set, such as {@code trap}. */
    String cause();

    /** Writes the value of each of {@link Game#metrics()}, in that order, from index 0. */
    void metrics(int[] values);

    /** Returns how near the position is to winning, from 0 to 1, so that a search can tell one loss from another. */
    double progress();

    /** Becomes an independent copy of another state of the same game. */
    void copyFrom(State<M, V, E> other);

    /**
     * Redraws all that the player does not know, future chance included. The result depends only on the given seed and
     * on what the player has seen, so hidden cards must be put in a fixed order before they are shuffled.
     */
    void resample(long seed);

    /** Returns an immutable value, with {@code equals}, that holds only what a player may know. */
    V view();

    /** Returns the typed form of a legal move. Its {@code toString()} is the move's text, unique among those legal. */
    M move(int code);

    /** Adds the position to a checksum. Stored replays hold the result, so what is added must never change. */
    void checksum(Checksum sum);

    /** Returns whose decision it is, from 0. A solo game has only seat 0. */
    default int seat() {
        return 0;
    }

    /** Returns the number of seats, which depends only on the rules, so that a blank state knows it too. */
    default int seatCount() {
        return 1;
    }

    /**
     * Names each card or piece once, wherever it lies, for the conformance kit to compare with a sample's. Where the
     * player knows a face-down card's place, the label includes that place. A game without cards names nothing.
     */
    default void census(Consumer<String> pieces) {}
}
