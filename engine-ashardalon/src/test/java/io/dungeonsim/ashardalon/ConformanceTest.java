package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.conformance.Conformance;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConformanceTest {
    @Test
    void theDefaultRulesConform() {
        assertThat(Conformance.of(Ashardalon.game(AshardalonRules.defaults()))
                        .seeds(1, 4)
                        .verify()
                        .games())
                .isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"official", "easy", "hard"})
    void eachPresetConforms(String preset) {
        conforms(AshardalonRules.of(AshardalonRules.defaults().toRules().withPreset(preset)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13})
    void eachAdventureConforms(int adventure) {
        conforms(AshardalonRules.official().withAdventure(adventure).withSurges(6));
    }

    @Property(tries = 6, shrinking = ShrinkingMode.OFF)
    void generatedRulesConform(@ForAll("rules") AshardalonRules rules) {
        conforms(rules);
    }

    @Provide
    Arbitrary<AshardalonRules> rules() {
        return AnyRules.rules();
    }

    // Random and greedy play a game each.
    private static void conforms(AshardalonRules rules) {
        assertThat(Conformance.of(Ashardalon.game(rules.with("limits.decisions", 300)))
                        .seeds(1, 2)
                        .verify()
                        .decisions())
                .isPositive();
    }
}
