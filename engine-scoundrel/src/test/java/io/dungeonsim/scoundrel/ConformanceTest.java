package io.dungeonsim.scoundrel;

import static io.dungeonsim.scoundrel.StackedDeck.DEFAULTS;
import static io.dungeonsim.scoundrel.StackedDeck.OFFICIAL;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.conformance.Conformance;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.input.Node;
import io.dungeonsim.strategy.Strategies;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConformanceTest {
    @Test
    void thePresetsConform() {
        assertThat(Conformance.of(Scoundrel.game(DEFAULTS)).verify().decisions())
                .isPositive();
        assertThat(Conformance.of(Scoundrel.game(OFFICIAL)).verify().decisions())
                .isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"greedy", "expert", "oracle", "expert:mistakes=20%"})
    void longGamesAndTheirStrategiesConform(String strategy) {
        var spec = Strategies.of(Scoundrel.type()).parse(strategy);
        for (ScoundrelRules rules : List.of(DEFAULTS, OFFICIAL)) {
            assertThat(Conformance.of(Scoundrel.game(rules))
                            .seeds(1, 4)
                            .strategy(spec)
                            .verify()
                            .games())
                    .isPositive();
        }
    }

    @Provide
    Arbitrary<ScoundrelRules> rules() {
        return RandomRules.withUpTo(40, 150);
    }

    @Property(tries = 50)
    void generatedRulesConform(@ForAll("rules") ScoundrelRules rules) {
        assertThat(Conformance.of(Scoundrel.game(rules)).seeds(1, 8).verify().decisions())
                .isPositive();
    }

    @Property(tries = 30)
    void rulesSurviveBeingWrittenAndReadBack(@ForAll("rules") ScoundrelRules rules) {
        var written = Node.parse(rules.toRules().toYaml(), "rules.yaml");
        assertThat(ScoundrelRules.of(DEFAULTS.toRules().withChanges(written))).isEqualTo(rules);
    }

    @ParameterizedTest
    @CsvSource({"defaults-won, WON", "defaults-lost, LOST", "official-won, WON", "variant, WON"})
    void recordedGamesStillPlayTheSame(String name, Outcome outcome) throws IOException {
        try (InputStream file = getClass().getResourceAsStream("/playthroughs/" + name + ".json")) {
            var match = Scoundrel.type().load(new String(file.readAllBytes(), StandardCharsets.UTF_8));
            assertThat(match.outcome()).isEqualTo(outcome);
        }
    }
}
