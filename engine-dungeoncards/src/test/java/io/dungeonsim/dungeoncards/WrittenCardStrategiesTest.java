package io.dungeonsim.dungeoncards;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.effect.RunawayEffectException;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.learning.Training;
import io.dungeonsim.learning.UnfamiliarRules;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The bots judge a written card by playing it. */
class WrittenCardStrategiesTest {
    private static final List<String> BOTS = List.of("greedy", "expert:depth=2,samples=2");
    private static final int GAMES = 150;

    private static StrategySpec<DungeonCardsMove, DungeonCardsView> strategy(String name) {
        return Strategies.of(DungeonCards.type()).parse(name);
    }

    /** Short, hard games with a common card whose effect is given. The debt comes due on the next floor. */
    private static DungeonCardsRules offering(String effect) {
        return Written.rules("""
                player.hp: 6
                goal: {floor: 3, stop: true}
                counters: {debt: 0}
                cards.offer: {kind: special, weight: 15, effect: %s}
                house-rules.collector.triggers: [{on: floor-started, if: debt > 0, do: {set: {hp: 1, max-hp: 1}}}]
                """.formatted(effect));
    }

    private static long wins(DungeonCardsRules rules, String bot) {
        var summary = Simulation.of(DungeonCards.game(rules), strategy(bot))
                .seeds(1, GAMES)
                .threads(1)
                .run();
        assertThat(summary.crashes()).isEmpty();
        return summary.count(Outcome.WON);
    }

    private static DiagramMatch asked(DungeonCardsRules rules, String card) {
        DiagramMatch diagram = DiagramMatch.of(rules, "rat 4 | rat 4 | bat 3 \n . | HERO | gold 25 \n . | . | .", card);
        diagram.play("up; right; left");
        return diagram;
    }

    @Property(tries = 6, shrinking = ShrinkingMode.OFF)
    void anOfferWithADrawbackDoesNotLowerTheWinRate(@ForAll("offers") String offer) {
        for (String bot : BOTS) {
            // The games are paired, and a bot that took these offers blindly would lose far more than this.
            assertThat(wins(offering(offer), bot))
                    .as(bot)
                    .isGreaterThanOrEqualTo(wins(offering("[]"), bot) - GAMES / 12);
        }
    }

    @Provide
    Arbitrary<String> offers() {
        return Combinators.combine(
                        Arbitraries.of(
                                "{may: [%s, %s]}",
                                "{choose: {pass: [], deal: [%s, %s]}}", "{may: [%s, {may: {heal: 1}}, %s]}"),
                        Arbitraries.of("{heal: 2}", "{add: {gold: 50}}", "{add: {weapon: 2}}", "{add: {armor: 1}}"),
                        Arbitraries.of(
                                "{damage: 4}",
                                "{add: {max-hp: -3}}",
                                "{add: {attack: -1}}",
                                "{add: {debt: 1}}",
                                "{curse: {amount: 3, turns: 40}}",
                                "{heal: {who: each monster, amount: 5}}",
                                "{spawn: {card: dragon, at: each adjacent card}}",
                                "{chance: {one-in: 4, success: {slay: hero}}}"))
                .as(String::formatted);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {may: {heal: 3}}                                                 | accept
            {may: [{heal: 1}, {add: {debt: 1}}]}                             | skip
            {may: [{heal: 1}, {add: {attack: -1}}]}                          | skip
            {may: [{heal: 1}, {add: {max-hp: -4}}]}                          | skip
            {may: [{heal: 1}, {chance: {one-in: 5, success: {slay: hero}}}]} | skip
            {choose: {pain: {damage: 1}, might: {add: {attack: 1}}, no: []}} | option might
            {choose: {no: [], toll: {add: {gold: -1}}}}                      | option no
            {choose: {toll: {add: {gold: -1}}, no: []}}                      | option no
            """)
    void aBotWeighsAllThatAnAnswerDoes(String effect, String answer) {
        DiagramMatch diagram = asked(offering(effect), "offer");
        assertThat(BOTS).map(diagram::choiceOf).containsOnly(answer);
    }

    @ParameterizedTest
    @ValueSource(strings = {"greedy", "expert:depth=1", "greedy@1", "expert@1:depth=1"})
    void everyBotFinishesItsGamesUnderTheExampleCards(String bot) {
        var rules =
                Written.examples(DungeonCardsRules.defaults().withGoalFloor(4).withStopAtGoal(true), "monsters");
        assertThat(wins(rules.with("limits.decisions", 400), bot)).isPositive();
    }

    @Property(tries = 5, shrinking = ShrinkingMode.OFF)
    void theExpertPlaysGeneratedCardsLegally(@ForAll long seed) {
        try {
            // A first goal keeps the games that price the counter short.
            var game = DungeonCards.game(GeneratedEffectsTest.generated(seed)
                    .withFloorSteps(6)
                    .withGoalFloor(2)
                    .with("limits.decisions", 12));
            var match = game.start(seed);
            strategy("expert:samples=2").newBot(game).finish(match);
            assertThat(match.isOver()).isTrue();
        } catch (BadInputException stopped) {
            assertThat(stopped instanceof RunawayEffectException
                            || stopped.getMessage().startsWith("house.yaml:"))
                    .as(stopped.getMessage())
                    .isTrue();
        }
    }

    @Test
    void aBotAdaptsToAMatchUnderOtherRules() {
        var match = asked(offering("{may: {heal: 3}}"), "offer").match();
        for (String name : List.of("greedy", "expert", "expert@1")) {
            var bot = strategy(name).newBot(DungeonCards.game(DungeonCardsRules.defaults()));
            assertThat(bot.choose(match))
                    .isEqualTo(strategy(name).newBot(match.game()).choose(match));
        }
    }

    @Test
    void onlyRulesThatTheExpertHasNotLearntGetAWarning() {
        DungeonCardsRules usual = DungeonCardsRules.defaults();
        assertThat(List.of(usual, DungeonCardsRules.expanded(), usual.withHp(15), usual.withGoalFloor(8)))
                .allMatch(rules -> UnfamiliarRules.find(DungeonCards.game(rules), strategy("expert"))
                        .isEmpty());
        assertThat(List.of(usual.withHp(500), usual.withFloorSteps(200), Written.example("shop")))
                .allMatch(rules -> UnfamiliarRules.find(DungeonCards.game(rules), strategy("expert"))
                        .isPresent());
    }

    @Test
    void trainingOnWrittenCardsGivesTheSameBytesOnAnyNumberOfThreads() {
        var training = Training.of(DungeonCards.game(offering("{may: [{heal: 3}, {add: {debt: 1}}]}")))
                .effort(0.002);
        assertThat(training.threads(1).run().bot().toBytes())
                .isEqualTo(training.threads(3).run().bot().toBytes());
    }
}
