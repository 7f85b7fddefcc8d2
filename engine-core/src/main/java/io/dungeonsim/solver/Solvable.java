package io.dungeonsim.solver;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.State;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.rules.Rules;

/**
 * A game with an exact solver. Implementing this in place of {@link Game} makes {@link Solver}, {@code solve} and
 * {@code replay --analyse} work on it.
 *
 * @param <M> the typed move
 * @param <V> the view
 * @param <E> the event
 */
public interface Solvable<M, V, E> extends Game<M, V, E> {
    /**
     * Solves positions on one thread, carrying nothing from one to the next.
     *
     * @param <M> the typed move
     * @param <V> the view
     * @param <E> the event
     */
    interface Search<M, V, E> {
        /**
         * Returns {@link Outcome#WON} if some line wins within the decision limit, {@link Outcome#LOST} if it is proved
         * that none does, or {@link Outcome#UNFINISHED} if the budget runs out first.
         *
         * @param position the true state, which is left unchanged
         * @param line is emptied, and receives the moves of a win
         */
        Outcome solve(State<M, V, E> position, Budget budget, MoveList line);

        /** Returns the number of positions that the last call examined. */
        int nodes();
    }

    /** Returns a new search. */
    Search<M, V, E> newSearch();

    /**
     * Returns this game's rules, changed to play the deal written on one line of a file of {@link Deals}.
     *
     * @throws BadInputException if the line is not a deal
     */
    @Override
    default Rules rulesOfDeal(String line) {
        return Game.super.rulesOfDeal(line);
    }
}
