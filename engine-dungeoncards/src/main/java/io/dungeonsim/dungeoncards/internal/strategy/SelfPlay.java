package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.dungeoncards.internal.CompiledRules;
import io.dungeonsim.dungeoncards.internal.Dealer;
import io.dungeonsim.dungeoncards.internal.Dungeon;
import io.dungeonsim.learning.Experience;
import io.dungeonsim.learning.Network;
import io.dungeonsim.learning.Practice;

/** Plays a practice game with a short search, and teaches each position what the search found for the next one. */
final class SelfPlay implements Practice {
    private static final Expectimax.Width WIDTH = new Expectimax.Width(0.2, 0, 0, 0, 6, 1, false);
    private static final int MOST_MOVES = 1000;
    private static final int RANDOM_MOVE_ONE_IN = 50;
    // An offer that looks bad would otherwise never be tried.
    private static final int RANDOM_ANSWER_ONE_IN = 8;
    private static final int PLAYS_ON_ONE_IN = 6;
    private static final int FLOORS_PAST_GOAL = 4;

    private final CompiledRules compiled;
    private final LearntEvaluator evaluator;
    private final Expectimax search;
    private final Dungeon dungeon;
    private final Dealer dealer;

    SelfPlay(CompiledRules compiled, Network network) {
        this.compiled = compiled;
        evaluator = new LearntEvaluator(compiled, network, true);
        search = new Expectimax(evaluator, 2, WIDTH);
        dungeon = new Dungeon(compiled);
        dealer = new Dealer(compiled);
    }

    @Override
    public boolean play(long seed, Experience experience) {
        Rng random = new Rng(seed);
        evaluator.forgetWeights();
        dealer.start(seed);
        dungeon.start(seed, 1, null);
        evaluator.aimFrom(dungeon);
        int lastFloor = compiled.goalFloor + (random.below(PLAYS_ON_ONE_IN) == 0 ? FLOORS_PAST_GOAL : 0);
        // Whether a sequence of positions is open, and whether its last one has yet to learn what the search found.
        boolean open = false;
        boolean awaitsSearch = false;
        for (int moves = 0; ; moves++) {
            if (open && evaluator.targetFrom(dungeon.floor()) != evaluator.target) {
                experience.end(evaluator.value(dungeon));
                open = false;
                awaitsSearch = false;
            }
            if (dungeon.hp() > 0 && !dungeon.isAsking() && dungeon.floor() < lastFloor) {
                evaluator.retarget(dungeon.floor());
                evaluator.record(dungeon, experience);
                open = true;
                awaitsSearch = true;
            }
            dealer.settle(dungeon);
            if (moves == MOST_MOVES || dungeon.isOver() || dungeon.floor() >= lastFloor) {
                break;
            }
            int best = search.choose(dungeon, random);
            boolean explores = random.below(dungeon.isAsking() ? RANDOM_ANSWER_ONE_IN : RANDOM_MOVE_ONE_IN) == 0;
            if (awaitsSearch) {
                experience.searched(search.value());
                awaitsSearch = false;
            }
            if (explores && open) {
                experience.lambda(0);
            }
            dungeon.play(explores ? randomMove(random) : best, null);
        }
        experience.end(evaluator.value(dungeon));
        return dungeon.floor() >= compiled.goalFloor;
    }

    private int randomMove(Rng random) {
        long moves = Expectimax.legal(dungeon);
        for (int skipped = random.below(Long.bitCount(moves)); skipped > 0; skipped--) {
            moves &= moves - 1;
        }
        return Expectimax.code(dungeon, Long.numberOfTrailingZeros(moves));
    }
}
