package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeAllowed;
import io.dungeonsim.scoundrel.internal.Cards;
import io.dungeonsim.scoundrel.internal.RoomPlans;
import io.dungeonsim.scoundrel.internal.Rulebook;
import io.dungeonsim.scoundrel.internal.ScoundrelState;
import io.dungeonsim.scoundrel.internal.solver.RoomSearch;
import io.dungeonsim.solver.Budget;

/**
 * Lists every way to play the room, fleeing included, and takes the one that the {@link ValueNetwork} likes best. Once
 * the player knows the place of every card left, it solves the rest exactly.
 */
public final class Expert implements Planner {
    private static final Budget ENDGAME_BUDGET = Budget.standard().withNodes(5000);
    // Each flee in a row must promise a little more than the last, or free fleeing would never end.
    private static final float IMPATIENCE = 0.04f;

    private final Rulebook rules;
    private final RoomPlans plans;
    private final RoomSearch search;
    private final Outlook afterPlaying;
    private final Outlook afterFleeing;
    private final FleeStreak streak = new FleeStreak();
    private Choice choice = Choice.UNWEIGHED;
    private int bestPlan;

    private enum Choice {
        UNWEIGHED,
        PLAY,
        FLEE
    }

    public Expert(Rulebook rules, ValueNetwork network) {
        this.rules = rules;
        plans = new RoomPlans(rules);
        search = new RoomSearch(rules);
        afterPlaying = new Outlook(rules, network);
        afterFleeing = new Outlook(rules, network);
    }

    @Override
    public void plan(ScoundrelState state, MoveList moves) {
        choice = Choice.UNWEIGHED;
        if (knowsEveryCard(state) && search.solve(state, ENDGAME_BUDGET, moves) == Outcome.WON) {
            return;
        }
        if (canScoutForFree(state)) {
            moves.add(Cards.FLEE);
            return;
        }
        plans.list(state);
        float playing = weighPlans(state);
        if (streak.allowsFlee(state)) {
            afterFleeing.face(state, true);
            if (afterFleeing.appraise(state.player(), Cards.NONE) - IMPATIENCE * streak.length(state) > playing) {
                choice = Choice.FLEE;
                moves.add(Cards.FLEE);
                return;
            }
        }
        if (plans.count() > 0) {
            choice = Choice.PLAY;
            plans.addMoves(bestPlan, moves);
        }
    }

    @Override
    public void forget() {
        streak.forget();
    }

    /** Returns whether what the player has seen leaves only one possible order for the deck. */
    public boolean knowsEveryCard(ScoundrelState state) {
        return rules.fleeShuffled ? state.deck().size() == 0 : state.deck().unseen() <= 1;
    }

    /** Returns whether the network chose the last plan. Training learns from those choices. */
    public boolean wasWeighed() {
        return choice != Choice.UNWEIGHED;
    }

    /** Returns the position that the last plan leads to, as the network saw it. */
    public Outlook chosenOutlook() {
        if (choice == Choice.FLEE) {
            return afterFleeing;
        }
        afterPlaying.appraise(plans.player(bestPlan), plans.carried(bestPlan));
        return afterPlaying;
    }

    private boolean canScoutForFree(ScoundrelState state) {
        return rules.fleeAllowed == FleeAllowed.ALWAYS
                && !rules.fleeShuffled
                && !knowsEveryCard(state)
                && streak.allowsFlee(state);
    }

    private float weighPlans(ScoundrelState state) {
        float best = Float.NEGATIVE_INFINITY;
        bestPlan = 0;
        if (plans.count() > 0) {
            afterPlaying.face(state, false);
        }
        for (int plan = 0; plan < plans.count(); plan++) {
            float value = afterPlaying.appraise(plans.player(plan), plans.carried(plan));
            if (value > best) {
                best = value;
                bestPlan = plan;
            }
        }
        return best;
    }
}
