package io.dungeonsim.learning;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.Seats;
import io.dungeonsim.game.State;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.List;

/** Tests a bot where seats compete: it takes each team in turn, and an opponent takes the other seats. */
final class Contest<M, V> {
    private final State<M, V, ?> state;
    private final List<List<Integer>> teams;
    private final List<Bot<M, V>> lineups = new ArrayList<>();
    private final RandomPlay payoffs;
    private final int limit;

    Contest(Game<M, V, ?> game, StrategySpec<M, V> tested, StrategySpec<M, V> opponent) {
        state = game.newState();
        teams = Seats.teams(game);
        payoffs = RandomPlay.of(game);
        limit = game.rules().decisionLimit();
        for (List<Integer> team : teams) {
            StrategySpec<M, V> lineup = opponent;
            for (int seat : team) {
                lineup = lineup.withSeat(seat, tested);
            }
            lineups.add(lineup.newBot(game));
        }
    }

    /** Plays the game with a number, and returns the tested bot's reward from 0 to 1. */
    double play(int number, long seed, Runnable beforeMove) {
        int team = number % teams.size();
        Bot<M, V> bot = lineups.get(team);
        bot.newGame(seed);
        state.reset(seed, bot.listener());
        for (int moves = 0; moves < limit && !state.isOver(); moves++) {
            beforeMove.run();
            state.apply(bot.choose(state, moves), bot.listener());
        }
        bot.endGame(state);
        return payoffs.reward(state, teams.get(team).get(0));
    }
}
