package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.dungeoncards.DungeonCardsMove;
import io.dungeonsim.dungeoncards.DungeonCardsView;
import io.dungeonsim.dungeoncards.internal.Dungeon;
import io.dungeonsim.dungeoncards.internal.DungeonState;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.IndexStrategy;

/**
 * The {@code expert} strategy. It plays for the goal floor and then for depth. A search gains most on the last two floors
 * before the goal, and nothing for the outcome past it, so each stretch has its own.
 */
record Expert(int goalFloor, Expectimax early, Expectimax nearGoal, Expectimax onceWon)
        implements IndexStrategy<DungeonCardsMove, DungeonCardsView> {
    private static final int NEAR_FLOORS = 2;

    static final String DEPTH = "depth";
    static final String SAMPLES = "samples";

    @Override
    public int chooseIndex(Decision<DungeonCardsMove, DungeonCardsView> decision, Rng random) {
        DungeonState world = (DungeonState) decision.sample(random);
        Dungeon dungeon = world.dungeon();
        Expectimax toGoal = dungeon.floor() + NEAR_FLOORS < goalFloor ? early : nearGoal;
        return decision.indexOfCode((world.isWon() ? onceWon : toGoal).choose(dungeon, random));
    }
}
