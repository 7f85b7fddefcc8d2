package io.dungeonsim.learning;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Seats;
import io.dungeonsim.game.State;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays a training's test games on one thread. Where seats compete, the tested bot takes each team in turn, and an
 * opponent takes the other seats.
 */
final class TestPlayer<M, V> {
    private static final long THRESHOLDS = Chance.stream("thresholds");

    private final State<M, V, ?> state;
    private final List<List<Integer>> teams;
    private final List<Bot<M, V>> lineups = new ArrayList<>();
    private final @Nullable RandomPlay payoffs;
    private final int limit;

    /** How a game ended for the tested bot. Where seats compete, the progress is its reward from 0 to 1. */
    record Result(boolean won, double progress) {}

    /** The opponent is null unless seats compete. */
    TestPlayer(Game<M, V, ?> game, StrategySpec<M, V> tested, @Nullable StrategySpec<M, V> opponent) {
        state = game.newState();
        teams = Seats.teams(game);
        payoffs = opponent == null ? null : RandomPlay.of(game);
        limit = game.rules().decisionLimit();
        for (List<Integer> team : teams) {
            lineups.add((opponent == null ? tested : seated(tested, team, opponent)).newBot(game));
        }
    }

    Result play(int number, long seed, Runnable beforeMove) {
        int team = number % teams.size();
        Bot<M, V> bot = lineups.get(team);
        bot.newGame(seed);
        state.reset(seed, bot.listener());
        for (int moves = 0; moves < limit && !state.isOver() && !state.isWon(); moves++) {
            beforeMove.run();
            state.apply(bot.choose(state, moves), bot.listener());
        }
        bot.endGame(state);
        if (payoffs == null) {
            return new Result(state.isWon(), state.progress());
        }
        // The reward is the chance that the game counts as won. So the tests of wins also cover draws and stakes.
        double reward = payoffs.reward(state, teams.get(team).get(0));
        return new Result(new Rng(Chance.key(seed, THRESHOLDS)).nextDouble() < reward, reward);
    }

    private static <M, V> StrategySpec<M, V> seated(
            StrategySpec<M, V> tested, List<Integer> team, StrategySpec<M, V> opponent) {
        StrategySpec<M, V> lineup = opponent;
        for (int seat : team) {
            lineup = lineup.withSeat(seat, tested);
        }
        return lineup;
    }
}
