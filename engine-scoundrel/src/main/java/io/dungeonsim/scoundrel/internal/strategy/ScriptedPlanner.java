package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeAllowed;
import io.dungeonsim.scoundrel.internal.scripted.Codes;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedRules;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedState;
import io.dungeonsim.scoundrel.internal.solver.ScriptedSearch;
import io.dungeonsim.solver.Budget;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses moves under rules that change cards, as {@code greedy} or {@code expert} does by its {@link Judge}. */
final class ScriptedPlanner {
    private static final Budget ENDGAME_BUDGET = Budget.standard().withNodes(60_000);

    private final ScriptedRules rules;
    private final Judge judge;
    private final RoomLookahead lookahead;
    private final @Nullable ScriptedSearch endgame;
    private final boolean scoutsForFree;
    private final MoveList legal = new MoveList();
    private final MoveList line = new MoveList();
    private int next;
    private int solvesAtDeckSize = Integer.MAX_VALUE;

    /** A quick planner, for practice games, takes fewer samples and solves no endgame. */
    ScriptedPlanner(ScriptedRules rules, Judge judge, boolean quick) {
        this.rules = rules;
        this.judge = judge;
        lookahead = new RoomLookahead(rules, judge, quick);
        endgame = quick || !judge.weighsFleeing() ? null : ScriptedSearch.ofSureWins(rules, judge::value);
        scoutsForFree = endgame != null
                && rules.switches.fleeAllowed == FleeAllowed.ALWAYS
                && !rules.switches.fleeShuffled
                && Collections.disjoint(rules.usage.moments(), List.of("fled", "room-dealt", "card-dealt"))
                && Collections.disjoint(rules.usage.reads(), List.of("flees", "room"));
    }

    /** Returns the move to play, given a sample of the position and a seed for further samples. */
    int choose(ScriptedState sample, long seed) {
        if (next < line.size() || solvesEndgame(sample)) {
            return line.get(next++);
        }
        sample.fillWithDecliningLast(legal);
        boolean mayFlee = legal.get(0) == Codes.FLEE && isFleeUseful(sample);
        if (legal.size() == 1 || (mayFlee && scoutsForFree && sample.deck().unseen() > 1)) {
            return legal.get(0);
        }
        lookahead.begin(sample, seed);
        int best = Codes.FLEE;
        double bestValue = Double.NEGATIVE_INFINITY;
        float bestHp = 0;
        // From the end, so that an answer that does nothing wins a tie.
        for (int i = legal.size() - 1; i >= 0 && legal.get(i) != Codes.FLEE; i--) {
            double value = lookahead.value(legal.get(i));
            if (value > bestValue) {
                best = legal.get(i);
                bestValue = value;
                bestHp = lookahead.hp();
            }
        }
        if (!mayFlee || (!judge.weighsFleeing() && 2 * bestHp > sample.hp())) {
            return best;
        }
        double fleeing = lookahead.value(Codes.FLEE);
        return (judge.weighsFleeing() ? fleeing > bestValue : lookahead.hp() > bestHp) ? Codes.FLEE : best;
    }

    /** Returns the number of moves that its lookahead has ever tried. */
    long trials() {
        return lookahead.allTrials();
    }

    void forget() {
        line.clear();
        next = 0;
        solvesAtDeckSize = Integer.MAX_VALUE;
    }

    /** Returns whether a flee leaves enough moves to win, and can still bring up a new room. */
    private boolean isFleeUseful(ScriptedState state) {
        int cardsLeft = state.deck().size() + state.table().roomSize();
        return state.fleesInARow() < cardsLeft && state.decisions() + cardsLeft < rules.switches.decisionLimit;
    }

    private boolean solvesEndgame(ScriptedState sample) {
        boolean knowsEveryCard = sample.dungeon() == rules.dungeons
                && !rules.switches.fleeShuffled
                && sample.deck().unseen() <= 1;
        if (endgame == null || !knowsEveryCard || sample.deck().size() > solvesAtDeckSize) {
            return false;
        }
        // A failed search is costly, so the next waits until it has a much smaller problem.
        solvesAtDeckSize = sample.deck().size() * 2 / 3 - 1;
        next = 0;
        judge.begin(sample);
        return endgame.solve(sample, ENDGAME_BUDGET, line) == Outcome.WON && line.size() > 0;
    }
}
