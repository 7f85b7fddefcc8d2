package io.dungeonsim.shrink;

import io.dungeonsim.game.Game;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.StrategySpec;
import java.util.IdentityHashMap;

/** A strategy's bots, one for each set of rules that is tried, which are closed together. */
final class OpenBots<M, V> {
    private final StrategySpec<M, V> strategy;
    private final IdentityHashMap<Game<M, V, ?>, Bot<M, V>> bots = new IdentityHashMap<>();

    OpenBots(StrategySpec<M, V> strategy) {
        this.strategy = strategy;
    }

    Bot<M, V> botFor(Game<M, V, ?> game) {
        return bots.computeIfAbsent(game, strategy::newBot);
    }

    void close() {
        bots.values().forEach(Bot::close);
    }
}
