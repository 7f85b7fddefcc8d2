package io.dungeonsim.game;

import java.util.Locale;

/** How a game stands or ended. Only {@link #WON} counts as a win. */
public enum Outcome {
    /** The goal was reached. */
    WON,
    /** The game ended short of the goal, with a cause. */
    LOST,
    /** The rule {@code limits.decisions} cut the game off. */
    UNFINISHED,
    /** The engine or the strategy threw, or the strategy chose an illegal move. */
    CRASHED,
    /** There are moves left to play. */
    IN_PROGRESS;

    /** Returns the outcome of a state that is over or has reached the decision limit. */
    public static Outcome atEnd(State<?, ?, ?> state) {
        if (state.isWon()) {
            return WON;
        }
        return state.isOver() ? LOST : UNFINISHED;
    }

    /** Returns the name used in output, such as {@code in-progress}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
