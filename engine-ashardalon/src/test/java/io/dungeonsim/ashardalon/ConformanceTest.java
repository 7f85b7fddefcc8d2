package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.conformance.Conformance;
import io.dungeonsim.strategy.Strategies;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConformanceTest {
    @ParameterizedTest
    @ValueSource(strings = {"official", "easy", "hard"})
    void eachPresetConforms(String preset) {
        conforms(AshardalonRules.of(AshardalonRules.defaults().toRules().withPreset(preset)), "random", 60);
    }

    /** The special tile comes second, so that a short game reaches it. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13})
    void eachAdventureConforms(int adventure) {
        AshardalonRules rules =
                AshardalonRules.defaults().withAdventure(adventure).withSurges(6);
        String values = "adventures." + rules.toRules().ids("adventures").get(adventure - 1) + ".values";
        for (String name : rules.toRules().node(values).keys()) {
            rules = name.endsWith("depth") || name.equals("among") ? rules.with(values + "." + name, 1) : rules;
        }

        conforms(rules, "greedy", 70);
    }

    @Test
    void aCampaignConformsThroughItsShop() {
        AshardalonRules rules = AshardalonRules.defaults()
                .withAdventure(13)
                .with("adventures.assault-on-firestorm-peak.goals", "[{kills: 1}]")
                .with("treasure-tokens.gold-200.gold", 2000);

        conforms(rules, "greedy", 80);
    }

    @Property(tries = 3, shrinking = ShrinkingMode.OFF)
    void generatedRulesConform(@ForAll("rules") AshardalonRules rules) {
        conforms(rules, "random", 80);
    }

    @Provide
    Arbitrary<AshardalonRules> rules() {
        return AnyRules.rules();
    }

    private static void conforms(AshardalonRules rules, String strategy, int moves) {
        Conformance.Coverage coverage = Conformance.of(Ashardalon.game(rules.with("limits.decisions", moves)))
                .strategy(Strategies.of(Ashardalon.type()).parse(strategy))
                .seeds(1, 1)
                .verify();

        assertThat(coverage.decisions()).isGreaterThan(10);
    }
}
