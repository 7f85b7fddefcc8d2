package io.dungeonsim.ashardalon.internal.bots.expert;

import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.internal.AshardalonGame;
import io.dungeonsim.ashardalon.internal.bots.candidates.BotVersion;
import io.dungeonsim.ashardalon.internal.bots.candidates.CardProfiles;
import io.dungeonsim.ashardalon.internal.bots.candidates.CardTraits;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.goals.GoalKinds;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.game.Game;
import io.dungeonsim.learning.BotDesign;
import io.dungeonsim.learning.BotFile;
import io.dungeonsim.learning.Model;
import io.dungeonsim.learning.Practice;
import io.dungeonsim.learning.Shape;
import io.dungeonsim.learning.TrainingPlan;
import io.dungeonsim.strategy.Strategy;
import io.dungeonsim.strategy.StrategyOption;
import io.dungeonsim.strategy.StrategySpec;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How the expert sees and searches the game, for the library's learner. */
public final class ExpertDesign implements BotDesign<AshardalonMove, AshardalonView> {
    public static final ExpertDesign INSTANCE = new ExpertDesign();

    private static final TrainingPlan PLAN = TrainingPlan.of(new Shape(InputValues.COUNT, 96, 1))
            .withGames(3000, 300)
            .withUsualWork(300)
            .withBatches(24, 256)
            .withReplay(4, 50_000)
            .withRates(0.001, 0.0003);

    // No input describes the encounter deck. These are about half and twice a printed card's mean harm.
    private static final double LEAST_USUAL_HARM = 0.5;
    private static final double MOST_USUAL_HARM = 2.5;

    private static final class Shipped {
        static final BotFile FILE =
                BotFile.read(ExpertDesign.class.getResourceAsStream("expert.bot"), "the built-in expert.bot");
    }

    private ExpertDesign() {}

    @Override
    public String id() {
        return "ashardalon-1";
    }

    @Override
    public TrainingPlan plan() {
        return PLAN;
    }

    @Override
    public Strategy<AshardalonMove, AshardalonView> newPlayer(
            Game<AshardalonMove, AshardalonView, ?> game,
            Model model,
            StrategySpec<AshardalonMove, AshardalonView> options) {
        return new Expert(
                new Planner(((AshardalonGame) game).compiled(), model.value(), options.integer("worlds"), false));
    }

    @Override
    public Practice newPractice(Game<AshardalonMove, AshardalonView, ?> game, Model model) {
        return new ExpertPractice(((AshardalonGame) game).compiled(), model.value());
    }

    @Override
    public Optional<BotFile> shipped() {
        return Optional.of(Shipped.FILE);
    }

    @Override
    public Optional<String> unfamiliar(Game<AshardalonMove, AshardalonView, ?> game) {
        CompiledRules rules = ((AshardalonGame) game).compiled();
        boolean written = Stream.concat(Stream.of(rules.adventure.card()), rules.adventure.chambers().stream())
                .flatMap(card -> rules.abilities(card).goals().stream())
                .anyMatch(GoalKinds.When.class::isInstance);
        if (written) {
            return Optional.of("it cannot tell how near it is to a goal that is written as a condition");
        }
        if (rules.settings.treasuresPerTurn() == 0) {
            return Optional.of("it has learnt that a kill earns a treasure");
        }
        double harm = meanEncounterHarm(rules);
        return harm < LEAST_USUAL_HARM || harm > MOST_USUAL_HARM
                ? Optional.of("the encounters are far " + (harm < LEAST_USUAL_HARM ? "milder" : "harsher")
                        + " than any that it has met")
                : Optional.empty();
    }

    private static double meanEncounterHarm(CompiledRules rules) {
        CardProfiles profiles = new CardProfiles(rules, BotVersion.TWO);
        return Arrays.stream(rules.deckPieces[Decks.ENCOUNTERS])
                .mapToObj(piece -> rules.pieces[piece])
                .filter(card -> !card.setAside())
                .map(profiles::encounter)
                .mapToDouble(encounter -> encounter.own() + CardTraits.MONSTER_HARM * encounter.monsters())
                .average()
                .orElse(0);
    }

    @Override
    public List<StrategyOption> options() {
        return List.of(StrategyOption.integer(
                "worlds",
                8,
                0,
                1000,
                "sampled worlds for a move that draws cards; 0 is fastest, and looks only one action ahead"));
    }

    @Override
    public int defaultGames() {
        return 300;
    }
}
