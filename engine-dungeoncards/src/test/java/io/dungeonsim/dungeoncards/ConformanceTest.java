package io.dungeonsim.dungeoncards;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.conformance.Conformance;
import io.dungeonsim.dungeoncards.DungeonCardsRules.ShieldMode;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.strategy.Strategies;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConformanceTest {
    @Test
    void theDefaultsConform() {
        assertThat(Conformance.of(DungeonCards.game(DungeonCardsRules.defaults()))
                        .seeds(1, 40)
                        .verify()
                        .games())
                .isEqualTo(40);
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "greedy", "expert"})
    void theExpandedCardsConformUnderEachStrategy(String strategy) {
        var check = Conformance.of(DungeonCards.game(DungeonCardsRules.expanded()))
                .strategy(Strategies.of(DungeonCards.type()).parse(strategy));

        assertThat(check.seeds(1, 8).verify().games()).isEqualTo(8);
    }

    @Property(tries = 40)
    void generatedRulesConform(@ForAll("rules") DungeonCardsRules rules, @ForAll long seed) {
        assertThat(Conformance.of(DungeonCards.game(rules))
                        .seeds(seed / 2, 3)
                        .verify()
                        .games())
                .isEqualTo(3);
    }

    @Property(tries = 60)
    void noStrategyCrashesUnderGeneratedRules(@ForAll("rules") DungeonCardsRules rules) {
        for (String strategy : List.of("random", "greedy", "expert")) {
            Summary summary = Simulation.of(
                            DungeonCards.game(rules),
                            Strategies.of(DungeonCards.type()).parse(strategy))
                    .seeds(1, 3)
                    .threads(1)
                    .run();

            assertThat(summary.crashes()).isEmpty();
        }
    }

    @Provide
    Arbitrary<DungeonCardsRules> rules() {
        List<String> ids = DungeonCardsRules.defaults().cardIds();
        Arbitrary<List<String>> card = Combinators.combine(
                        Arbitraries.of(ids),
                        Arbitraries.of(0, 1, 10, 200),
                        Arbitraries.of(1, 2, 5, 900),
                        Arbitraries.of(0, 1, 100),
                        Arbitraries.of(0, 50, 100, 100_000),
                        Arbitraries.of(0, 1, 4, 1000))
                .as((id, weight, min, span, growth, power) -> List.of(
                                "weight=" + weight,
                                "min=" + min,
                                "max=" + (min + span),
                                "growth=" + growth,
                                "power=" + power)
                        .stream()
                        .map(field -> "cards." + id + "." + field)
                        .toList());
        return Combinators.combine(
                        Arbitraries.of(DungeonCardsRules.defaults(), DungeonCardsRules.expanded()),
                        Arbitraries.of(1, 10, 40, 1000),
                        Arbitraries.of(0, 1, 3, 1000),
                        Arbitraries.of(ShieldMode.class),
                        Arbitraries.integers().between(6, 20),
                        Arbitraries.of(true, false),
                        card.list().ofMaxSize(8),
                        Arbitraries.of(ids).list().ofMaxSize(12))
                .as((base, hp, attack, mode, steps, stop, cards, script) -> {
                    Rules rules = base.withHp(hp)
                            .withAttack(attack)
                            .withShieldMode(mode)
                            .withFloorSteps(steps)
                            .withGoalFloor(3)
                            .withStopAtGoal(stop)
                            .withScriptedSpawns(script)
                            .with("limits.decisions", 80)
                            .toRules();
                    for (List<String> settings : cards) {
                        rules = rules.withSettings(settings);
                    }
                    return DungeonCardsRules.of(rules);
                });
    }
}
