package io.dungeonsim.cli.option;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.game.GameType;
import io.dungeonsim.strategy.StrategySpec;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code --strategy}, {@code --seat} and {@code --for-seat}. */
public final class StrategyOptions {
    @Option(
            names = "--strategy",
            paramLabel = "NAME",
            description =
                    "Who plays: NAME[:OPTION=VALUE,...], a trained my.bot, a source file such as MyBot.java, or 'exec:COMMAND'. Default: expert.")
    private @Nullable String strategy;

    @Mixin
    private SeatOption seats = new SeatOption();

    @Option(
            names = "--for-seat",
            paramLabel = "N",
            description = "Where seats compete, count the wins and payoff of this seat.")
    private @Nullable Integer askedSeat;

    public <M, V, E> Setup<M, V, E> applyTo(Setup<M, V, E> setup) {
        Setup<M, V, E> named = strategy == null ? setup : setup.withStrategy(strategy);
        if (seats.isEmpty() && askedSeat == null) {
            return named;
        }
        StrategySpec<M, V> lineup = seat(named.strategy(), named::parseStrategy);
        lineup.requireSeatsOf(named.game());
        return named.with(named.game(), lineup);
    }

    /** Returns the strategy that was named, or else the game's standard one. */
    public <M, V> StrategySpec<M, V> choose(Catalog catalog, GameType<M, V, ?> game) {
        return seat(
                strategy == null ? catalog.standard(game) : catalog.strategy(game, strategy),
                text -> catalog.strategy(game, text));
    }

    /** Returns another line-up with its wins counted for the seat of {@code --for-seat}, if that was given. */
    public <M, V> StrategySpec<M, V> withAskedSeat(StrategySpec<M, V> lineup) {
        return askedSeat == null ? lineup : lineup.askingAbout(askedSeat);
    }

    private <M, V> StrategySpec<M, V> seat(StrategySpec<M, V> others, Function<String, StrategySpec<M, V>> parse) {
        return withAskedSeat(seats.applyTo(others, parse));
    }
}
