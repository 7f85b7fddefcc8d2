package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.dungeoncards.DungeonCardsMove;
import io.dungeonsim.dungeoncards.DungeonCardsView;
import io.dungeonsim.dungeoncards.internal.Dungeon;
import io.dungeonsim.dungeoncards.internal.DungeonState;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.IndexStrategy;

/**
 * The {@code expert} strategy. It plays for the goal floor and then for depth. Play past the goal cannot change the
 * outcome, so it gets a cheaper search.
 */
record Expert(Expectimax toGoal, Expectimax onceWon) implements IndexStrategy<DungeonCardsMove, DungeonCardsView> {
    static final String DEPTH = "depth";
    static final String SAMPLES = "samples";

    @Override
    public int chooseIndex(Decision<DungeonCardsMove, DungeonCardsView> decision, Rng random) {
        DungeonState world = (DungeonState) decision.sample(random);
        Dungeon dungeon = world.dungeon();
        return decision.indexOfCode((world.isWon() ? onceWon : toGoal).choose(dungeon, random));
    }
}
