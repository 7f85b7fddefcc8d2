package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.dungeoncards.DungeonCardsMove;
import io.dungeonsim.dungeoncards.DungeonCardsView;
import io.dungeonsim.dungeoncards.internal.CompiledRules;
import io.dungeonsim.dungeoncards.internal.DungeonCardsGame;
import io.dungeonsim.game.Game;
import io.dungeonsim.learning.BotDesign;
import io.dungeonsim.learning.BotFile;
import io.dungeonsim.learning.Model;
import io.dungeonsim.learning.Network;
import io.dungeonsim.learning.Practice;
import io.dungeonsim.learning.TrainingPlan;
import io.dungeonsim.strategy.Strategy;
import io.dungeonsim.strategy.StrategyOption;
import io.dungeonsim.strategy.StrategySpec;
import io.dungeonsim.strategy.StrategyType;
import java.util.List;
import java.util.Optional;

/** Version 2 of {@code expert}, and every bot that {@code train} makes from it. */
public final class ExpertDesign implements BotDesign<DungeonCardsMove, DungeonCardsView> {
    private static final String RESOURCE = "expert.bot";
    private static final TrainingPlan PLAN = TrainingPlan.of(LearntEvaluator.SHAPE)
            .withGames(120_000, 5000)
            .withUsualWork(100)
            .withBatches(64, 2048)
            .withLambda(0.3)
            .withRates(0.002, 0.0004);

    // The rules that the shipped weights learnt reach about this far.
    private static final int MOST_HP = 55;
    private static final int MOST_ATTACK = 4;
    private static final int MOST_STEPS = 32;

    /** Returns the network that comes with the game. */
    static Network shippedNetwork() {
        return Shipped.FILE.model().value();
    }

    public StrategyType<DungeonCardsMove, DungeonCardsView> type() {
        return shippedStrategy("expert")
                .version(2)
                .description("judges moves with a network learnt by self-play, and searches the close calls")
                .build();
    }

    @Override
    public String id() {
        return "dungeoncards-1";
    }

    @Override
    public TrainingPlan plan() {
        return PLAN;
    }

    @Override
    public List<StrategyOption> options() {
        return List.of(
                StrategyOption.integer(Expert.DEPTH, 3, 1, 4, "the most moves that it looks ahead in a close call"),
                StrategyOption.integer(Expert.SAMPLES, 8, 1, 100, "how many cards it tries in an empty cell"));
    }

    @Override
    public int defaultGames() {
        return 6000;
    }

    @Override
    public Strategy<DungeonCardsMove, DungeonCardsView> newPlayer(
            Game<DungeonCardsMove, DungeonCardsView, ?> game,
            Model model,
            StrategySpec<DungeonCardsMove, DungeonCardsView> options) {
        PositionEvaluator evaluator = new LearntEvaluator(compiled(game), model.value(), true);
        int depth = options.integer(Expert.DEPTH);
        int samples = options.integer(Expert.SAMPLES);
        int later = (samples + 2) / 3;
        return new Expert(
                evaluator.compiled.goalFloor,
                new Expectimax(evaluator, depth, new Expectimax.Width(0.3, 0, 0.6, 0, samples, later, true)),
                new Expectimax(evaluator, depth, new Expectimax.Width(0.8, 0.02, 0.4, 0.04, samples, later, true)),
                new Expectimax(
                        evaluator,
                        Math.min(2, depth),
                        new Expectimax.Width(0.06, 0, 0, 0, (samples + 1) / 2, 1, false)));
    }

    @Override
    public Practice newPractice(Game<DungeonCardsMove, DungeonCardsView, ?> game, Model model) {
        return new SelfPlay(compiled(game), model.value());
    }

    @Override
    public Optional<BotFile> shipped() {
        return Optional.of(Shipped.FILE);
    }

    @Override
    public Optional<String> unfamiliar(Game<DungeonCardsMove, DungeonCardsView, ?> game) {
        CompiledRules compiled = compiled(game);
        int unit = new FloorProfile(compiled, 1).unit;
        if (compiled.scripts.hasWrittenEffects()) {
            return Optional.of("it tries the written effects as it plays, but has not been trained on them");
        } else if (compiled.maxHp > MOST_HP * unit || compiled.attack > MOST_ATTACK * unit) {
            return Optional.of("the hero is far stronger than any that it was trained with");
        }
        return compiled.exitStep > MOST_STEPS
                ? Optional.of("the floors are far longer than any that it was trained on")
                : Optional.empty();
    }

    private static CompiledRules compiled(Game<?, ?, ?> game) {
        return ((DungeonCardsGame) game).compiled();
    }

    private static final class Shipped {
        static final BotFile FILE = BotFile.read(ExpertDesign.class.getResourceAsStream(RESOURCE), RESOURCE);
    }
}
