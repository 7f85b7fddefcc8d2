package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.scoundrel.internal.Cards;
import io.dungeonsim.scoundrel.internal.Player;
import io.dungeonsim.scoundrel.internal.Room;
import io.dungeonsim.scoundrel.internal.ScoundrelState;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.IndexStrategy;

/** Asks a planner once a room, showing it only a sample, and plays its plan move by move. */
final class PlanFollower implements IndexStrategy<ScoundrelMove, ScoundrelView> {
    private final Planner planner;
    private long moves;

    PlanFollower(Planner planner) {
        this.planner = planner;
    }

    @Override
    public int chooseIndex(Decision<ScoundrelMove, ScoundrelView> decision, Rng random) {
        if (moves == 0) {
            ScoundrelState world = (ScoundrelState) decision.sample(random);
            long plan = planner.plan(world);
            if (plan == Planner.DOOMED) {
                return leastHarmful(decision, world);
            }
            moves = plan;
        }
        int move = Room.card(moves, 0);
        moves >>>= 8;
        return decision.indexOfCode(move);
    }

    @Override
    public void forget() {
        moves = 0;
        planner.forget();
    }

    private static int leastHarmful(Decision<ScoundrelMove, ScoundrelView> decision, ScoundrelState world) {
        int best = 0;
        int mostHp = Integer.MIN_VALUE;
        for (int i = 0; i < decision.moveCount(); i++) {
            int hp = Player.hp(world.rules().play(world.player(), decision.code(i)));
            if (hp > mostHp && decision.code(i) != Cards.FLEE) {
                best = i;
                mostHp = hp;
            }
        }
        return best;
    }
}
