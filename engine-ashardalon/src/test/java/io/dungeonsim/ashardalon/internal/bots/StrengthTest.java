package io.dungeonsim.ashardalon.internal.bots;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.AshardalonRules;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StrengthTest {
    private static final AshardalonRules OFFICIAL = AshardalonRules.official();

    @Test
    void greedyWinsAFairShareOfTheHunt() {
        assertThat(BotDriver.wins("greedy", OFFICIAL, 60)).isBetween(30, 52);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13})
    void greedyWinsEachAdventureWithSurgesToSpare(int adventure) {
        AshardalonRules rules = OFFICIAL.withAdventure(adventure).withSurges(60);
        assertThat(BotDriver.wins("greedy", rules, 5)).isPositive();
    }

    @Test
    void theExpertWinsMostHunts() {
        assertThat(BotDriver.wins("expert", OFFICIAL, 10)).isGreaterThanOrEqualTo(8);
    }

    @Test
    void theExpertBeatsGreedyWithOtherPartiesAdventuresAndNumbers() {
        for (AshardalonRules rules : List.of(
                OFFICIAL.withAdventure(1),
                OFFICIAL.withAdventure(4).withHeroes("keyleth", "tarak", "heskan"),
                OFFICIAL.with("monsters.snake.hp", 3).with("monsters.cave-bear.hp", 4))) {
            assertThat(BotDriver.wins("expert:worlds=0", rules, 12)).isGreaterThan(BotDriver.wins("greedy", rules, 12));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"greedy", "expert", "expert@1:worlds=0"})
    void nothingIsCarriedFromGameToGame(String strategy) {
        assertThat(BotDriver.lastGame(strategy, OFFICIAL, 1, 2, 3))
                .isEqualTo(BotDriver.lastGame(strategy, OFFICIAL, 3));
    }
}
