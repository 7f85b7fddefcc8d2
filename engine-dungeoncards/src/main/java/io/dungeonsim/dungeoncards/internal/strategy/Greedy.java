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
import org.jspecify.annotations.Nullable;

/**
 * The {@code greedy} strategy. It takes every card at face value, and picks the move with the best immediate result.
 *
 * <p>Version 2 differs only under written effects. It averages over their chance, and counts what they do for good. It
 * leaves their questions to the expert's network, since an offer can trade anything for anything.
 */
public final class Greedy implements IndexStrategy<DungeonCardsMove, DungeonCardsView> {
    private static final long FLOOR = 1_000_000_000;
    private static final long HEALTH = 100;
    private static final long ATTACK = 60;
    private static final long STEP = 50;
    private static final long STEP_FROM_EXIT = -120;
    private static final long DEATH = Long.MIN_VALUE;

    private static final long MAX_HP = 100;
    private static final long BARE_ATTACK = 500;
    private static final long LOG_ODDS = 1000;
    private static final int WORLDS = 8;
    private static final int MOST_QUESTIONS = 8;

    private final Dungeon after;
    private final @Nullable Advisor advisor;

    private record Advisor(LearntEvaluator evaluator, Expectimax search, Expectimax quickSearch) {}

    private Greedy(CompiledRules compiled, int version) {
        after = new Dungeon(compiled);
        LearntEvaluator evaluator = version > 1 && compiled.written
                ? new LearntEvaluator(compiled, ExpertDesign.shippedNetwork(), true)
                : null;
        advisor = evaluator == null
                ? null
                : new Advisor(
                        evaluator,
                        Expectimax.oneMove(evaluator, EffectSearch.Effort.FULL),
                        Expectimax.oneMove(evaluator, EffectSearch.Effort.LIGHT));
    }

    public static StrategyType<DungeonCardsMove, DungeonCardsView> type(int version) {
        return StrategyType.<DungeonCardsMove, DungeonCardsView>builder(
                        "greedy", (game, spec) -> new Greedy(((DungeonCardsGame) game).compiled(), version))
                .version(version)
                .description("looks one move ahead: the exit first, then health, weapons and gold")
                .build();
    }

    @Override
    public int chooseIndex(Decision<DungeonCardsMove, DungeonCardsView> decision, Rng random) {
        Dungeon now = ((DungeonState) decision.sample(random)).dungeon();
        now.forgetHiddenCards();
        if (advisor != null && now.isAsking()) {
            return decision.indexOfCode(advisor.search.choose(now, random));
        }
        int best = 0;
        long bestWorth = DEATH;
        int ties = 0;
        long worlds = advisor == null ? 0 : random.nextLong();
        for (int i = 0; i < decision.moveCount(); i++) {
            long worth = advisor == null
                    ? plainWorth(now, decision.code(i))
                    : sampledWorth(now, decision.code(i), advisor, worlds, random);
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

    private long plainWorth(Dungeon now, int move) {
        after.copyFrom(now);
        after.play(move, null);
        return after.hp() == 0 ? DEATH : worth(now);
    }

    private long sampledWorth(Dungeon now, int move, Advisor expert, long worlds, Rng random) {
        long sum = 0;
        int tried = 0;
        for (boolean chance = true; chance && tried < WORLDS; tried++) {
            after.copyFrom(now);
            after.reseedEffects(worlds + tried);
            after.play(move, null);
            for (int asked = 0; after.isAsking() && asked < MOST_QUESTIONS; asked++) {
                after.play(expert.quickSearch.choose(after, random), null);
            }
            chance = after.usedChance();
            // A death costs more than any floor is worth, but one in eight is still better than two.
            sum += after.hp() == 0
                    ? -WORLDS * FLOOR * (now.floor() + 1)
                    : worth(now) + lastingWorth(now, expert.evaluator);
        }
        return sum / tried;
    }

    private long worth(Dungeon now) {
        int exit = now.exit() < 0 ? -1 : after.exit();
        return FLOOR * after.floor()
                + HEALTH * (after.hp() + after.armor())
                + ATTACK * after.attack()
                + STEP * after.steps()
                + STEP_FROM_EXIT * (exit < 0 ? 0 : Grid.distance(after.hero(), exit))
                + after.gold();
    }

    private long lastingWorth(Dungeon now, LearntEvaluator evaluator) {
        boolean exitIsOverdue = now.stepsToExit() == 0 && now.exit() < 0;
        if (exitIsOverdue) {
            evaluator.aimFrom(now);
        } else {
            evaluator.retarget(now.floor());
        }
        return MAX_HP * after.maxHp()
                + BARE_ATTACK * after.bareAttack()
                + (long) (LOG_ODDS * evaluator.price(after))
                + (exitIsOverdue ? STEP_FROM_EXIT * evaluator.stepsToExit(after) : 0);
    }
}
