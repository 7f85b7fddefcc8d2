package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.scoundrel.internal.scripted.Codes;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedRules;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedState;

/**
 * Plays practice games under rules that change cards, and reports the position before each deal. It sometimes picks an
 * answer or a written card at random. Otherwise it would never try a move that it first took to be bad.
 */
final class ScriptedPractice {
    private static final long STREAM = Chance.stream("practice");
    private static final int EXPLORES_ONE_IN = 12;
    private static final int MOST_MOVES_PER_CARD = 8;

    private final ScriptedRules rules;
    private final NetworkJudge judge;
    private final ScriptedPlanner planner;
    private final ScriptedState state;
    private final ScriptedState sample;
    private final MoveList legal = new MoveList();
    private long trialLimit = Long.MAX_VALUE;

    /** Hears of a game's positions. */
    interface Listener {
        /**
         * Is called just after the judge has valued a position.
         *
         * @param explored whether a random move was played since the position before
         */
        void position(boolean explored);
    }

    ScriptedPractice(ScriptedRules rules, NetworkJudge judge) {
        this.rules = rules;
        this.judge = judge;
        planner = new ScriptedPlanner(rules, judge, true);
        state = ScriptedState.pausing(rules);
        sample = ScriptedState.pausing(rules);
    }

    /** Plays a game, or as much as is worth learning of one that drags on, and returns whether it was won. */
    boolean play(long seed, Listener listener) {
        Rng random = new Rng(Chance.key(seed, STREAM));
        int steps =
                Math.min(rules.switches.decisionLimit, MOST_MOVES_PER_CARD * rules.dungeons * (rules.deckSize() + 4));
        boolean explored = false;
        state.reset(seed, null);
        if (state.isPaused()) {
            // Even a stacked deck is practised shuffled, since its order is hidden from a strategy.
            state.resample(seed);
        }
        judge.begin(state);
        for (; steps > 0 && !state.isOver() && hasTrialsLeft(); steps--) {
            if (state.isPaused()) {
                judge.value(state);
                listener.position(explored);
                explored = false;
                state.deal();
                judge.begin(state);
                continue;
            }
            sample.copyFrom(state);
            sample.resample(random.nextLong());
            int move = planner.choose(sample, random.nextLong());
            int played = random.below(EXPLORES_ONE_IN) == 0 ? writtenMove(random, move) : move;
            explored |= played != move;
            state.apply(played, null);
        }
        return state.isWon();
    }

    /** Lets the planner try this many more moves. The game in which they run out is cut short. */
    void allowTrials(long trials) {
        trialLimit = planner.trials() + trials;
    }

    boolean hasTrialsLeft() {
        return planner.trials() < trialLimit;
    }

    /** Returns the number of moves in the last game. */
    int moves() {
        return state.decisions();
    }

    private int writtenMove(Rng random, int otherwise) {
        legal.fill(state);
        int move = legal.get(random.below(legal.size()));
        return Codes.isUseOrAnswer(move) ? move : otherwise;
    }
}
