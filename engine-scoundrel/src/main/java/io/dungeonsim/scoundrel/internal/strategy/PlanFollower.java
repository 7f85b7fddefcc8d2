package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.game.MoveList;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.scoundrel.internal.state.Cards;
import io.dungeonsim.scoundrel.internal.state.Player;
import io.dungeonsim.scoundrel.internal.state.ScoundrelState;
import io.dungeonsim.strategy.Decision;

/** Plays a {@link Planner}'s moves one at a time, and asks for a new plan when they run out. */
final class PlanFollower {
    private final Planner planner;
    private final MoveList moves = new MoveList();
    private int next;

    PlanFollower(Planner planner) {
        this.planner = planner;
    }

    boolean hasPlan() {
        return next < moves.size();
    }

    /** Returns the index of the plan's next move. */
    int follow(Decision<ScoundrelMove, ScoundrelView> decision) {
        return decision.indexOfCode(moves.get(next++));
    }

    /** Makes a plan for a world, and returns the index of its first move. */
    int replan(Decision<ScoundrelMove, ScoundrelView> decision, ScoundrelState world) {
        moves.clear();
        next = 0;
        planner.plan(world, moves);
        return hasPlan() ? follow(decision) : leastHarmful(decision, world);
    }

    void forget() {
        moves.clear();
        planner.forget();
    }

    private static int leastHarmful(Decision<ScoundrelMove, ScoundrelView> decision, ScoundrelState world) {
        int best = 0;
        int mostHp = Integer.MIN_VALUE;
        for (int i = 0; i < decision.moveCount(); i++) {
            int move = decision.code(i);
            int hp = move == Cards.FLEE
                    ? Integer.MIN_VALUE
                    : Player.hp(world.rules().play(world.player(), move));
            if (hp > mostHp) {
                best = i;
                mostHp = hp;
            }
        }
        return best;
    }
}
