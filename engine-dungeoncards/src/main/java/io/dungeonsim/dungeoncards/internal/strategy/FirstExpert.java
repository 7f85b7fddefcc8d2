package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.dungeoncards.DungeonCardsMove;
import io.dungeonsim.dungeoncards.DungeonCardsView;
import io.dungeonsim.dungeoncards.internal.CompiledRules;
import io.dungeonsim.dungeoncards.internal.Dungeon;
import io.dungeonsim.dungeoncards.internal.DungeonCardsGame;
import io.dungeonsim.strategy.StrategyOption;
import io.dungeonsim.strategy.StrategyType;
import org.jspecify.annotations.Nullable;

/** Version 1 of {@code expert}: all that differs from the {@link ExpertDesign}. It must play the same for good. */
public final class FirstExpert {
    private static final double MARGIN = 0.3;

    private FirstExpert() {}

    public static StrategyType<DungeonCardsMove, DungeonCardsView> type() {
        return StrategyType.<DungeonCardsMove, DungeonCardsView>builder("expert", (game, spec) -> {
                    PositionEvaluator evaluator = new Evaluator(((DungeonCardsGame) game).compiled());
                    int depth = spec.integer(Expert.DEPTH);
                    int samples = spec.integer(Expert.SAMPLES);
                    var width = new Expectimax.Width(MARGIN, MARGIN, 0, MARGIN / 2, samples, (samples + 1) / 2, false);
                    Expectimax toGoal = new Expectimax(evaluator, depth, width);
                    return new Expert(
                            evaluator.compiled.goalFloor,
                            toGoal,
                            toGoal,
                            new Expectimax(evaluator, Math.max(1, depth - 1), width));
                })
                .description("searches the next moves and cards, and judges them with a network learnt by self-play")
                .option(StrategyOption.integer(
                        Expert.DEPTH, 3, 1, 4, "how many moves it looks ahead; 2 is much faster"))
                .option(StrategyOption.integer(Expert.SAMPLES, 10, 1, 100, "how many cards it tries in an empty cell"))
                .defaultGames(1000)
                .build();
    }

    private static final class Evaluator extends PositionEvaluator {
        private final ValueNetwork network = ValueNetwork.trained();
        private final float[] hidden = new float[ValueNetwork.WIDTH];

        Evaluator(CompiledRules compiled) {
            super(compiled);
        }

        @Override
        double estimate(Dungeon dungeon) {
            features.read(dungeon, profile(dungeon.floor()), target - dungeon.floor(), dungeon.stepsToExit());
            features.pad();
            return network.value(ruleSums(dungeon), features.rows, features.count, features.head, hidden);
        }

        @Override
        float[] sumRuleInputs(float @Nullable [] reused) {
            float[] sums = reused == null ? new float[ValueNetwork.WIDTH] : reused;
            network.addRuleInputs(ruleInputs, sums);
            return sums;
        }
    }
}
