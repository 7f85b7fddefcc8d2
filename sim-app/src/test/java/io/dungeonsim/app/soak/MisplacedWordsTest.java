package io.dungeonsim.app.soak;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.game.GameType;
import io.dungeonsim.game.GameTypes;
import io.dungeonsim.rules.Rules;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MisplacedWordsTest {
    @ParameterizedTest
    @CsvSource({
        "scoundrel, house-rules.odd, fled, 1 = no hp, put that condition in brackets",
        "ashardalon, heroes.quinn, turn-start, 1 = no hp, put that condition in brackets",
        "scoundrel, house-rules.odd, fled, monster hp, does not belong here",
        "dungeoncards, house-rules.odd, turn-end, monster amount, does not belong here",
        "ashardalon, heroes.quinn, turn-start, monster kills, does not belong here"
    })
    void aKnownWordInTheWrongPlaceIsNotCalledUnknown(
            String game, String card, String moment, String condition, String message) {
        GameType<?, ?, ?> type = GameTypes.find(game, getClass().getClassLoader());
        String triggers = "%s.triggers=[{on: %s, if: %s, do: []}]".formatted(card, moment, condition);
        Rules rules = type.schema().defaults().withSettings(List.of(triggers));

        assertThatThrownBy(() -> type.compile(rules)).hasMessageContaining(message);
    }
}
