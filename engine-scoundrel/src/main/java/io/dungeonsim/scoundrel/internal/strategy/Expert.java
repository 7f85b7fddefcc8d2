package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeAllowed;
import io.dungeonsim.scoundrel.internal.solver.RoomSearch;
import io.dungeonsim.scoundrel.internal.state.Cards;
import io.dungeonsim.scoundrel.internal.state.CompiledRules;
import io.dungeonsim.scoundrel.internal.state.RoomPlans;
import io.dungeonsim.scoundrel.internal.state.ScoundrelState;
import io.dungeonsim.solver.Budget;
import java.util.function.Supplier;

/**
 * The {@code expert} strategy. It lists every way to play or flee the room, and takes the one that its
 * network values most. Once the player knows the place of every card left, it solves the rest exactly.
 */
final class Expert implements Planner {
    private static final Budget ENDGAME_BUDGET = Budget.standard().withNodes(5000);
    // Each further flee in a row costs this much in log-odds. Without it, unlimited fleeing would never end.
    static final float FLEE_PENALTY = 0.04f;

    private final CompiledRules rules;
    private final RoomPlans plans;
    private final RoomSearch search;
    private final PositionEvaluator afterPlaying;
    private final PositionEvaluator afterFleeing;
    private final FleeStreak streak = new FleeStreak();
    private Choice choice = Choice.NONE;
    private int bestPlan;
    private boolean provedLost;

    private enum Choice {
        NONE,
        PLAY,
        FLEE
    }

    Expert(CompiledRules rules, Supplier<Scorer> scorers) {
        this.rules = rules;
        plans = new RoomPlans(rules);
        search = new RoomSearch(rules);
        afterPlaying = new PositionEvaluator(rules, rules.deckSize(), scorers.get());
        afterFleeing = new PositionEvaluator(rules, rules.deckSize(), scorers.get());
    }

    @Override
    public void plan(ScoundrelState state, MoveList moves) {
        choice = Choice.NONE;
        if (knowsEveryCard(state) && !provedLost) {
            Outcome outcome = search.solve(state, ENDGAME_BUDGET, moves);
            if (outcome == Outcome.WON) {
                return;
            }
            provedLost = outcome == Outcome.LOST;
        }
        planByNetwork(state, moves);
    }

    /** Plans as {@link #plan} does, but never solves. */
    void planByNetwork(ScoundrelState state, MoveList moves) {
        choice = Choice.NONE;
        if (canScoutForFree(state)) {
            moves.add(Cards.FLEE);
            return;
        }
        plans.list(state);
        float playing = evaluatePlans(state);
        if (streak.allowsFlee(state)) {
            afterFleeing.setDeck(state, true);
            if (afterFleeing.evaluate(state.player(), Cards.NONE) - FLEE_PENALTY * streak.length(state) > playing) {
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
        provedLost = false;
    }

    /** Returns whether what the player has seen leaves only one possible order for the deck. */
    boolean knowsEveryCard(ScoundrelState state) {
        return rules.fleeShuffled ? state.deck().size() == 0 : state.deck().unseen() <= 1;
    }

    /** Returns whether the network chose the last plan. Training learns from those choices. */
    boolean usedNetwork() {
        return choice != Choice.NONE;
    }

    /** Returns the position that the last plan leads to, as the network saw it. */
    PositionEvaluator chosenPosition() {
        if (choice == Choice.FLEE) {
            return afterFleeing;
        }
        afterPlaying.evaluate(plans.player(bestPlan), plans.carried(bestPlan));
        return afterPlaying;
    }

    private boolean canScoutForFree(ScoundrelState state) {
        return rules.fleeAllowed == FleeAllowed.ALWAYS
                && !rules.fleeShuffled
                && !knowsEveryCard(state)
                && streak.allowsFlee(state);
    }

    private float evaluatePlans(ScoundrelState state) {
        float best = Float.NEGATIVE_INFINITY;
        bestPlan = 0;
        if (plans.count() > 0) {
            afterPlaying.setDeck(state, false);
        }
        for (int plan = 0; plan < plans.count(); plan++) {
            float value = afterPlaying.evaluate(plans.player(plan), plans.carried(plan));
            if (value > best) {
                best = value;
                bestPlan = plan;
            }
        }
        return best;
    }
}
