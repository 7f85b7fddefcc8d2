package io.dungeonsim.scoundrel;

import static io.dungeonsim.scoundrel.StackedDeck.DEFAULTS;
import static io.dungeonsim.scoundrel.StackedDeck.OFFICIAL;
import static io.dungeonsim.scoundrel.StackedDeck.play;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.strategy.Strategies;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StrategiesTest {
    private static Summary run(ScoundrelRules rules, String strategy, int games) {
        return Simulation.of(
                        Scoundrel.game(rules), Strategies.of(Scoundrel.type()).parse(strategy))
                .seeds(1, games)
                .threads(1)
                .run();
    }

    @Test
    void randomPlayLastsAsLongAsInOtherEngines() {
        assertThat(run(DEFAULTS, "random", 200_000).metric("decisions").mean()).isBetween(7.93, 8.02);
        assertThat(run(OFFICIAL, "random", 200_000).metric("decisions").mean()).isBetween(6.80, 6.89);
    }

    @Test
    void theExpertWinsMostOfficialGames() {
        assertThat(run(OFFICIAL, "expert", 2000).winRate().low()).isGreaterThan(0.88);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "player.hp=15",
                "player.hp=30",
                "room.size=3",
                "room.size=6",
                "flee.allowed=never player.hp=30",
                "flee.allowed=always",
                "potions.per-room=2",
                "weapon.durability=unlimited"
            })
    void theExpertStaysWellAheadOfGreedyWhenTheRulesChange(String settings) {
        for (ScoundrelRules preset : List.of(DEFAULTS, OFFICIAL)) {
            ScoundrelRules rules = ScoundrelRules.of(preset.toRules().withSettings(List.of(settings.split(" "))));
            assertThat(run(rules, "expert", 300).count(Outcome.WON))
                    .isGreaterThan(run(rules, "greedy", 300).count(Outcome.WON) + 10);
        }
    }

    @Test
    void theExpertsFirstRoomDoesNotDependOnTheHiddenOrder() {
        var expert = Strategies.of(Scoundrel.type()).parse("expert");
        List<Card> deck = new ArrayList<>(OFFICIAL.cards());
        Random random = new Random(1);
        for (int room = 0; room < 10; room++) {
            Collections.shuffle(deck, random);
            Set<ScoundrelMove> choices = new HashSet<>();
            for (int order = 0; order < 5; order++) {
                Collections.shuffle(deck.subList(4, deck.size()), random);
                var game = Scoundrel.game(OFFICIAL.withStackedDeck(deck));
                choices.add(expert.newBot(game).choose(game.start(order)));
            }
            assertThat(choices).hasSize(1);
        }
    }

    @Test
    void greedyEquipsBeforeItFightsAndFleesADeadlyRoom() {
        var greedy = Strategies.of(Scoundrel.type()).parse("greedy");
        var armed = play(DEFAULTS, "9S 10D 8C 7C 2H");
        var deadly = play(DEFAULTS, "AS AC KS KC 2H");
        assertThat(greedy.newBot(armed.game()).choose(armed)).hasToString("equip 10D");
        assertThat(greedy.newBot(deadly.game()).choose(deadly)).hasToString("flee");
    }

    @Provide
    Arbitrary<ScoundrelRules> rules() {
        return Arbitraries.oneOf(RandomRules.withUpTo(70, 40), RandomRules.withUpTo(70, 1000));
    }

    @Property(tries = 60)
    void everyStrategyEndsEveryGameUnderAnyRules(@ForAll("rules") ScoundrelRules rules) {
        for (String strategy : List.of("greedy", "expert", "expert:mistakes=30%", "oracle:nodes=500")) {
            Summary summary = run(rules, strategy, 3);
            assertThat(summary.count(Outcome.WON) + summary.count(Outcome.LOST))
                    .as(strategy)
                    .isEqualTo(3);
        }
    }

    @Property(tries = 30)
    void noStrategyCrashesUnderATightDecisionLimit(@ForAll("rules") ScoundrelRules rules) {
        for (int spare = -1; spare <= 1; spare++) {
            ScoundrelRules tight =
                    rules.with("limits.decisions", Math.max(1, rules.cards().size() + spare));
            for (String strategy : List.of("greedy", "expert", "oracle:nodes=500")) {
                assertThat(run(tight, strategy, 2).crashes()).as(strategy).isEmpty();
            }
        }
    }
}
