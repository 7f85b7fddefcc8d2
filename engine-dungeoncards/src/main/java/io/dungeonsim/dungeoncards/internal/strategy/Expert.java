package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.dungeoncards.DungeonCardsMove;
import io.dungeonsim.dungeoncards.DungeonCardsView;
import io.dungeonsim.dungeoncards.internal.CompiledRules;
import io.dungeonsim.dungeoncards.internal.Dungeon;
import io.dungeonsim.dungeoncards.internal.DungeonCardsGame;
import io.dungeonsim.dungeoncards.internal.DungeonState;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.IndexStrategy;
import io.dungeonsim.strategy.StrategyOption;
import io.dungeonsim.strategy.StrategyType;

/**
 * The {@code expert} strategy. It plays for the goal floor and then for depth, by a short {@link Expectimax} whose leaves a
 * trained {@link ValueNetwork} values.
 */
public final class Expert implements IndexStrategy<DungeonCardsMove, DungeonCardsView> {
    private static final String DEPTH = "depth";
    private static final String SAMPLES = "samples";
    private static final int FLOORS_AHEAD_ONCE_WON = 2;

    private final int goalFloor;
    private final PositionEvaluator evaluator;
    private final Expectimax toGoal;
    private final Expectimax onceWon;

    private Expert(CompiledRules compiled, int depth, int samples) {
        goalFloor = compiled.goalFloor;
        evaluator = new PositionEvaluator(compiled, ValueNetwork.trained());
        toGoal = new Expectimax(compiled, evaluator, depth, samples);
        // Play past the goal cannot change the outcome, so it gets less time.
        onceWon = new Expectimax(compiled, evaluator, Math.max(1, depth - 1), samples);
    }

    public static StrategyType<DungeonCardsMove, DungeonCardsView> type() {
        return StrategyType.<DungeonCardsMove, DungeonCardsView>builder(
                        "expert",
                        (game, spec) -> new Expert(
                                ((DungeonCardsGame) game).compiled(), spec.integer(DEPTH), spec.integer(SAMPLES)))
                .description("searches the next moves and cards, and judges them with a network learnt by self-play")
                .option(StrategyOption.integer(DEPTH, 3, 1, 4, "how many moves it looks ahead; 2 is much faster"))
                .option(StrategyOption.integer(SAMPLES, 10, 1, 100, "how many cards it tries in an empty cell"))
                .defaultGames(1000)
                .build();
    }

    @Override
    public int chooseIndex(Decision<DungeonCardsMove, DungeonCardsView> decision, Rng random) {
        Dungeon dungeon = ((DungeonState) decision.sample(random)).dungeon();
        int floor = dungeon.floor();
        int target =
                floor < goalFloor ? Math.min(goalFloor, floor + FloorProfile.HORIZON) : floor + FLOORS_AHEAD_ONCE_WON;
        if (!evaluator.hasTarget(floor, target)) {
            evaluator.setTarget(floor, target);
        }
        Expectimax search = floor < goalFloor ? toGoal : onceWon;
        return decision.indexOfCode(search.choose(dungeon, random));
    }
}
