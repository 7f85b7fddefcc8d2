package io.dungeonsim.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.dungeonsim.toy.Wager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompetingSeatsTest {
    @Test
    void aSoundGameWithSecretsAndTeamsPasses() {
        assertThat(Conformance.of(Wager.game("players=4"))
                        .seeds(1, 100)
                        .verify()
                        .seats())
                .isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({
        "VIEW_SHOWS_A_DIE, SAMPLES_FIT",
        "EVENT_TELLS_THE_DEAL, EVENTS_HIDE",
        "EVENT_TELLS_A_ROLL, EVENTS_HIDE",
        "EVENT_TELLS_A_TOKEN, EVENTS_HIDE",
        "SAMPLE_KEEPS_A_DIE, SAMPLES_HIDE",
        "SAMPLE_KEEPS_A_TOKEN, SAMPLES_HIDE",
        "SAMPLE_KEEPS_THE_CHANCE, SAMPLES_HIDE"
    })
    void aLeakToOneSeatIsCaughtAndTheSeatIsNamed(Wager.Flaw flaw, Guarantee broken) {
        Wager type = new Wager(flaw);

        assertThatExceptionOfType(ConformanceError.class)
                .isThrownBy(Conformance.of(type.compile(type.schema().defaults()))::verify)
                .withMessageContaining("seat ")
                .satisfies(fault -> assertThat(fault.guarantee()).isEqualTo(broken));
    }
}
