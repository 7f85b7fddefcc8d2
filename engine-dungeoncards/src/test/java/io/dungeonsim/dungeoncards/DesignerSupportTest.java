package io.dungeonsim.dungeoncards;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.HealthTotals;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.strategy.Strategies;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Tests what the game tells a designer: its parts, and warnings about the rules. */
class DesignerSupportTest {
    private static Game<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> game(String settings) {
        return DungeonCards.type()
                .compile(DungeonCardsRules.defaults().toRules().withSettings(List.of(settings.split(" "))));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "EXIT")
    void aFieldGetsAWarningExactlyWhenItDoesNotChangePlay(CardKind kind) {
        DungeonCardsRules base = DungeonCardsRules.defaults()
                .withCard("x", kind, 40)
                .withRange("x", 2, 6)
                .withGrowth("x", 1)
                .withPower("x", 1);
        List<Double> unchanged = randomPlay(base);
        for (String field : List.of("min", "max", "growth", "power")) {
            String key = "cards.x." + field;
            boolean changesPlay = !randomPlay(base.with(key, field.equals("growth") ? 900 : 4))
                    .equals(unchanged);
            assertThat(DungeonCards.game(base).warnings())
                    .as(key)
                    .filteredOn(warning -> warning.startsWith(key))
                    .hasSize(changesPlay ? 0 : 1);
        }
    }

    @Test
    void hpThatAnEffectAddsOrSetsIsCreditedToItsCard() {
        var rules = Written.rules("cards.odd: {kind: special, weight: 0, effect: [{set: {hp: 4}}, {add: {hp: 2}}]}");
        var diagram = DiagramMatch.of(rules, ". | odd | . \n . | HERO | . \n . | . | .");
        List<String> credited = new ArrayList<>();
        var listener = diagram.match().game().newHealthListener(new HealthTotals() {
            @Override
            public void damagedPlayer(String part, int amount) {
                credited.add(part + " -" + amount);
            }

            @Override
            public void healedPlayer(String part, int amount) {
                credited.add(part + " +" + amount);
            }

            @Override
            public void damagedEnemy(String part, int amount) {}
        });
        diagram.play("up").forEach(listener);
        assertThat(credited).containsExactly("cards.odd -6", "cards.odd +2");
    }

    private static List<Double> randomPlay(DungeonCardsRules rules) {
        var summary = Simulation.of(
                        DungeonCards.game(rules),
                        Strategies.of(DungeonCards.type()).parse("random"))
                .seeds(1, 300)
                .threads(1)
                .run();
        return Stream.of("decisions", "score", "damage")
                .map(metric -> summary.metric(metric).mean())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cards.rat.power=3                                     | cards.rat.power has no effect, because its kind is monster; only
            cards.x.kind=curse cards.x.weight=1 cards.x.max=2     | cards.x.max has no effect, because its power
            cards.x.kind=poison cards.x.weight=1 cards.x.power=2  | cards.x.power has no effect, because its value is 0
            cards.ghost.max=9                                     | cards.ghost.max has no effect, because cards.ghost.weight is 0
            cards.shield.weight=0 shield.mode=armor               | shield.mode has no effect, because no shield is dealt.
            """)
    void aWarningNamesTheKeyAndTheReason(String settings, String start) {
        assertThat(game(settings).warnings()).singleElement().asString().startsWith(start);
    }

    @Test
    void rulesInWhichEveryChangeCountsGetNoWarning() {
        assertThat(DungeonCards.game(DungeonCardsRules.expanded()).warnings()).isEmpty();
        assertThat(game("cards.rat.weight=0 shield.mode=armor").warnings()).isEmpty();
        assertThat(game("cards.ghost.max=9 script.spawns=ghost").warnings()).isEmpty();
    }

    @Test
    void aDealtCardIsDrawnAndOnlyOneThatIsMetIsUsed() {
        var match = DiagramMatch.of("""
                pit 5 | sword 3 | mimic 3 as gold 9
                .     | HERO    | .
                .     | .       | .
                """, "rat 2").match();
        List<DungeonCardsEvent> events = new ArrayList<>(match.openingEvents());
        events.addAll(match.play(Direction.UP));
        List<String> drawn = new ArrayList<>();
        List<String> used = new ArrayList<>();
        events.forEach(event -> match.game().partsDrawn(event, drawn::add));
        events.forEach(event -> match.game().partsUsed(event, used::add));
        assertThat(drawn).containsOnly("cards.pit", "cards.sword", "cards.gold", "cards.rat");
        assertThat(used).containsExactly("cards.sword");
    }

    @Test
    void partsAndCausesAreDescribedFromTheRules() {
        var game = game("cards.spider.max=7 shield.mode=armor");
        assertThat(game.describeCause("spider")).contains("killed by a monster of 4 to 7 HP at first");
        assertThat(game.describePart("cards.shield")).contains("a shield of 1 to 3 armor");
        assertThat(game.describePart("cards.axe")).contains("a weapon that adds 4 at first");
        assertThat(game.describePart("cards.ogre")).isEmpty();
    }
}
