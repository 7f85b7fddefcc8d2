package io.dungeonsim.learning;

import io.dungeonsim.game.Game;
import io.dungeonsim.learning.internal.ViewEncoder;
import io.dungeonsim.strategy.Strategy;
import io.dungeonsim.strategy.StrategyOption;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;

/** The design that learns any game whose seats compete, by playing against itself. */
final class SelfPlayDesign<M, V> implements BotDesign<M, V> {
    static final String ID = "self-play-1";
    private static final String SAMPLES = "samples";
    private static final int LONGEST_PRACTICE = 2000;
    private static final TrainingPlan PLAN = TrainingPlan.of(new Shape(ViewEncoder.INPUTS, 96, 1))
            .withGames(200_000, 3000)
            .withRates(0.003, 0.0007)
            .withLambda(0.6)
            .withUsualWork(4000);

    @Override
    public String id() {
        return ID;
    }

    @Override
    public TrainingPlan plan() {
        return PLAN;
    }

    @Override
    public List<StrategyOption> options() {
        return List.of(StrategyOption.integer(SAMPLES, 256, 1, 1_000_000, "the most worlds sampled for a decision"));
    }

    @Override
    public Strategy<M, V> newPlayer(Game<M, V, ?> game, Model model, StrategySpec<M, V> options) {
        RandomPlay seen = RandomPlay.of(game);
        return new SeatPlayer<>(
                game, new ViewValues<>(model.value()), seen, options.integer(SAMPLES), !seen.hasSecrets());
    }

    @Override
    public Practice newPractice(Game<M, V, ?> game, Model model) {
        return new SelfPlay<>(
                game, model.value(), Math.min(LONGEST_PRACTICE, game.rules().decisionLimit()));
    }
}
