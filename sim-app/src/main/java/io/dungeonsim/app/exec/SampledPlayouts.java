package io.dungeonsim.app.exec;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Seats;
import io.dungeonsim.game.State;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.Strategies;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays the playouts that an outside bot asks for, on the samples that a Java strategy would get. */
final class SampledPlayouts<M, V> implements AutoCloseable {
    private final Game<M, V, ?> game;
    private final Strategies<M, V> strategies;
    private String playerName = "";
    private volatile @Nullable Bot<M, V> player;

    /** How the playouts after one move ended for the seat that asked. Payoff and progress are means. */
    public record Result(
            String move,
            int samples,
            int wins,
            double payoff,
            @Nullable Double progress) {}

    SampledPlayouts(Game<M, V, ?> game, Strategies<M, V> strategies) {
        this.game = game;
        this.strategies = strategies;
    }

    /** Plays every move of a request on the same samples, so that their results differ less by luck. */
    List<Result> play(Reply.PlayoutRequest request, Decision<M, V> decision, Rng random) {
        Bot<M, V> bot = player(request.strategy());
        long key = random.nextLong();
        int seat = decision.seat();
        int samples = request.samples();
        List<M> legal = decision.moves();
        List<Result> results = new ArrayList<>();
        for (int move : request.moves()) {
            Rng chance = new Rng(key);
            int wins = 0;
            double payoff = 0;
            double progress = 0;
            for (int i = 0; i < samples; i++) {
                State<M, V, ?> world = decision.sample(chance);
                playOut(world, decision.code(move), bot, chance.nextLong());
                wins += Seats.hasWon(world, seat) ? 1 : 0;
                payoff += Seats.payoff(world, seat);
                progress += world.progress();
            }
            // Progress is for the whole game, so it says nothing about one of several competing seats.
            Double meanProgress = game.seatsCompete() ? null : progress / samples;
            results.add(new Result(String.valueOf(legal.get(move)), samples, wins, payoff / samples, meanProgress));
        }
        return results;
    }

    @Override
    public void close() {
        Bot<M, V> bot = player;
        if (bot != null) {
            bot.close();
        }
    }

    private void playOut(State<M, V, ?> world, int firstMove, Bot<M, V> bot, long seed) {
        int limit = game.rules().decisionLimit();
        bot.newGame(seed);
        world.apply(firstMove, bot.listener());
        for (int decisions = 1; decisions < limit && !world.isOver() && !world.isWon(); decisions++) {
            world.apply(bot.choose(world, decisions), bot.listener());
        }
        bot.endGame(world);
    }

    // Only a declared strategy can be named here, so a bot's message cannot name a file or a command.
    private Bot<M, V> player(String name) {
        Bot<M, V> bot = player;
        if (bot == null || !name.equals(playerName)) {
            bot = strategies.parse(name).newBot(game);
            close();
            player = bot;
            playerName = name;
        }
        return bot;
    }
}
