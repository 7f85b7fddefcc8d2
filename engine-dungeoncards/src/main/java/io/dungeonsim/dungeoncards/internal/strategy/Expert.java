package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.dungeoncards.DungeonCardsMove;
import io.dungeonsim.dungeoncards.DungeonCardsView;
import io.dungeonsim.dungeoncards.internal.CompiledGame;
import io.dungeonsim.dungeoncards.internal.Dungeon;
import io.dungeonsim.dungeoncards.internal.DungeonState;
import io.dungeonsim.dungeoncards.internal.Setup;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.IndexStrategy;
import io.dungeonsim.strategy.StrategyOption;
import io.dungeonsim.strategy.StrategyType;

/** Plays for the goal floor, and then for depth, by a short {@link Search} over a learnt {@link Network}. */
public final class Expert implements IndexStrategy<DungeonCardsMove, DungeonCardsView> {
    private static final String DEPTH = "depth";
    private static final String SAMPLES = "samples";
    private static final int FLOORS_AHEAD_ONCE_WON = 2;

    private final int goalFloor;
    private final Appraiser appraiser;
    private final Search toGoal;
    private final Search onceWon;

    private Expert(Setup setup, int depth, int samples) {
        goalFloor = setup.goalFloor;
        appraiser = new Appraiser(setup, Network.learnt());
        toGoal = new Search(setup, appraiser, depth, samples);
        // Play past the goal cannot change the outcome, so it gets less time.
        onceWon = new Search(setup, appraiser, Math.max(1, depth - 1), samples);
    }

    public static StrategyType<DungeonCardsMove, DungeonCardsView> type() {
        return StrategyType.<DungeonCardsMove, DungeonCardsView>builder(
                        "expert",
                        (game, spec) ->
                                new Expert(((CompiledGame) game).setup(), spec.integer(DEPTH), spec.integer(SAMPLES)))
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
        int target = floor < goalFloor ? Math.min(goalFloor, floor + Outlook.HORIZON) : floor + FLOORS_AHEAD_ONCE_WON;
        if (!appraiser.isAimed(floor, target)) {
            appraiser.aim(floor, target);
        }
        Search search = floor < goalFloor ? toGoal : onceWon;
        return decision.indexOfCode(search.choose(dungeon, random));
    }
}
