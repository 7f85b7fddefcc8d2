package io.dungeonsim.cli.command;

import io.dungeonsim.app.batch.BatchRequest;
import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.cli.option.JudgeOption;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.explain.Judges;
import io.dungeonsim.explain.Odds;
import io.dungeonsim.game.GameType;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.strategy.StrategySpec;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code replay --analyse}, and the options that only it uses. */
final class AnalysisOptions {
    @Option(
            names = {"--analyze", "--analyse"},
            description = "Chart the win chance, with the costliest moves and the luck. A solver adds its verdict.")
    private boolean wanted;

    @Mixin
    private JudgeOption judge = new JudgeOption();

    @Option(
            names = "--samples",
            paramLabel = "N",
            description = "With --analyse, the playouts from each position. Default: 200, or fewer for a slow judge.")
    private @Nullable Long samples;

    @Option(names = "--threads", paramLabel = "N", description = "With --analyse. Default: one for each processor.")
    private @Nullable Integer threads;

    boolean isWanted() {
        return wanted;
    }

    <M, V> StrategySpec<M, V> judge(Catalog catalog, GameType<M, V, ?> game) {
        return judge.name()
                .map(name -> catalog.strategy(game, name))
                .orElseGet(() -> Judges.choose(catalog.strategies(game), catalog.standard(game)));
    }

    BatchRequest request(Optional<Duration> timeout) {
        return BatchRequest.of(
                threads == null ? Backend.threads() : Backend.threads(threads),
                1,
                samples == null
                        ? OptionalLong.empty()
                        : OptionalLong.of(Subcommand.within("--samples", samples, 1, Odds.MOST_SAMPLES)),
                timeout);
    }
}
