package io.dungeonsim.app.play;

import io.dungeonsim.app.control.GameGuard;
import io.dungeonsim.app.control.JobMonitor;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;

/** Asks the bots of a person's game for moves on another thread, so that the person can always quit. */
public final class BackgroundBot {
    private BackgroundBot() {}

    /** Returns the hint, or nothing if the game is over or the player quits first. */
    public static <M> Optional<M> hint(InteractiveGame<M, ?, ?> game, BooleanSupplier quitting) {
        Optional<M> hint = think(game, quitting);
        hint.ifPresent(shown -> game.countHint());
        return hint;
    }

    /** Plays until it is the person's turn or the game is over. Returns false if the person quit first. */
    public static <M> boolean playTurns(InteractiveGame<M, ?, ?> game, BooleanSupplier quitting) {
        while (game.isBotsTurn()) {
            Optional<M> move = quitting.getAsBoolean() ? Optional.empty() : think(game, quitting);
            if (move.isEmpty()) {
                return false;
            }
            game.play(move.get());
        }
        return true;
    }

    private static <M> Optional<M> think(InteractiveGame<M, ?, ?> game, BooleanSupplier quitting) {
        JobMonitor monitor = new JobMonitor() {
            @Override
            public boolean isCancelled() {
                return quitting.getAsBoolean();
            }
        };
        try {
            return new GameGuard(Optional.empty(), monitor).run(game.match().seed(), game::hint);
        } catch (CancellationException | TimeoutException quit) {
            return Optional.empty();
        }
    }
}
