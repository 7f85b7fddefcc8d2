package io.dungeonsim.learning;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.learning.Pig.View;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import org.junit.jupiter.api.Test;

class UnfamiliarRulesTest {
    private static final BotFile BOT = practised();
    private static final StrategySpec<String, View> FILE =
            BOT.strategy(Pig.game().type(), "my.bot");
    private static final StrategySpec<String, View> SHIPPED =
            StrategySpec.of(new ViewDesignWith(BOT).shippedStrategy("expert").build());

    private static BotFile practised() {
        var training = Training.of(Pig.game())
                .alsoOn(List.of(Pig.game("goal=70")), 0.5)
                .effort(0.003)
                .threads(1);
        var rounds = new PracticeRounds<>(training, new Workers(1), training.untrained(), false, 1);
        return training.file(rounds.playUntil(1), rounds.games());
    }

    @Test
    void aBotFileKnowsOnlyItsOwnRules() {
        assertThat(UnfamiliarRules.find(Pig.game(), FILE)).isEmpty();
        assertThat(UnfamiliarRules.find(Pig.game("goal=70", "turns=3"), FILE))
                .contains("it was trained on other rules, which differ in goal, turns");
    }

    @Test
    void aBotThatHasLearntNothingKnowsNoRules() {
        var untrained = Training.of(Pig.game()).firstBot().strategy(Pig.game().type(), "my.bot");
        assertThat(UnfamiliarRules.find(Pig.game(), untrained)).contains("its weights are still random");
    }

    @Test
    void aCopyOfTheShippedWeightsKnowsWhatTheyKnow() {
        var copy = BOT.strategy(new ViewDesignWith(BOT), "copy.bot");
        assertThat(UnfamiliarRules.find(Pig.game("goal=70"), copy)).isEmpty();
    }

    @Test
    void shippedWeightsKnowAllRulesThatKeepTheirInputsInRange() {
        assertThat(UnfamiliarRules.find(Pig.game("goal=70"), SHIPPED)).isEmpty();
        assertThat(UnfamiliarRules.find(Pig.game("goal=900"), SHIPPED))
                .contains("100% of positions are far from any that it was trained on");
    }

    @Test
    void aDesignMayNameWhatItsInputsCannotShow() {
        assertThat(UnfamiliarRules.find(Pig.game("turns=1"), SHIPPED)).contains("it has never met so few");
    }

    @Test
    void aStrategyThatDoesNotLearnFindsNothingUnfamiliar() {
        var game = Pig.game("goal=900");
        assertThat(UnfamiliarRules.find(game, Strategies.of(game.type()).parse("random")))
                .isEmpty();
    }
}
