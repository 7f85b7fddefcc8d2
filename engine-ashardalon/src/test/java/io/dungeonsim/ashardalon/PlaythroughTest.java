package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.game.Outcome;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Saved games hold a checksum after each move, so any drift in the rules fails to load. */
class PlaythroughTest {
    @ParameterizedTest
    @CsvSource({"monster-hunt, WON", "free-the-captives, WON", "clans-campaign, WON", "random-five-heroes, LOST"})
    void aRecordedGameStillPlaysTheSame(String name, Outcome outcome) throws IOException {
        try (InputStream file = getClass().getResourceAsStream("/playthroughs/" + name + ".json")) {
            String saved = new String(file.readAllBytes(), StandardCharsets.UTF_8);

            var match = Ashardalon.type().load(saved);

            assertThat(match.game().rules().revision()).isEqualTo(1);
            assertThat(match.outcome()).isEqualTo(outcome);
        }
    }
}
