package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.game.MoveList;
import io.dungeonsim.scoundrel.internal.state.Cards;
import io.dungeonsim.scoundrel.internal.state.CompiledRules;
import io.dungeonsim.scoundrel.internal.state.Player;
import io.dungeonsim.scoundrel.internal.state.RoomPlans;
import io.dungeonsim.scoundrel.internal.state.ScoundrelState;

/**
 * The {@code greedy} strategy. It plays each room for the most HP and the best weapon, and flees a room that would cost
 * half its HP. It counts no cards.
 */
final class Greedy implements Planner {
    private final RoomPlans plans;
    private final FleeStreak streak = new FleeStreak();

    Greedy(CompiledRules rules) {
        plans = new RoomPlans(rules);
    }

    @Override
    public void plan(ScoundrelState state, MoveList moves) {
        plans.list(state);
        int best = -1;
        for (int plan = 0; plan < plans.count(); plan++) {
            if (best < 0 || worth(plan) > worth(best)) {
                best = plan;
            }
        }
        boolean costly = best < 0 || 2 * Player.hp(plans.player(best)) <= Player.hp(state.player());
        if (costly && streak.allowsFlee(state)) {
            moves.add(Cards.FLEE);
        } else if (best >= 0) {
            plans.addMoves(best, moves);
        }
    }

    @Override
    public void forget() {
        streak.forget();
    }

    // A fresh weapon counts as twice its value in HP, and a worn one as less. The card left over counts as half.
    private int worth(int plan) {
        int player = plans.player(plan);
        int carried = plans.carried(plan);
        int leftOver = Cards.isMonster(carried) ? -Cards.value(carried) : Cards.value(carried);
        return (2 * Player.hp(player) + leftOver) * Cards.HIGHEST + 4 * Player.weapon(player) * Player.limit(player);
    }
}
