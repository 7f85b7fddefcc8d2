package io.dungeonsim.conformance;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.simulation.GameRow;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.List;

/** Checks that each game of a batch on two threads is the game that its seed gives alone, with a new bot. */
final class BatchCheck {
    private BatchCheck() {}

    static <M, V, E> void check(Game<M, V, E> game, StrategySpec<M, V> strategy, long firstSeed, int games) {
        List<GameRow> rows = new ArrayList<>();
        Simulation.of(game, strategy)
                .seeds(firstSeed, games)
                .threads(2)
                .onGame(rows::add)
                .run();
        for (GameRow row : rows) {
            Trace<M, V, E> trace = Trace.play(game, row.seed(), strategy.newBot(game));
            Match<M, V, E> alone = game.start(row.seed());
            trace.names.forEach(alone::playText);
            trace.expectNone(
                    Guarantee.SAME_GAME,
                    trace.length(),
                    "in a batch of " + strategy.label(),
                    Position.difference(
                            "result",
                            List.of(alone.outcome(), alone.cause().orElse(""), alone.metrics()),
                            List.of(row.outcome(), row.cause(), row.metrics())));
        }
    }
}
