package io.dungeonsim.dungeoncards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.dungeoncards.DungeonCardsRules.ShieldMode;
import io.dungeonsim.game.Part;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.strategy.Strategies;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
    @Test
    void aRulesFileAddsACardWithoutJava() {
        Rules rules = DungeonCardsRules.defaults().toRules().withChanges(Node.parse("""
                cards:
                  ogre: {kind: monster, weight: 1000, min: 7, max: 7}
                """, "ogre.yaml"));

        assertThat(DungeonCards.type().compile(rules).start(1).view().cards().values())
                .map(Card::toString)
                .contains("ogre 7");
    }

    @Test
    void typedRulesReadBackWhatWasSet() {
        DungeonCardsRules rules = DungeonCardsRules.defaults()
                .withHp(12)
                .withAttack(2)
                .withFloorSteps(9)
                .withExitWindow(3)
                .withGoalFloor(7)
                .withStopAtGoal(true)
                .withShieldMode(ShieldMode.ARMOR)
                .withCard("blades", CardKind.SPIKE_TRAP, 6)
                .withRange("blades", 4, 5)
                .withGrowth("blades", 25)
                .withPower("curse", 9)
                .withScriptedSpawns(List.of("Spike_Trap  3"));

        assertThat(List.of(
                        rules.hp(),
                        rules.attack(),
                        rules.floorSteps(),
                        rules.exitWindow(),
                        rules.goalFloor(),
                        rules.weight("blades")))
                .containsExactly(12, 2, 9, 3, 7, 6);
        assertThat(rules.stopsAtGoal()).isTrue();
        assertThat(rules.shieldMode()).isEqualTo(ShieldMode.ARMOR);
        assertThat(rules.scriptedSpawns()).containsExactly("spike-trap 3");
        assertThat(rules.toString())
                .contains("cards.blades.kind=spike-trap", "cards.blades.growth=25", "cards.curse.power=9");
        assertThat(DungeonCardsRules.of(DungeonCards.game(rules).rules())).isEqualTo(rules);
    }

    @Test
    void printedRulesFedBackChangeNothing() {
        for (DungeonCardsRules rules : List.of(DungeonCardsRules.defaults(), DungeonCardsRules.expanded())) {
            Node printed = Node.parse(rules.toRules().toYaml(), "rules.yaml");

            assertThat(DungeonCardsRules.defaults().toRules().withChanges(printed))
                    .isEqualTo(rules.toRules());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            floor.exit-window=15                       | floor.exit-window: 15 must be less than floor.steps
            cards.slime.min=4                          | cards.slime.min: 4 is above the card's max, 3
            cards.slime.min=0                          | a monster needs at least 1 HP
            cards.slim.weight=3                        | did you mean 'slime'?
            cards.rat.kind=exit                        | cards.rat.kind
            cards.exit.kind=gold; cards.exit.weight=1  | choose another id
            cards.gold.kind=potion; cards.mimic.weight=1 | 'mimic' needs a card of kind gold
            cards.gold.kind=potion; script.spawns=mimic | 'mimic' needs a card of kind gold
            script.spawns=gobln 3                      | did you mean 'goblin'?
            script.spawns=goblin three                 | is not a card
            script.spawns=goblin 0                     | at least 1 HP
            script.spawns=goblin 99999999999999999999  | 9999
            script.spawns=rat as gold                  | only a mimic
            script.spawns=chest holding rat            | only a weapon, gold or a spike trap
            """)
    void rulesThatCannotBePlayedAreRefusedByName(String settings, String message) {
        assertThatThrownBy(() -> DungeonCards.type()
                        .compile(DungeonCardsRules.defaults().toRules().withSettings(List.of(settings.split("; ")))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aTableWithNothingToDealIsRefused() {
        assertThatThrownBy(() -> DungeonCards.game(only("gold").withWeight("gold", 0)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("nothing to deal");
    }

    @Test
    void theScoreCannotOverflowInTheLongestGame() {
        DungeonCardsRules rich = only("gold")
                .withGrowth("gold", 100_000)
                .withFloorSteps(1)
                .withExitWindow(0)
                .with("limits.decisions", 100_000);
        Summary summary = Simulation.of(
                        DungeonCards.game(rich),
                        Strategies.of(DungeonCards.type()).parse("random"))
                .seeds(1, 1)
                .run();

        assertThat(summary.metric("score").mean()).isBetween(5e8, 1e9);
    }

    @Test
    void everyCardInPlayIsAPartThatCanBeTakenOutAndIsSeenInUse() {
        var game = DungeonCards.game(DungeonCardsRules.expanded());
        Set<String> used = new TreeSet<>();
        Set<String> drawn = new TreeSet<>();
        for (int seed = 0; seed < 100; seed++) {
            var match = game.start(seed);
            match.onEvent(event -> {
                game.partsUsed(event, used::add);
                game.partsDrawn(event, drawn::add);
            });
            Strategies.of(DungeonCards.type()).parse("random").newBot(game).finish(match);
        }

        assertThat(game.parts()).map(Part::id).hasSize(22).containsExactlyInAnyOrderElementsOf(used);
        assertThat(drawn).isEqualTo(used);
        for (Part part : game.parts()) {
            assertThat(DungeonCards.type()
                            .compile(part.removeFrom(game.rules()))
                            .parts())
                    .hasSize(21)
                    .doesNotContain(part);
        }
        assertThat(DungeonCards.game(only("gold")).parts()).isEmpty();
    }

    static DungeonCardsRules only(String card) {
        DungeonCardsRules rules = DungeonCardsRules.defaults();
        for (String id : rules.cardIds()) {
            rules = rules.withWeight(id, id.equals(card) ? 1 : 0);
        }
        return rules;
    }
}
