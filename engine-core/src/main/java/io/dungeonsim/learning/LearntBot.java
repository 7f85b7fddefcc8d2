package io.dungeonsim.learning;

import io.dungeonsim.strategy.StrategySpec;
import io.dungeonsim.strategy.StrategyType;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The design and weights behind a strategy that learns.
 *
 * @param isShipped whether the weights come with the game, and so have learnt a mix of rules
 */
record LearntBot<M, V>(BotDesign<M, V> design, Supplier<BotFile> file, boolean isShipped) {
    @SuppressWarnings("unchecked") // Only declare attaches one, to a strategy of its own types.
    static <M, V> Optional<LearntBot<M, V>> of(StrategySpec<M, V> strategy) {
        return strategy.type().attachment(LearntBot.class).map(bot -> (LearntBot<M, V>) bot);
    }

    StrategyType.Builder<M, V> declare(String name) {
        StrategyType.Builder<M, V> builder = StrategyType.builder(name, (game, spec) -> {
            BotFile bot = file.get();
            bot.requireDesign(design);
            return design.newPlayer(game, bot.model(), spec);
        });
        design.options().forEach(builder::option);
        return builder.defaultGames(design.defaultGames()).attach(this);
    }
}
