package io.dungeonsim.app.jobs;

import io.dungeonsim.app.batch.BatchRequest;
import io.dungeonsim.app.batch.BatchRunner;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.explain.Odds;
import io.dungeonsim.game.Match;
import io.dungeonsim.strategy.StrategySpec;
import java.util.Optional;

/**
 * Gives the chance to win from a position, and after each legal move.
 *
 * @param source what the position is called, such as its file's name
 * @param command the command line that reproduces the answer, if there is one
 */
public record OddsJob<M, V>(
        Match<M, V, ?> match, StrategySpec<M, V> strategy, String source, Optional<String> command) {
    /** Plays the samples. The request's seeds pick them, and its number of games is how many each move gets. */
    public JobResult run(BatchRequest request, JobMonitor monitor) {
        strategy.requireSeatsOf(match.game());
        Odds<M, V> odds = Odds.of(match, strategy).firstSeed(request.seed());
        request.games().ifPresent(odds::samples);
        Odds.Answer<M> answer;
        try (BatchRunner runner = new BatchRunner(request, monitor)) {
            odds.backend(runner).onProgress(monitor::progress).cancelWhen(monitor::isCancelled);
            answer = odds.run();
        }
        boolean sound = answer.crashes().isEmpty() && !answer.isPartial();
        Optional<String> doubt = sound ? ResultWarnings.unfamiliarRules(match.game(), strategy) : Optional.empty();
        return new OddsResult<>(this, request.seed(), odds.seat(), answer, doubt);
    }
}
