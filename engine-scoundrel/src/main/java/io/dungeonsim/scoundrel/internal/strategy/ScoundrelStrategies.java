package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.scoundrel.internal.ScoundrelGame;
import io.dungeonsim.strategy.StrategyType;
import java.util.List;

/** Declares Scoundrel's strategies. */
public final class ScoundrelStrategies {
    private static final List<StrategyType<ScoundrelMove, ScoundrelView>> ALL =
            List.of(StrategyType.<ScoundrelMove, ScoundrelView>builder(
                            "greedy", (game, spec) -> new PlanFollower(new Greedy(ScoundrelGame.rulebook(game))))
                    .description("plays each room for the most HP and the best weapon, and flees a costly one")
                    .build());

    private ScoundrelStrategies() {}

    public static List<StrategyType<ScoundrelMove, ScoundrelView>> all() {
        return ALL;
    }
}
