package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.learning.BotDesign;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedRules;
import io.dungeonsim.solver.Budget;
import io.dungeonsim.strategy.StrategyOption;
import io.dungeonsim.strategy.StrategyType;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Declares Scoundrel's strategies. Under rules that change cards, version 1 takes counters and written cards at their
 * prior worth, where version 2 first learns their worth by {@link Calibration}.
 */
public final class ScoundrelStrategies {
    private static final ExpertDesign DESIGN = new ExpertDesign();
    private static final String GREEDY = "plays each room for the most HP and the best weapon, and flees a costly one";
    private static final String EXPERT =
            "counts cards, and weighs every way to play a room with a network learnt from self-play";
    private static final List<StrategyType<ScoundrelMove, ScoundrelView>> ALL = List.of(
            greedy(1, rules -> WrittenInputs.prior()),
            greedy(2, ExpertDesign::shippedCalibration),
            firstExpert(),
            DESIGN.shippedStrategy("expert").version(2).description(EXPERT).build(),
            oracle());

    private ScoundrelStrategies() {}

    public static List<StrategyType<ScoundrelMove, ScoundrelView>> all() {
        return ALL;
    }

    public static BotDesign<ScoundrelMove, ScoundrelView> design() {
        return DESIGN;
    }

    private static StrategyType<ScoundrelMove, ScoundrelView> greedy(
            int version, Function<ScriptedRules, float[]> weights) {
        return StrategyType.<ScoundrelMove, ScoundrelView>builder(
                        "greedy",
                        (game, spec) -> Players.sampling(
                                game, Greedy::new, rules -> new GreedyJudge(rules, weights.apply(rules))))
                .version(version)
                .description(GREEDY)
                .build();
    }

    private static StrategyType<ScoundrelMove, ScoundrelView> firstExpert() {
        Supplier<Scorer> scorers = () -> ValueNetwork.trained().newScorer();
        return StrategyType.<ScoundrelMove, ScoundrelView>builder(
                        "expert",
                        (game, spec) -> Players.sampling(
                                game,
                                rules -> new Expert(rules, scorers),
                                rules -> new NetworkJudge(rules, scorers.get(), WrittenInputs.prior())))
                .description(EXPERT)
                .build();
    }

    private static StrategyType<ScoundrelMove, ScoundrelView> oracle() {
        return StrategyType.<ScoundrelMove, ScoundrelView>clairvoyantBuilder(
                        "oracle",
                        (game, spec) -> Players.oracle(game, Budget.standard().withNodes(spec.integer("nodes"))))
                .description("sees the deck and plays the exact solver's winning line, if there is one")
                .option(StrategyOption.integer(
                        "nodes", Budget.standard().nodes(), 1, Budget.MOST_NODES, "rooms to examine before giving up"))
                .build();
    }
}
