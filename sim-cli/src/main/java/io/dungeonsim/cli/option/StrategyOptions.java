package io.dungeonsim.cli.option;

import io.dungeonsim.app.catalog.Setup;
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
}
