package io.dungeonsim.app.record;

import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Winners;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A recorded game: every step of it, and how it ended.
 *
 * @param strategy who played, unless the moves were given
 * @param opening the position after set-up; empty if the set-up crashed
 * @param cause what lost the game, or {@code timeout}
 * @param winners who won, where seats compete; the outcome is then seat 0's
 * @param crash what the engine or the strategy threw
 * @param divergence how the game differs from its file's checksums, after the last step
 * @param replay the game as a file, with the move that crashed it if there is one
 */
public record Playthrough<M, V, E>(
        Game<M, V, E> game,
        long seed,
        Optional<StrategySpec<M, V>> strategy,
        List<E> openingEvents,
        Optional<V> opening,
        RecordedSteps<M, V, E> steps,
        Outcome outcome,
        Optional<String> cause,
        Optional<Winners> winners,
        Map<String, Integer> metrics,
        Optional<Throwable> crash,
        Optional<String> divergence,
        Replay replay) {

    /** A move, with the seat and the legal moves before it, and the view and checksum after it. */
    public record Step<M, V, E>(int seat, List<M> legal, M move, List<E> events, V view, String checksum) {
        /** Records a move, which {@code play} makes on the match. */
        static <M, V, E> Step<M, V, E> of(Match<M, V, E> match, M move, Supplier<List<E>> play) {
            int seat = match.seat();
            List<M> legal = match.legalMoves();
            List<E> events = play.get();
            return new Step<>(seat, legal, move, events, match.view(), match.checksum());
        }
    }

    /** Returns the game's notes, and one for each point at which what is hidden was drawn again. */
    public List<String> notes() {
        Stream<String> redraws = replay.redraws().stream()
                .map(redraw -> "The game goes on from a sample of the position after "
                        + Figures.count(redraw.after(), "move") + ": what was hidden there was drawn again.");
        return Stream.concat(game.notes().stream(), redraws.distinct()).toList();
    }

    /** Returns whether the game crashed or diverged. */
    public boolean failed() {
        return crash.isPresent() || divergence.isPresent();
    }
}
