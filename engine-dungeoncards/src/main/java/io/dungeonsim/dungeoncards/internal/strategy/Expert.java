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
    private final Search search;

    private Expert(Setup setup, int depth, int samples) {
        goalFloor = setup.goalFloor;
        appraiser = new Appraiser(setup, Network.learnt());
        search = new Search(setup, appraiser, depth, samples);
    }

    public static StrategyType<DungeonCardsMove, DungeonCardsView> type() {
        return StrategyType.<DungeonCardsMove, DungeonCardsView>builder(
                        "expert",
                        (game, spec) ->
                                new Expert(((CompiledGame) game).setup(), spec.integer(DEPTH), spec.integer(SAMPLES)))
                .description("searches the next moves and cards, and judges them with a network learnt by self-play")
                .option(StrategyOption.integer(DEPTH, 2, 1, 5, "how many moves it looks ahead"))
                .option(StrategyOption.integer(SAMPLES, 12, 1, 100, "how many cards it tries in an empty cell"))
                .defaultGames(2000)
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
        return decision.indexOfCode(search.choose(dungeon, random));
    }
}
