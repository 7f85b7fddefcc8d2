package io.dungeonsim.learning;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.State;
import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.statistics.internal.PairedWins;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.StrategySpec;

/** How a bot did at full strength on a run of seeds. */
final class Scores {
    private static final double Z = 1.959963984540054;
    private static final long THRESHOLDS = Chance.stream("thresholds");

    final BotFile bot;
    private final boolean[] won;
    private final double[] progress;

    private record Player<M, V>(State<M, V, ?> state, Bot<M, V> bot, int limit) {}

    Scores(BotFile bot, int games) {
        this.bot = bot;
        won = new boolean[games];
        progress = new double[games];
    }

    /** Plays the seeds that a key gives, and calls back after each game. */
    <M, V> Scores play(Training<M, V> training, Workers workers, long key, Runnable afterGame) {
        StrategySpec<M, V> strategy = bot.strategy(training.design, "bot");
        if (training.game.seatsCompete()) {
            return contest(training, strategy, workers, key, afterGame);
        }
        RuleMix<M, V, Player<M, V>> players = new RuleMix<>(
                training,
                workers,
                game -> new Player<>(
                        game.newState(), strategy.newBot(game), game.rules().decisionLimit()));
        workers.run(won.length, (worker, index) -> {
            long seed = Chance.bits(key, index);
            won[index] = players.play(worker, seed, player -> {
                State<M, V, ?> state = player.state;
                player.bot.newGame(seed);
                state.reset(seed, player.bot.listener());
                for (int moves = 0; moves < player.limit && !state.isOver() && !state.isWon(); moves++) {
                    workers.requireRunning();
                    state.apply(player.bot.choose(state, moves), player.bot.listener());
                }
                player.bot.endGame(state);
                progress[index] = state.progress();
                return state.isWon();
            });
            afterGame.run();
        });
        return this;
    }

    /**
     * Plays against the bot that the training began with. A game counts as won with a chance equal to its reward, drawn
     * from the seed, so that draws and stakes count in the same paired tests as wins do.
     */
    private <M, V> Scores contest(
            Training<M, V> training, StrategySpec<M, V> strategy, Workers workers, long key, Runnable afterGame) {
        // Without mistakes, a game with no chance would go the same way on every seed.
        StrategySpec<M, V> opponent =
                training.firstBot().strategy(training.design, "opponent").with("mistakes", "20%");
        RuleMix<M, V, Contest<M, V>> contests =
                new RuleMix<>(training, workers, game -> new Contest<>(game, strategy, opponent));
        workers.run(won.length, (worker, index) -> {
            long seed = Chance.bits(key, index);
            won[index] = contests.play(worker, seed, contest -> {
                progress[index] = contest.play(index, seed, workers::requireRunning);
                return new Rng(Chance.key(seed, THRESHOLDS)).nextDouble() < progress[index];
            });
            afterGame.run();
        });
        return this;
    }

    /** Returns whether this bot won more of the same seeds, or as many and got further. */
    boolean beats(Scores other) {
        PairedWins wins = against(other);
        double further = 0;
        for (int i = 0; i < won.length; i++) {
            further += progress[i] - other.progress[i];
        }
        return wins.gained() == wins.lost() ? further > 0 : wins.gained() > wins.lost();
    }

    boolean isClearlyWorseThan(Scores other) {
        Difference change = changeFrom(other);
        return change.estimate() < 0 && change.isSignificant();
    }

    /** Returns whether to keep this bot. It needs a lead of a standard error, or over random weights only a tie. */
    boolean replaces(Scores old) {
        if (old.bot.games() == 0) {
            return bot.games() > 0 && !old.beats(this);
        }
        PairedWins wins = against(old);
        double lead = (double) wins.gained() - wins.lost();
        return beats(old) && lead * lead >= wins.gained() + wins.lost();
    }

    TrainingResult result(Scores old, BotFile kept, boolean improved, long games, boolean cancelled) {
        return new TrainingResult(
                kept, improved, games, won.length, old.winRate(), winRate(), changeFrom(old), cancelled);
    }

    private Difference changeFrom(Scores other) {
        if (won.length == 0) {
            return new Difference(0, -1, 1, 1);
        }
        PairedWins wins = against(other);
        Estimate change = wins.difference(Z);
        return new Difference(change.estimate(), change.low(), change.high(), wins.p());
    }

    private Estimate winRate() {
        int wins = 0;
        for (boolean win : won) {
            wins += win ? 1 : 0;
        }
        return Estimate.ofShare(wins, won.length);
    }

    private PairedWins against(Scores other) {
        int gained = 0;
        int lost = 0;
        for (int i = 0; i < won.length; i++) {
            gained += won[i] && !other.won[i] ? 1 : 0;
            lost += other.won[i] && !won[i] ? 1 : 0;
        }
        return new PairedWins(gained, lost, won.length);
    }
}
