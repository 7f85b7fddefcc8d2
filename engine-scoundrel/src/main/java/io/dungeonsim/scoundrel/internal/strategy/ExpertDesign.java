package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.learning.BotDesign;
import io.dungeonsim.learning.BotFile;
import io.dungeonsim.learning.Model;
import io.dungeonsim.learning.Network;
import io.dungeonsim.learning.Practice;
import io.dungeonsim.learning.Shape;
import io.dungeonsim.learning.TrainingPlan;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedRules;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedState;
import io.dungeonsim.scoundrel.internal.state.ScoundrelState;
import io.dungeonsim.strategy.Strategy;
import io.dungeonsim.strategy.StrategySpec;
import java.util.Optional;
import java.util.function.Supplier;

/** How {@code expert@2} and trained bots see and search Scoundrel. */
final class ExpertDesign implements BotDesign<ScoundrelMove, ScoundrelView> {
    // Version 1's units, the linear one that every bot file has, and seven to round up.
    private static final int UNITS = ValueNetwork.UNITS + 8;
    // A unit of work is one recorded position, or one move under rules that change cards.
    private static final int USUAL_WORK = 20;
    private static final TrainingPlan PLAN = TrainingPlan.of(new Shape(InputLayout.ALL, UNITS, ValueNetwork.STAGES))
            .withGames(300_000, 6000)
            .withUsualWork(USUAL_WORK)
            .withBatches(32, 512)
            .withLambda(0.7)
            .withRates(0.002, 0.0005);

    private static final class Shipped {
        static final BotFile FILE = BotFile.read(ExpertDesign.class.getResourceAsStream("expert.bot"), "expert.bot");
    }

    /** Returns what the written inputs are worth beside the shipped network. Each set of rules learns that once. */
    static float[] shippedCalibration(ScriptedRules rules) {
        return rules.learnt(
                () -> Calibration.of(rules, Scorer.of(Shipped.FILE.model().value())));
    }

    @Override
    public String id() {
        return "scoundrel-1";
    }

    @Override
    public TrainingPlan plan() {
        return PLAN;
    }

    @Override
    public Optional<BotFile> shipped() {
        return Optional.of(Shipped.FILE);
    }

    @Override
    public int defaultGames() {
        return 100_000;
    }

    @Override
    public Optional<String> unfamiliar(Game<ScoundrelMove, ScoundrelView, ?> game) {
        return game.newState() instanceof ScriptedState state
                        && !state.rules().usage.verbs().isEmpty()
                ? Optional.of("it has only a rough estimate of what written effects are worth")
                : Optional.empty();
    }

    @Override
    public Strategy<ScoundrelMove, ScoundrelView> newPlayer(
            Game<ScoundrelMove, ScoundrelView, ?> game,
            Model model,
            StrategySpec<ScoundrelMove, ScoundrelView> options) {
        Supplier<Scorer> scorers = () -> Scorer.of(model.value());
        return Players.sampling(game, rules -> new Expert(rules, scorers), rules -> {
            float[] weights = model.equals(Shipped.FILE.model())
                    ? shippedCalibration(rules)
                    : Calibration.of(rules, scorers.get());
            return new NetworkJudge(rules, scorers.get(), weights);
        });
    }

    @Override
    public Practice newPractice(Game<ScoundrelMove, ScoundrelView, ?> game, Model model) {
        State<ScoundrelMove, ScoundrelView, ?> state = game.newState();
        return state instanceof ScriptedState scripted
                ? scriptedPractice(scripted.rules(), model)
                : packedPractice((ScoundrelState) state, model);
    }

    private static Practice scriptedPractice(ScriptedRules rules, Model model) {
        NetworkJudge judge = new NetworkJudge(rules, Scorer.of(model.value()), WrittenInputs.prior());
        ScriptedPractice practice = new ScriptedPractice(rules, judge);
        return (seed, experience) -> {
            float[] lastValue = {Float.NaN};
            boolean won = practice.play(seed, explored -> {
                if (explored && !Float.isNaN(lastValue[0])) {
                    // What follows a random move says nothing about the position before it.
                    experience.lambda(0).searched(lastValue[0]);
                }
                judge.recordIn(experience);
                lastValue[0] = Network.chance(judge.lastLogOdds());
            });
            experience.end(won ? 1 : 0);
            experience.addWork(practice.moves());
            return won;
        };
    }

    private static Practice packedPractice(ScoundrelState state, Model model) {
        Expert expert = new Expert(state.rules(), () -> Scorer.of(model.value()));
        MoveList plan = new MoveList();
        return (seed, experience) -> {
            state.reset(seed, null);
            // Even a stacked deck is practised shuffled. The expert reads no hidden order, so it needs no sample.
            state.resample(seed);
            expert.forget();
            do {
                plan.clear();
                expert.planByNetwork(state, plan);
                if (expert.usedNetwork() && state.deck().size() > 0) {
                    expert.chosenPosition().recordIn(experience);
                }
                for (int i = 0; i < plan.size(); i++) {
                    state.apply(plan.get(i), null);
                }
            } while (plan.size() > 0 && !state.isOver());
            experience.end(state.isWon() ? 1 : 0);
            return state.isWon();
        };
    }
}
