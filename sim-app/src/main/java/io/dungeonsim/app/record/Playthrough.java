package io.dungeonsim.app.record;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One game as it went, for narration in any form.
 *
 * @param strategy who played, unless the moves were given
 * @param opening the position after set-up; empty if the set-up crashed
 * @param crash what the engine or the strategy threw
 * @param divergence how the game left its checksums, after the last of the steps
 * @param replay the game as a file, with the move that crashed it if there is one
 */
public record Playthrough<M, V, E>(
        Game<M, V, E> game,
        long seed,
        Optional<StrategySpec<M, V>> strategy,
        List<E> openingEvents,
        Optional<V> opening,
        List<Step<M, V, E>> steps,
        Outcome outcome,
        Optional<String> cause,
        Map<String, Integer> metrics,
        Optional<Throwable> crash,
        Optional<String> divergence,
        Replay replay) {

    /** A move, with the seat and the legal moves before it, and the view and checksum after it. */
    public record Step<M, V, E>(int seat, List<M> legal, M move, List<E> events, V view, String checksum) {}

    /** Returns whether the game crashed or diverged. */
    public boolean failed() {
        return crash.isPresent() || divergence.isPresent();
    }
}
