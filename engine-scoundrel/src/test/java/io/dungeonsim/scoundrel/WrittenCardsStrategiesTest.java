package io.dungeonsim.scoundrel;

import static io.dungeonsim.scoundrel.Written.play;
import static io.dungeonsim.scoundrel.Written.rules;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.learning.Training;
import io.dungeonsim.learning.UnfamiliarRules;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.strategy.Strategies;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Version 2 of the bots, and training. */
class WrittenCardsStrategiesTest {
    private static final List<String> GAINS = List.of("{heal: 1}", "{heal: 2}", "{add: {limit: 1}}");
    private static final List<String> DRAWBACKS = List.of(
            "{damage: 4}",
            "{add: {max-hp: -6}}",
            "{discard: held}",
            "{shuffle-in: 15S}",
            "{spawn: KS}",
            "{add: {curse: 1}}",
            "{chance: {one-in: 4, success: {lose: game}}}");
    private static final List<String> MOMENTS = List.of("room-dealt", "monster-slain", "equipped", "potion-drunk");

    private static long wins(Game<ScoundrelMove, ScoundrelView, ScoundrelEvent> game, String strategy, int games) {
        Summary summary = Simulation.of(game, Strategies.of(Scoundrel.type()).parse(strategy))
                .seeds(1, games)
                .threads(1)
                .run();
        assertThat(summary.crashes()).isEmpty();
        return summary.count(Outcome.WON);
    }

    private static String choice(String strategy, Match<ScoundrelMove, ScoundrelView, ScoundrelEvent> match) {
        return Strategies.of(Scoundrel.type())
                .parse(strategy)
                .newBot(match.game())
                .choose(match)
                .toString();
    }

    @Test
    void anOptionalBargainWithADrawbackDoesNotLowerTheWinRate() {
        ScoundrelRules base = ScoundrelRules.defaults()
                .withHp(14)
                .withCards(Card.parseAll("3C 5S 6C 7S 8C 9S 10C JS QC AS 4D 6D 8D 9D 3H 5H 7H 9H"));
        Rng random = new Rng(1);
        var plain = Scoundrel.game(base);
        Map<String, Long> without = Map.of("greedy", wins(plain, "greedy", 200), "expert", wins(plain, "expert", 200));
        for (String drawback : DRAWBACKS) {
            String bargain = "bargain: {triggers: [{on: " + random.pick(MOMENTS) + ", optional: true, do: ["
                    + random.pick(GAINS) + ", " + drawback + "]}]}";
            String yaml = drawback.contains("curse")
                    ? "{counters: {curse: 0}, house-rules: {" + bargain
                            + ", curse: {triggers: [{on: room-dealt, do: {damage: 2 * curse}}]}}}"
                    : "house-rules: {" + bargain + "}";
            // The strategies practise once for each compiled game, so they share one.
            var game = Scoundrel.game(Written.with(base, yaml));
            without.forEach((strategy, wins) -> assertThat(wins(game, strategy, 200))
                    .as("%s with %s", strategy, yaml)
                    .isGreaterThanOrEqualTo(wins - 8));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"greedy", "expert"})
    void aBotTakesTheBranchThatSavesIt(String strategy) {
        var rules = rules(
                "cards: {joker: {effect: {choose: {a: {damage: 1}, b: {discard: strongest monster}, c: {heal: 1}}}}}");
        assertThat(choice(strategy, play(rules, "joker 40S 2C", "use joker"))).isEqualTo("option b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"no: [], vow: {set: {potions-left: 0}}", "vow: {set: {potions-left: 0}}, no: []"})
    void aBranchThatDoesNothingWinsATieWhereverItIsListed(String branches) {
        var rules = rules("cards: {joker: {effect: {choose: {" + branches + "}}}}");
        for (String strategy : List.of("greedy", "expert")) {
            assertThat(choice(strategy, play(rules, "joker 3S 2C 4C 5C 2S", "use joker")))
                    .isEqualTo("option no");
        }
    }

    @Test
    void theShippedNetworkPlaysPlainRulesAsVersion1Does() {
        assertThat(wins(Scoundrel.game(ScoundrelRules.defaults()), "expert@2", 300))
                .isEqualTo(wins(Scoundrel.game(ScoundrelRules.defaults()), "expert@1", 300));
    }

    @Test
    void aBotGivenAMatchUnderOtherRulesAdapts() {
        var bot = Strategies.of(Scoundrel.type()).parse("expert").newBot(Scoundrel.game(ScoundrelRules.defaults()));
        var match = Scoundrel.game(Written.example("house")).start(1);
        bot.finish(match);
        assertThat(match.outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void trainingOnWrittenCardsGivesTheSameBytesOnAnyNumberOfThreads() {
        var training = Training.of(Scoundrel.game(Written.example("house")))
                .effort(0.001)
                .testGames(10)
                .fromScratch();
        assertThat(training.threads(2).run().bot().toBytes())
                .isEqualTo(training.threads(1).run().bot().toBytes());
    }

    @Test
    void onlyRulesFarFromItsTrainingAreUnfamiliarToTheExpert() {
        var expert = Strategies.of(Scoundrel.type()).parse("expert");
        assertThat(UnfamiliarRules.find(Scoundrel.game(ScoundrelRules.official().withHp(30)), expert))
                .isEmpty();
        List<Card> sixDecks = Collections.nCopies(6, ScoundrelRules.official().cards()).stream()
                .flatMap(List::stream)
                .toList();
        for (ScoundrelRules far : List.of(
                Written.example("town"), ScoundrelRules.official().withHp(100).withCards(sixDecks))) {
            assertThat(UnfamiliarRules.find(Scoundrel.game(far), expert)).isPresent();
        }
    }
}
