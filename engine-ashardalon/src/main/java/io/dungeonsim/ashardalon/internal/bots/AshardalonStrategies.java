package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.internal.AshardalonGame;
import io.dungeonsim.ashardalon.internal.bots.expert.ExpertDesign;
import io.dungeonsim.ashardalon.internal.bots.v1.ExpertV1;
import io.dungeonsim.ashardalon.internal.bots.v1.GreedyV1;
import io.dungeonsim.strategy.StrategyOption;
import io.dungeonsim.strategy.StrategyType;
import java.util.List;

/** The strategies that come with the game. */
public final class AshardalonStrategies {
    private static final List<StrategyType<AshardalonMove, AshardalonView>> ALL =
            List.of(greedy(), expert(), greedyV1(), expertV1());

    private AshardalonStrategies() {}

    public static List<StrategyType<AshardalonMove, AshardalonView>> all() {
        return ALL;
    }

    private static StrategyType<AshardalonMove, AshardalonView> greedy() {
        return StrategyType.<AshardalonMove, AshardalonView>builder(
                        "greedy", (game, spec) -> new Greedy(((AshardalonGame) game).compiled()))
                .version(2)
                .description("attacks what it can, heals the hurt and heads for the goal, by fixed points")
                .defaultGames(2000)
                .build();
    }

    private static StrategyType<AshardalonMove, AshardalonView> expert() {
        return ExpertDesign.INSTANCE
                .shippedStrategy("expert")
                .version(2)
                .description("plays each move out in sampled worlds, and values the results by a trained network")
                .build();
    }

    private static StrategyType<AshardalonMove, AshardalonView> greedyV1() {
        return StrategyType.<AshardalonMove, AshardalonView>builder(
                        "greedy", (game, spec) -> new GreedyV1(((AshardalonGame) game).compiled()))
                .description("attacks what it can, heals the hurt and heads for the goal, without looking ahead")
                .defaultGames(5000)
                .build();
    }

    private static StrategyType<AshardalonMove, AshardalonView> expertV1() {
        return StrategyType.<AshardalonMove, AshardalonView>builder(
                        "expert",
                        (game, spec) -> new ExpertV1(((AshardalonGame) game).compiled(), spec.integer("worlds")))
                .description("plays by a network learnt from self-play, and checks close calls in sampled worlds")
                .option(StrategyOption.integer(
                        "worlds", 10, 0, 1000, "sampled worlds to play a close call forward in; 0 is much faster"))
                .defaultGames(100)
                .build();
    }
}
