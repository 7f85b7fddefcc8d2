package io.dungeonsim.app.jobs;

import io.dungeonsim.app.batch.BatchRequest;
import io.dungeonsim.app.batch.BatchRunner;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.record.Analysis;
import io.dungeonsim.app.record.Playthrough;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.explain.GameAnalysis;
import io.dungeonsim.explain.WinChances;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.solver.Review;
import io.dungeonsim.solver.Solvable;
import io.dungeonsim.solver.Solver;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Follows the win chance through a recorded game and, with a solver, finds the move that lost it. */
public final class Analyser {
    private Analyser() {}

    /** Analyses a game. The request's number of games is how many samples of each position the judge plays. */
    public static <M, V, E> Analysis analyse(
            Playthrough<M, V, E> played, StrategySpec<M, V> judge, BatchRequest request, JobMonitor monitor) {
        boolean solvable = played.game() instanceof Solvable;
        if (played.opening().isEmpty()) {
            Analysis.Verdict none = new Analysis.Verdict(
                    "the game crashed before there was a position to solve.", OptionalInt.empty(), List.of());
            return new Analysis(
                    solvable ? Optional.of(none) : Optional.empty(),
                    judge,
                    new WinChances<>(List.of(), List.of(), List.of(), 0, 0, Map.of(), false));
        }
        Match<M, V, E> match =
                Match.start(played.game(), played.seed(), played.replay().redraws());
        played.steps().moves().forEach(match::play);
        GameAnalysis<M, V> chances = GameAnalysis.of(match, judge).firstSeed(request.seed());
        request.games().ifPresent(chances::samples);
        Optional<Analysis.Verdict> exact = solvable ? Optional.of(solve(match)) : Optional.empty();
        try (BatchRunner runner = new BatchRunner(request, monitor)) {
            chances.backend(runner).onProgress(monitor::progress).cancelWhen(monitor::isCancelled);
            return new Analysis(exact, judge, chances.run());
        }
    }

    private static <M, V, E> Analysis.Verdict solve(Match<M, V, E> match) {
        Review<M> review = Solver.of(match.game()).review(match);
        List<String> winningMoves =
                review.winningMoves().stream().map(String::valueOf).toList();
        return new Analysis.Verdict(verdict(match, review), review.losingMove(), winningMoves);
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
