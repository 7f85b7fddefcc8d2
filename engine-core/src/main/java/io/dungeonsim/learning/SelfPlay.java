package io.dungeonsim.learning;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.learning.SeatPlayer.SeatView;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.StrategySpec;

/** Practice in which one network plays every competing seat. Each seat learns from its own views and its own payoff. */
final class SelfPlay<M, V> implements Practice {
    private static final long STREAM = Chance.stream("self-play");
    private static final int WORLDS = 16;
    // Two bots that always make their best move would play the same few games, and learn nothing about the rest.
    private static final double EXPLORATION = 0.25;

    private final State<M, V, ?> state;
    private final ViewValues<SeatView> values;
    private final RandomPlay payoffs;
    private final SeatPlayer<M, V> player;
    private final Bot<M, V> bot;
    private final MoveList legal = new MoveList();
    private final int limit;

    SelfPlay(Game<M, V, ?> game, Network network, int limit) {
        this.limit = limit;
        state = game.newState();
        values = new ViewValues<>(network);
        payoffs = RandomPlay.of(game);
        player = new SeatPlayer<>(game, values, payoffs, WORLDS, false);
        bot = StrategySpec.of(player).newBot(game);
    }

    @Override
    public boolean play(long seed, Experience experience) {
        Rng random = new Rng(Chance.key(seed, STREAM));
        bot.newGame(seed);
        state.reset(seed, null);
        int seats = state.seatCount();
        for (int moves = 0; moves < limit && !state.isOver(); moves++) {
            int mover = state.seat();
            // The mover comes last, so that what follows is noted on its position.
            for (int i = 1; i <= seats; i++) {
                int seat = (mover + i) % seats;
                experience.position(values.visit(SeatView.of(state, seat)), 0).seat(seat);
            }
            int move = bot.choose(state, moves);
            if (random.nextDouble() < EXPLORATION) {
                experience.searched(player.bestValue()).lambda(0);
                legal.fill(state);
                move = legal.get(random.below(legal.size()));
            }
            state.apply(move, null);
        }
        experience.addWork(values.takeWork());
        double[] rewards = new double[seats];
        for (int seat = 0; seat < seats; seat++) {
            rewards[seat] = payoffs.reward(state, seat);
        }
        experience.end(rewards);
        return state.isWon();
    }
}
