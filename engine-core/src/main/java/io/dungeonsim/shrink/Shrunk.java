package io.dungeonsim.shrink;

import io.dungeonsim.game.Game;
import io.dungeonsim.replay.Replay;
import java.util.List;

/**
 * The shortest game that a {@link Shrinker} found. It shows the fault at its last move.
 *
 * @param <M> the typed move
 * @param <V> the view
 * @param <E> the event
 */
public final class Shrunk<M, V, E> {
    private final Game<M, V, E> game;
    private final Replay replay;
    private final String fault;
    private final List<String> droppedRules;
    private final boolean partial;

    Shrunk(Game<M, V, E> game, Replay replay, String fault, List<String> droppedRules, boolean partial) {
        this.game = game;
        this.replay = replay;
        this.fault = fault;
        this.droppedRules = List.copyOf(droppedRules);
        this.partial = partial;
    }

    /** Returns the game under the rules that are left. */
    public Game<M, V, E> game() {
        return game;
    }

    /** Returns the short game, with a checksum for each move that does not crash. */
    public Replay replay() {
        return replay;
    }

    /** Describes the fault: the conditions, the broken guarantee, or the exception and the line that threw it. */
    public String fault() {
        return fault;
    }

    /** Returns the keys of the rule changes that made no difference, and were taken out. */
    public List<String> droppedRules() {
        return droppedRules;
    }

    /** Returns whether the search was cancelled, so that this is only the best so far. */
    public boolean isPartial() {
        return partial;
    }
}
