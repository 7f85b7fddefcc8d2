package io.dungeonsim.conformance;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.simulation.GameRow;
import io.dungeonsim.simulation.SeatMetrics;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Checks that a seed gives the same game in a batch on two threads as it does alone with a new bot. */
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
            ReferenceGame<M, V, E> reference = ReferenceGame.play(game, row.seed(), strategy);
            Match<M, V, E> alone = game.start(row.seed());
            reference.names.forEach(alone::playText);
            // A batch adds metrics of its own where seats compete.
            Map<String, Integer> metrics = new LinkedHashMap<>(row.metrics());
            SeatMetrics.of(game).forEach(added -> metrics.remove(added.name()));
            reference.expectNone(
                    Guarantee.SAME_GAME,
                    reference.length(),
                    "in a batch of " + strategy.label(),
                    StateSnapshot.difference(
                            "result",
                            List.of(alone.outcome(), alone.cause().orElse(""), alone.metrics()),
                            List.of(row.outcome(), row.cause(), metrics)));
        }
    }
}
