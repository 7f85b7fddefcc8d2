package io.dungeonsim.explain;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.State;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;

/**
 * The games that people played under one set of rules.
 *
 * @param seats the seats that people took; none stands for them all
 */
record PeoplesGames<M, V>(Game<M, V, ?> game, List<Match<M, V, ?>> matches, List<Integer> seats) {
    private static final long ROUNDS = Chance.stream("playtest-rounds");

    /** Returns the seat whose wins count. */
    int seat() {
        return seats.isEmpty() ? 0 : seats.get(0);
    }

    boolean isPersons(int seat) {
        return seats.isEmpty() || seats.contains(seat);
    }

    /**
     * Lets a strategy play each game's seed several times. The first round plays as a simulation does. In later ones
     * the strategy meets the same deal with other chance of its own.
     */
    List<GameEnd> playedBy(StrategySpec<M, V> strategy, int rounds, Batches batches) {
        return Tasks.run(batches, rounds * matches.size(), () -> new Replayer<>(this, strategy)).stream()
                .map(end -> end.orElse(new GameEnd(Outcome.CRASHED, "", 0)))
                .toList();
    }

    private static final class Replayer<M, V> implements Tasks.Runner<GameEnd> {
        private final PeoplesGames<M, V> people;
        private final Bot<M, V> bot;
        private final State<M, V, ?> state;

        Replayer(PeoplesGames<M, V> people, StrategySpec<M, V> strategy) {
            this.people = people;
            bot = strategy.newBot(people.game());
            state = people.game().newState();
        }

        @Override
        public GameEnd run(int task) {
            int games = people.matches().size();
            long seed = people.matches().get(task % games).seed();
            int limit = people.game().rules().decisionLimit();
            bot.newGame(task < games ? seed : Chance.key(Chance.key(seed, ROUNDS), task));
            state.reset(seed, bot.listener());
            int decisions = 0;
            while (!state.isOver() && !state.isWon() && decisions < limit) {
                state.apply(bot.choose(state, decisions++), bot.listener());
            }
            bot.endGame(state);
            return GameEnd.of(people.game(), state, decisions, people.seat());
        }

        @Override
        public void close() {
            bot.close();
        }
    }
}
