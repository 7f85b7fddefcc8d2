package io.dungeonsim.app.play;

import io.dungeonsim.app.control.GameGuard;
import io.dungeonsim.app.control.JobMonitor;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;

/** Asks for a hint on another thread, so that a slow adviser cannot keep the player from quitting. */
public final class BackgroundHint {
    private BackgroundHint() {}

    /** Returns the hint, or nothing if the game is over or the player quits first. */
    public static <M> Optional<M> await(InteractiveGame<M, ?, ?> game, BooleanSupplier quitting) {
        Optional<M> hint = think(game, quitting);
        hint.ifPresent(shown -> game.countHint());
        return hint;
    }

    /** Returns the same move for a bot to play, which is no help to the person. */
    static <M> Optional<M> think(InteractiveGame<M, ?, ?> game, BooleanSupplier quitting) {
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
