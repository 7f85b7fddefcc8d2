package io.dungeonsim.app.record;

import io.dungeonsim.app.report.Figures;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.solver.Review;
import io.dungeonsim.solver.Solvable;
import io.dungeonsim.solver.Solver;
import java.util.List;
import java.util.OptionalInt;

/** Finds the move that lost a game, for {@code replay --analyse}. */
public final class Analyser {
    private Analyser() {}

    public static <M, V, E> Analysis analyse(Playthrough<M, V, E> played) {
        if (!(played.game() instanceof Solvable)) {
            throw new BadInputException(
                    "--analyse needs a solver, and " + played.game().type().id() + " has none");
        }
        if (played.opening().isEmpty()) {
            return new Analysis(
                    "the game crashed before there was a position to solve.", OptionalInt.empty(), List.of());
        }
        Match<M, V, E> match = played.game().start(played.seed());
        played.steps().moves().forEach(match::play);
        Review<M> review = Solver.of(played.game()).review(match);
        List<String> winningMoves =
                review.winningMoves().stream().map(String::valueOf).toList();
        return new Analysis(verdict(match, review), review.losingMove(), winningMoves);
    }

    private static <M> String verdict(Match<M, ?, ?> match, Review<M> review) {
        if (match.outcome() == Outcome.WON) {
            return "the game was won, so no move lost it.";
        }
        if (review.lastWinnable().isEmpty()) {
            return review.isComplete()
                    ? "this deal could not be won, whatever was played."
                    : "the solver ran out of budget, so it is not known whether this deal could be won.";
        }
        int last = review.lastWinnable().getAsInt();
        String better = "'" + review.winningMoves().get(0) + "'";
        if (last == match.decisions()) {
            return "the game can still be won, starting with " + better + ".";
        }
        if (!review.isComplete()) {
            return "the game could still be won after " + Figures.count(last, "move") + ", starting with " + better
                    + "; the solver ran out of budget on the next position.";
        }
        return "after move " + (last + 1) + ", '" + match.history().get(last) + "', the game could no longer be won; "
                + better + " would have kept a win open.";
    }
}
