package io.dungeonsim.app.play;

import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Lets the bots in a person's game move. They think on another thread, so that the person can always quit. */
public final class BotTurns {
    private BotTurns() {}

    /** Plays until it is the person's turn or the game is over. Returns false if the person quit first. */
    public static <M> boolean play(InteractiveGame<M, ?, ?> game, BooleanSupplier quitting) {
        while (game.isBotsTurn()) {
            Optional<M> move = quitting.getAsBoolean() ? Optional.empty() : BackgroundHint.think(game, quitting);
            if (move.isEmpty()) {
                return false;
            }
            game.play(move.get());
        }
        return true;
    }
}
