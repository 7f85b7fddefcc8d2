package io.dungeonsim.simulation;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.State;
import io.dungeonsim.strategy.Bot;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The hot loop: plays whole games on one reused state. */
final class GameLoop<M, V, E> implements Arm.Worker {
    private final State<M, V, E> state;
    private final Bot<M, V> bot;
    private final @Nullable Consumer<? super E> events;
    private final int decisionLimit;

    GameLoop(Game<M, V, E> game, Bot<M, V> bot, @Nullable Consumer<? super E> events) {
        this.bot = bot;
        this.events = events;
        state = game.newState();
        decisionLimit = game.rules().decisionLimit();
    }

    @Override
    public void play(long seed, Result result) {
        State<M, V, E> position = state;
        position.reset(seed, events);
        bot.newGame(seed);
        int decisions = 0;
        while (!position.isOver() && decisions < decisionLimit && !result.abandoned) {
            position.apply(bot.choose(position, decisions), events);
            decisions++;
        }
        int[] metrics = result.metrics();
        position.metrics(metrics);
        metrics[metrics.length - 1] = decisions;
        // As Outcome.atEnd decides, but from call sites that see only this loop's game.
        if (position.isWon()) {
            result.won();
        } else if (position.isOver()) {
            result.lost(position.cause());
        } else {
            result.unfinished();
        }
    }

    @Override
    public void close() {
        bot.close();
    }
}
