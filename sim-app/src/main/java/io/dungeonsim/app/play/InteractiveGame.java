package io.dungeonsim.app.play;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Match;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A match that a person plays, with the events of every move, undo and hints. It uses no threads and no files, so that
 * any host can run it.
 */
public final class InteractiveGame<M, V, E> {
    private final Match<M, V, E> match;
    private final List<List<E>> events = new ArrayList<>();
    private final StrategySpec<M, V> adviser;
    private @Nullable Bot<M, V> bot;

    private InteractiveGame(Match<M, V, E> match, StrategySpec<M, V> adviser) {
        this.match = match;
        this.adviser = adviser;
        events.add(match.openingEvents());
    }

    /** Starts a game. The adviser is the strategy that gives hints. */
    public static <M, V, E> InteractiveGame<M, V, E> start(Game<M, V, E> game, long seed, StrategySpec<M, V> adviser) {
        return new InteractiveGame<>(game.start(seed), adviser);
    }

    /** Plays and verifies the moves of a saved game. They can be undone like any others. */
    public static <M, V, E> InteractiveGame<M, V, E> resume(
            GameType<M, V, E> type, Replay saved, StrategySpec<M, V> adviser) {
        InteractiveGame<M, V, E> game = new InteractiveGame<>(saved.start(type), adviser);
        while (game.match.decisions() < saved.moves().size()) {
            game.events.add(saved.step(game.match));
        }
        return game;
    }

    /** Returns the match, for reading. Play and undo through this class, which keeps the events. */
    public Match<M, V, E> match() {
        return match;
    }

    public StrategySpec<M, V> adviser() {
        return adviser;
    }

    /** Returns the events of the set-up, then those of each move. */
    public List<List<E>> events() {
        return Collections.unmodifiableList(events);
    }

    /** Plays a move and returns its events. */
    public List<E> play(M move) {
        List<E> happened = match.play(move);
        events.add(happened);
        return happened;
    }

    /** Takes back the last move, if there is one, and returns it. */
    public Optional<M> undo() {
        if (!match.canUndo()) {
            return Optional.empty();
        }
        M last = match.history().get(match.decisions() - 1);
        match.undo();
        events.remove(events.size() - 1);
        return Optional.of(last);
    }

    /** Returns the move that the adviser would play, unless the game is over. This can take long. */
    public Optional<M> hint() {
        if (match.isOver()) {
            return Optional.empty();
        }
        if (bot == null) {
            bot = adviser.newBot(match.game());
        }
        return Optional.of(bot.choose(match));
    }
}
