package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.dungeoncards.DungeonCardsMove;
import io.dungeonsim.dungeoncards.DungeonCardsView;
import io.dungeonsim.dungeoncards.internal.CompiledRules;
import io.dungeonsim.dungeoncards.internal.Dungeon;
import io.dungeonsim.dungeoncards.internal.DungeonCardsGame;
import io.dungeonsim.dungeoncards.internal.DungeonState;
import io.dungeonsim.dungeoncards.internal.Grid;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.IndexStrategy;
import io.dungeonsim.strategy.StrategyType;

/**
 * The {@code greedy} strategy. It takes every card at face value, and picks the move with the best immediate result.
 */
public final class Greedy implements IndexStrategy<DungeonCardsMove, DungeonCardsView> {
    private static final long FLOOR = 1_000_000_000;
    private static final long HEALTH = 100;
    private static final long ATTACK = 60;
    private static final long STEP = 50;
    private static final long STEP_FROM_EXIT = -120;

    private final Dungeon after;

    private Greedy(CompiledRules compiled) {
        after = new Dungeon(compiled);
    }

    public static StrategyType<DungeonCardsMove, DungeonCardsView> type() {
        return StrategyType.<DungeonCardsMove, DungeonCardsView>builder(
                        "greedy", (game, spec) -> new Greedy(((DungeonCardsGame) game).compiled()))
                .description("looks one move ahead: the exit first, then health, weapons and gold")
                .build();
    }

    @Override
    public int chooseIndex(Decision<DungeonCardsMove, DungeonCardsView> decision, Rng random) {
        Dungeon now = ((DungeonState) decision.sample(random)).dungeon();
        now.forgetHiddenCards();
        int best = 0;
        long bestWorth = Long.MIN_VALUE;
        int ties = 0;
        for (int i = 0; i < decision.moveCount(); i++) {
            after.copyFrom(now);
            after.play(decision.code(i), null);
            long worth = worth(now);
            if (worth > bestWorth) {
                bestWorth = worth;
                ties = 0;
            }
            if (worth == bestWorth && random.below(++ties) == 0) {
                best = i;
            }
        }
        return best;
    }

    private long worth(Dungeon now) {
        if (after.hp() == 0) {
            return Long.MIN_VALUE;
        }
        int exit = now.exit() < 0 ? -1 : after.exit();
        return FLOOR * after.floor()
                + HEALTH * (after.hp() + after.armor())
                + ATTACK * after.attack()
                + STEP * after.steps()
                + STEP_FROM_EXIT * (exit < 0 ? 0 : Grid.distance(after.hero(), exit))
                + after.gold();
    }
}
