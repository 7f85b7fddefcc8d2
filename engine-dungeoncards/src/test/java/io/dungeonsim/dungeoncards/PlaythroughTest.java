package io.dungeonsim.dungeoncards;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.strategy.Strategies;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Saved games guard against drift: in the rules, and in a strategy whose version has not been raised. */
class PlaythroughTest {
    @ParameterizedTest
    @CsvSource({
        "default-greedy, greedy@1",
        "default-greedy, greedy@2",
        "default-expert, expert@1",
        "expanded-expert, expert@1",
        "armor-random, random@1"
    })
    void aRecordedGamePlaysTheSameToday(String name, String strategy) throws IOException {
        String saved;
        try (InputStream file = PlaythroughTest.class.getResourceAsStream("/playthroughs/" + name + ".json")) {
            saved = new String(file.readAllBytes(), StandardCharsets.UTF_8);
        }
        var recorded = DungeonCards.type().load(saved);
        var again = recorded.game().start(recorded.seed());
        Strategies.of(DungeonCards.type())
                .parse(strategy)
                .newBot(recorded.game())
                .finish(again);

        assertThat(recorded.isOver()).isTrue();
        assertThat(again.history()).isEqualTo(recorded.history());
    }
}
