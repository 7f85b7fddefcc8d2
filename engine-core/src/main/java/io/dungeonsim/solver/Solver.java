package io.dungeonsim.solver;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.Redraw;
import io.dungeonsim.game.State;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.simulation.Arm;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Decides exactly whether a game can be won by a player who knows every hidden card and all future chance. It is
 * immutable and thread-safe.
 *
 * <pre>{@code
 * Solution<M> solution = Solver.of(game).solve(42);
 * Summary winnable = Simulation.of(Solver.of(game).arm()).seeds(1, 10_000).run();
 * }</pre>
 *
 * @param <M> the typed move
 * @param <V> the view
 * @param <E> the event
 */
public final class Solver<M, V, E> {
    private final Solvable<M, V, E> game;
    private final Budget budget;

    private Solver(Solvable<M, V, E> game, Budget budget) {
        this.game = game;
        this.budget = budget;
    }

    /**
     * Returns the solver of a game, with the standard budget.
     *
     * @throws BadInputException if the game is not {@link Solvable}
     */
    public static <M, V, E> Solver<M, V, E> of(Game<M, V, E> game) {
        if (!(game instanceof Solvable<M, V, E> solvable)) {
            throw new BadInputException(game.type().id() + " has no solver");
        }
        return new Solver<>(solvable, Budget.standard());
    }

    /**
     * Rebuilds a solver's arm from its {@link Arm#definition()}, with the games of a class loader.
     *
     * @return empty if the definition is of another kind of arm
     * @throws BadInputException if it names what the loader lacks
     */
    public static Optional<Arm> parseArm(String definition, ClassLoader loader) {
        return SolverArm.parse(definition, loader);
    }

    /** Returns this solver with another budget for each position. */
    public Solver<M, V, E> withBudget(Budget budget) {
        return new Solver<>(game, budget);
    }

    /**
     * Returns the solver of the game that plays one deal of a list.
     *
     * @throws BadInputException if the game cannot read that deal
     */
    public Solver<M, V, E> withDeal(Deals deals, int index) {
        return of(deals.game(index, game)).withBudget(budget);
    }

    /** Returns the game that it solves. */
    public Game<M, V, E> game() {
        return game;
    }

    /** Returns the budget for each position. */
    public Budget budget() {
        return budget;
    }

    /** Solves the game of a seed from its start. */
    public Solution<M> solve(long seed) {
        return solve(game.start(seed));
    }

    /**
     * Solves a match from where it stands, leaving it unchanged.
     *
     * @throws IllegalArgumentException if it is played under other rules than this solver's game
     */
    public Solution<M> solve(Match<M, V, E> match) {
        requireSameRules(match);
        Solvable.Search<M, V, E> search = game.newSearch();
        State<M, V, E> state = match.copyState();
        MoveList line = new MoveList();
        Outcome outcome = search.solve(state, budget, line);
        List<M> moves = new ArrayList<>();
        MoveList legal = new MoveList();
        for (int i = 0; i < line.size(); i++) {
            // An engine may prepare a decision while it lists the moves.
            legal.fill(state);
            moves.add(state.move(line.get(i)));
            state.apply(line.get(i), null);
        }
        return new Solution<>(outcome, moves, search.nodes());
    }

    /**
     * Finds the move after which a match could no longer be won, leaving the match unchanged.
     *
     * @throws IllegalArgumentException if it is played under other rules than this solver's game
     */
    public Review<M> review(Match<M, V, E> match) {
        requireSameRules(match);
        List<M> history = match.history();
        // The moves before a redraw were played on another deal.
        int first = match.redraws().stream()
                .mapToInt(Redraw::after)
                .filter(after -> after <= history.size())
                .max()
                .orElse(0);
        int winnable = -1;
        List<M> winningMoves = List.of();
        int beyond = history.size() + 1;
        Outcome afterwards = Outcome.WON;
        // Once a game cannot be won it stays so, which allows a binary search over its moves.
        while (beyond - Math.max(winnable, first - 1) > 1) {
            int middle = (Math.max(winnable, first - 1) + beyond) / 2;
            Match<M, V, E> earlier = match.fromStart();
            history.subList(0, middle).forEach(earlier::play);
            Solution<M> solution = solve(earlier);
            if (solution.outcome() == Outcome.WON) {
                winnable = middle;
                winningMoves = solution.moves();
            } else {
                beyond = middle;
                afterwards = solution.outcome();
            }
        }
        return new Review<>(winnable, winningMoves, afterwards);
    }

    /**
     * Returns the arm that solves each seed, for a simulation. A deal that can be won counts as won. Its metrics are
     * {@code decisions}, the length of the winning line or 0, and {@code nodes}.
     */
    public Arm arm() {
        return new SolverArm<>(this, Optional.empty(), 0);
    }

    /**
     * Returns the arm that solves a list of deals. Deal {@code i}, from 0, has the seed {@code firstSeed + i}. The seed
     * decides any chance that the deal leaves open.
     *
     * @throws BadInputException if the game cannot read one of the deals
     */
    public Arm arm(Deals deals, long firstSeed) {
        for (int index = 0; index < deals.size(); index++) {
            deals.rules(index, game);
        }
        return new SolverArm<>(this, Optional.of(deals), firstSeed);
    }

    Solvable.Search<M, V, E> newSearch() {
        return game.newSearch();
    }

    private void requireSameRules(Match<M, V, E> match) {
        if (!match.game().equals(game) && !match.game().rules().equals(game.rules())) {
            throw new IllegalArgumentException("the match is played under other rules than the solver's game");
        }
    }
}
