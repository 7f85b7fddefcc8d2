package io.dungeonsim.scoundrel.internal.solver;

import io.dungeonsim.game.MoveList;
import io.dungeonsim.scoundrel.internal.state.Cards;
import io.dungeonsim.scoundrel.internal.state.CompiledRules;
import io.dungeonsim.scoundrel.internal.state.Player;
import io.dungeonsim.scoundrel.internal.state.RoomPlans;
import io.dungeonsim.scoundrel.internal.state.ScoundrelState;
import java.util.Arrays;

/** The steps that a search has followed, each linked to its parent. The winning moves are rebuilt from it. */
final class StepTree {
    static final int ROOT = -1;

    private long[] steps = new long[256];
    private int[] parents = new int[256];
    private int size;

    void clear() {
        size = 0;
    }

    long bytes() {
        return 12L * size;
    }

    int add(long step, int parent) {
        if (size == steps.length) {
            steps = Arrays.copyOf(steps, SearchLayer.grown(size));
            parents = Arrays.copyOf(parents, steps.length);
        }
        steps[size] = step;
        parents[size] = parent;
        return size++;
    }

    /** Plays the steps up to the last one added, from the position that was searched, and lists the moves. */
    void retrace(ScoundrelState state, RoomPlans plans, MoveList line) {
        retrace(size - 1, state, plans, line);
        if (!state.isWon()) {
            throw new IllegalStateException("the solver's line does not win");
        }
    }

    private void retrace(int last, ScoundrelState state, RoomPlans plans, MoveList line) {
        if (parents[last] != ROOT) {
            retrace(parents[last], state, plans, line);
        }
        long step = steps[last];
        while (state.flees() < Step.flees(step)) {
            line.add(Cards.FLEE);
            state.apply(Cards.FLEE, null);
        }
        plans.list(state);
        int first = line.size();
        plans.addMoves(matching(state.rules(), plans, step), line);
        for (int i = first; i < line.size(); i++) {
            state.apply(line.get(i), null);
        }
    }

    private static int matching(CompiledRules rules, RoomPlans plans, long step) {
        for (int plan = 0; plan < plans.count(); plan++) {
            if (Cards.kind(plans.carried(plan)) == Step.carried(step)
                    && Player.dominates(rules.inNewRoom(plans.player(plan)), Step.player(step))) {
                return plan;
            }
        }
        throw new IllegalStateException("the solver's line cannot be played");
    }
}
