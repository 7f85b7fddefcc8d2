package io.dungeonsim.learning;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.statistics.internal.PairedWins;
import io.dungeonsim.strategy.StrategySpec;

/** How a bot did at full strength on a run of seeds. */
final class Scores {

    final BotFile bot;
    private final boolean[] won;
    private final double[] progress;

    Scores(BotFile bot, int games) {
        this.bot = bot;
        won = new boolean[games];
        progress = new double[games];
    }

    /** Plays the seeds that a key gives, and calls back after each game. Competing seats go to the training's first bot. */
    <M, V> Scores play(Training<M, V> training, Workers workers, long key, Runnable afterGame) {
        StrategySpec<M, V> strategy = bot.strategy(training.design, "bot");
        // Without mistakes, a game with no chance would go the same way on every seed.
        StrategySpec<M, V> opponent = training.game.seatsCompete()
                ? training.firstBot().strategy(training.design, "opponent").with("mistakes", "20%")
                : null;
        RuleMix<M, V, TestPlayer<M, V>> players =
                new RuleMix<>(training, workers, game -> new TestPlayer<>(game, strategy, opponent));
        workers.run(won.length, (worker, index) -> {
            long seed = Chance.bits(key, index);
            TestPlayer.Result result =
                    players.play(worker, seed, player -> player.play(index, seed, workers::requireRunning));
            won[index] = result.won();
            progress[index] = result.progress();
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
        Difference change = against(other).test();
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
                kept,
                improved,
                games,
                won.length,
                old.winRate(),
                winRate(),
                against(old).test(),
                cancelled);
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
