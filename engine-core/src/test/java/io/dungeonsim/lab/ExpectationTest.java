package io.dungeonsim.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.toy.Lottery;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpectationTest {
    private static final Summary EVEN = Lottery.simulation().run();
    private static final Summary SURE = Lottery.simulation("chance=10000").run();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "win-rate=40%..60%",
                "WIN_RATE = 0.4 .. 0.6",
                "win-rate>=40%",
                "win-rate=..60%",
                "lead=-99..99",
                "decisions<2.5"
            })
    void itHoldsInsideItsRange(String text) {
        assertThat(expect(text).failure(EVEN)).isEmpty();
        assertThat(expect(text).warning(EVEN)).isEmpty();
    }

    @Test
    void aFailureGivesTheValueAndTheEndThatItPassed() {
        assertThat(expect("win-rate=60%..70%").failure(EVEN).orElseThrow())
                .matches("expected win-rate=60%..70%, but the win rate is [0-9.]+% \\(.* to .*\\), below 60%");
        assertThat(expect("ticket<=10").failure(EVEN).orElseThrow())
                .contains("the mean ticket is")
                .endsWith("above 10");
    }

    @Test
    void aRangeIncludesItsEndsAndAStrictBoundDoesNot() {
        assertThat(expect("win-rate=90%..100%").failure(SURE)).isEmpty();
        assertThat(expect("win-rate<100%").failure(SURE).orElseThrow()).endsWith("not below 100%");
    }

    @Test
    void itWarnsWhenChanceOrUnfinishedGamesCouldChangeTheResult() {
        assertThat(expect("win-rate>=50%").warning(EVEN).orElseThrow()).startsWith("other seeds could");
        assertThat(expect("win-rate<=55%")
                        .warning(Lottery.simulation("stalls=1000").run())
                        .orElseThrow())
                .contains("unfinished games could change");
    }

    @Test
    void aMeanOfNoGamesFails() {
        assertThat(expect("ticket=0..1")
                        .failure(Lottery.simulation("crashes=10000").seeds(1, 3).run()))
                .isPresent();
    }

    @ParameterizedTest
    @CsvSource({
        "40%..60%, write it as in",
        "win-rate=50%, give a range",
        "win-rate=.., give a range",
        "ticket=1...5, give a range",
        "win-rate=40..60, not a share",
        "win-rate=60%..40%, backwards",
        "winrate>1%, did you mean 'win-rate'"
    })
    void aBadOneIsRefused(String text, String message) {
        assertThatThrownBy(() -> expect(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    private static Expectation expect(String text) {
        return Expectation.parse(text, Lottery.game());
    }
}
