package io.dungeonsim.learning;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.State;
import io.dungeonsim.learning.internal.ViewEncoder;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.Strategy;
import io.dungeonsim.strategy.StrategyOption;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;

/** The design that learns any game: a value network over the fields of its view, and a search one move deep. */
final class ViewDesign<M, V> implements BotDesign<M, V> {
    static final String ID = "view-1";
    private static final String SAMPLES = "samples";
    private static final int PRACTICE_SAMPLES = 64;
    private static final int PRACTICE_EVALUATIONS = 8;
    private static final int LONGEST_PRACTICE = 2000;
    private static final TrainingPlan PLAN = TrainingPlan.of(new Shape(ViewEncoder.INPUTS, 32, 1))
            .withGames(200_000, 5000)
            .withRates(0.0035, 0.0007)
            .withLambda(0.4)
            .withUsualWork(4000);

    /** Returns a game's own design, if it has one. */
    static <M, V> BotDesign<M, V> orOwn(GameType<M, V, ?> type) {
        return type instanceof Trainable<M, V, ?> trainable ? trainable.botDesign() : new ViewDesign<>();
    }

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
        return List.of(StrategyOption.integer(SAMPLES, 1024, 1, 1_000_000, "the most worlds sampled for a close call"));
    }

    @Override
    public Strategy<M, V> newPlayer(Game<M, V, ?> game, Model model, StrategySpec<M, V> options) {
        int samples = options.integer(SAMPLES);
        return new ViewPlayer<>(game, model.value(), samples, Math.max(PRACTICE_EVALUATIONS, (int) Math.sqrt(samples)));
    }

    @Override
    public Practice newPractice(Game<M, V, ?> game, Model model) {
        ViewPlayer<M, V> player = new ViewPlayer<>(game, model.value(), PRACTICE_SAMPLES, PRACTICE_EVALUATIONS);
        Bot<M, V> bot = StrategySpec.of(player).newBot(game);
        State<M, V, ?> state = game.newState();
        int limit = Math.min(LONGEST_PRACTICE, game.rules().decisionLimit());
        return (seed, experience) -> {
            state.reset(seed, null);
            bot.newGame(seed);
            player.recordIn(experience);
            for (int moves = 0; moves < limit && !state.isOver() && !state.isWon(); moves++) {
                state.apply(bot.choose(state, moves), null);
            }
            experience.end(ViewValues.reward(state));
            return state.isWon();
        };
    }
}
