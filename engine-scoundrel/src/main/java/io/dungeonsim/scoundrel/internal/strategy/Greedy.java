package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.game.MoveList;
import io.dungeonsim.scoundrel.internal.Cards;
import io.dungeonsim.scoundrel.internal.Player;
import io.dungeonsim.scoundrel.internal.RoomPlans;
import io.dungeonsim.scoundrel.internal.Rulebook;
import io.dungeonsim.scoundrel.internal.ScoundrelState;

/** Plays each room for the most HP and the best weapon, and flees one that would cost half its HP. Counts no cards. */
final class Greedy implements Planner {
    private final RoomPlans plans;
    private final FleeStreak streak = new FleeStreak();

    Greedy(Rulebook rules) {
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
