package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedRules;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedState;
import io.dungeonsim.scoundrel.internal.solver.ScriptedSearch;
import io.dungeonsim.scoundrel.internal.state.CompiledRules;
import io.dungeonsim.scoundrel.internal.state.ScoundrelState;
import io.dungeonsim.solver.Budget;
import io.dungeonsim.strategy.ClairvoyantStrategy;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.IndexStrategy;
import io.dungeonsim.strategy.Strategy;
import java.util.function.Function;

/** Builds the strategy that fits a game: a {@link Planner}'s, or a {@link ScriptedPlanner}'s if the rules change cards. */
final class Players {
    private Players() {}

    /** Returns a strategy that is given only samples, in which the hidden cards are reshuffled. */
    static Strategy<ScoundrelMove, ScoundrelView> sampling(
            Game<ScoundrelMove, ScoundrelView, ?> game,
            Function<CompiledRules, Planner> planner,
            Function<ScriptedRules, Judge> judge) {
        State<ScoundrelMove, ScoundrelView, ?> state = game.newState();
        if (state instanceof ScriptedState scripted) {
            return new ScriptedSampling(new ScriptedPlanner(scripted.rules(), judge.apply(scripted.rules()), false));
        }
        return new PackedSampling(new PlanFollower(planner.apply(((ScoundrelState) state).rules())));
    }

    /** Returns the strategy that is shown the true state, and plays the solver's line. */
    static ClairvoyantStrategy<ScoundrelMove, ScoundrelView> oracle(
            Game<ScoundrelMove, ScoundrelView, ?> game, Budget budget) {
        State<ScoundrelMove, ScoundrelView, ?> state = game.newState();
        return state instanceof ScriptedState scripted
                ? new ScriptedOracle(scripted.rules(), budget)
                : new PackedOracle(new PlanFollower(new Oracle(((ScoundrelState) state).rules(), budget)));
    }

    private record PackedSampling(PlanFollower follower) implements IndexStrategy<ScoundrelMove, ScoundrelView> {
        @Override
        public int chooseIndex(Decision<ScoundrelMove, ScoundrelView> decision, Rng random) {
            return follower.hasPlan()
                    ? follower.follow(decision)
                    : follower.replan(decision, (ScoundrelState) decision.sample(random));
        }

        @Override
        public void forget() {
            follower.forget();
        }
    }

    private record ScriptedSampling(ScriptedPlanner planner) implements IndexStrategy<ScoundrelMove, ScoundrelView> {
        @Override
        public int chooseIndex(Decision<ScoundrelMove, ScoundrelView> decision, Rng random) {
            return decision.indexOfCode(planner.choose((ScriptedState) decision.sample(random), random.nextLong()));
        }

        @Override
        public void forget() {
            planner.forget();
        }
    }

    private record PackedOracle(PlanFollower follower) implements ClairvoyantStrategy<ScoundrelMove, ScoundrelView> {
        @Override
        public int chooseIndex(
                Decision<ScoundrelMove, ScoundrelView> decision,
                State<ScoundrelMove, ScoundrelView, ?> truth,
                Rng random) {
            return follower.hasPlan() ? follower.follow(decision) : follower.replan(decision, (ScoundrelState) truth);
        }

        @Override
        public void forget() {
            follower.forget();
        }
    }

    private static final class ScriptedOracle implements ClairvoyantStrategy<ScoundrelMove, ScoundrelView> {
        private final ScriptedSearch search;
        private final Budget budget;
        private final ScriptedPlanner fallback;
        private final MoveList line = new MoveList();
        private boolean searched;
        private int next;

        ScriptedOracle(ScriptedRules rules, Budget budget) {
            this.budget = budget;
            search = new ScriptedSearch(rules);
            fallback = new ScriptedPlanner(rules, new GreedyJudge(rules, WrittenInputs.prior()), false);
        }

        @Override
        public int chooseIndex(
                Decision<ScoundrelMove, ScoundrelView> decision,
                State<ScoundrelMove, ScoundrelView, ?> truth,
                Rng random) {
            if (!searched) {
                searched = true;
                search.solve((ScriptedState) truth, budget, line);
            }
            return decision.indexOfCode(
                    next < line.size() ? line.get(next++) : fallback.choose((ScriptedState) truth, random.nextLong()));
        }

        @Override
        public void forget() {
            searched = false;
            next = 0;
        }
    }
}
