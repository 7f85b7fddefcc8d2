package io.dungeonsim.cli.option;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.game.GameType;
import io.dungeonsim.strategy.StrategySpec;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --strategy}. */
public final class StrategyOptions {
    @Option(
            names = "--strategy",
            paramLabel = "NAME",
            description =
                    "Who plays: NAME[:OPTION=VALUE,...], a trained my.bot, or a source file such as MyBot.java. Default: expert.")
    private @Nullable String strategy;

    public <M, V, E> Setup<M, V, E> applyTo(Setup<M, V, E> setup) {
        return strategy == null ? setup : setup.withStrategy(strategy);
    }

    /** Returns the strategy that was named, or else the game's standard one. */
    public <M, V> StrategySpec<M, V> choose(Catalog catalog, GameType<M, V, ?> game) {
        return strategy == null ? catalog.standard(game) : catalog.strategy(game, strategy);
    }
}
