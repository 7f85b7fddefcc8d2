package io.dungeonsim.simulation;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.State;
import io.dungeonsim.strategy.Bot;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays whole games in which seats compete or a strategy follows the events, so that {@link GameLoop} need not. */
final class SeatLoop<M, V, E> implements Arm.Worker {
    private final State<M, V, E> state;
    private final Bot<M, V> bot;
    private final @Nullable Consumer<? super E> events;
    private final SeatMetrics metrics;
    private final int decisionLimit;

    SeatLoop(Game<M, V, E> game, Bot<M, V> bot, int askedSeat, @Nullable Consumer<? super E> events) {
        this.bot = bot;
        this.events = bot.listenerWith(events);
        state = game.newState();
        metrics = new SeatMetrics(game, askedSeat);
        decisionLimit = game.rules().decisionLimit();
    }

    @Override
    public void play(long seed, Result result) {
        bot.newGame(seed);
        state.reset(seed, events);
        int firstMover = state.seat();
        int decisions = 0;
        while (!state.isOver() && decisions < decisionLimit && !result.abandoned) {
            state.apply(bot.choose(state, decisions), events);
            decisions++;
        }
        if (!result.abandoned) {
            bot.endGame(state);
        }
        metrics.finish(state, firstMover, decisions, result);
    }

    @Override
    public void close() {
        bot.close();
    }
}
