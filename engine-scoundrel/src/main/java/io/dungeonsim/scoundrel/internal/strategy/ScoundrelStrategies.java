package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.State;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.scoundrel.internal.ScoundrelGame;
import io.dungeonsim.scoundrel.internal.state.ScoundrelState;
import io.dungeonsim.solver.Budget;
import io.dungeonsim.strategy.ClairvoyantStrategy;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.IndexStrategy;
import io.dungeonsim.strategy.StrategyOption;
import io.dungeonsim.strategy.StrategyType;
import java.util.List;

/** Declares Scoundrel's strategies. */
public final class ScoundrelStrategies {
    private static final List<StrategyType<ScoundrelMove, ScoundrelView>> ALL = List.of(greedy(), expert(), oracle());

    private ScoundrelStrategies() {}

    public static List<StrategyType<ScoundrelMove, ScoundrelView>> all() {
        return ALL;
    }

    private static StrategyType<ScoundrelMove, ScoundrelView> greedy() {
        return StrategyType.<ScoundrelMove, ScoundrelView>builder(
                        "greedy",
                        (game, spec) ->
                                new SamplingStrategy(new PlanFollower(new Greedy(ScoundrelGame.compiledRules(game)))))
                .description("plays each room for the most HP and the best weapon, and flees a costly one")
                .build();
    }

    private static StrategyType<ScoundrelMove, ScoundrelView> expert() {
        return StrategyType.<ScoundrelMove, ScoundrelView>builder(
                        "expert",
                        (game, spec) -> new SamplingStrategy(new PlanFollower(
                                new Expert(ScoundrelGame.compiledRules(game), ValueNetwork.trained()))))
                .description("counts cards, and weighs every way to play a room with a network learnt from self-play")
                .build();
    }

    private static StrategyType<ScoundrelMove, ScoundrelView> oracle() {
        return StrategyType.<ScoundrelMove, ScoundrelView>clairvoyantBuilder("oracle", (game, spec) -> {
                    Budget budget = Budget.standard().withNodes(spec.integer("nodes"));
                    return new TrueStateStrategy(
                            new PlanFollower(new Oracle(ScoundrelGame.compiledRules(game), budget)));
                })
                .description("sees the deck and plays the exact solver's winning line, if there is one")
                .option(StrategyOption.integer(
                        "nodes", Budget.standard().nodes(), 1, Budget.MOST_NODES, "rooms to examine before giving up"))
                .build();
    }

    /** Gives its planner only a sample, in which the hidden cards are reshuffled. */
    private record SamplingStrategy(PlanFollower follower) implements IndexStrategy<ScoundrelMove, ScoundrelView> {
        @Override
        public int chooseIndex(Decision<ScoundrelMove, ScoundrelView> decision, Rng random) {
            return follower.hasPlan()
                    ? follower.follow(decision)
                    : follower.replan(decision, (ScoundrelState) decision.sample(random));
        }

        @Override
        public void forget() {
            follower.forget();
        }
    }

    /** Shows its planner the true state. */
    private record TrueStateStrategy(PlanFollower follower)
            implements ClairvoyantStrategy<ScoundrelMove, ScoundrelView> {
        @Override
        public int chooseIndex(
                Decision<ScoundrelMove, ScoundrelView> decision,
                State<ScoundrelMove, ScoundrelView, ?> truth,
                Rng random) {
            return follower.hasPlan() ? follower.follow(decision) : follower.replan(decision, (ScoundrelState) truth);
        }

        @Override
        public void forget() {
            follower.forget();
        }
    }
}
