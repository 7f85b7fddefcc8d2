package io.dungeonsim.ashardalon.internal.bots;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.AshardalonRules;
import io.dungeonsim.ashardalon.Play;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StrengthTest {
    private static final AshardalonRules OFFICIAL = AshardalonRules.official();

    @Test
    void greedyWinsAFairShareOfTheHunt() {
        assertThat(BotDriver.wins("greedy", OFFICIAL, 100)).isBetween(50, 85);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13})
    void greedyWinsEachAdventureWithSurgesToSpare(int adventure) {
        AshardalonRules rules = OFFICIAL.withAdventure(adventure).withSurges(60);
        assertThat(BotDriver.wins("greedy", rules, 12)).isPositive();
    }

    @Test
    void greedyShopsBetweenDungeons() {
        List<Integer> moves =
                BotDriver.lastGame("greedy", OFFICIAL.withAdventure(6).withSurges(60), 1);
        Play play = Play.of(OFFICIAL.withAdventure(6).withSurges(60), 1);
        int bought = 0;
        for (int move : moves) {
            bought += play.position().choice.question() == Question.BUY && move != MoveCode.SKIP ? 1 : 0;
            play.state().apply(move, null);
        }
        assertThat(bought).isPositive();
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
            assertThat(BotDriver.wins("expert:worlds=0", rules, 100))
                    .isGreaterThan(BotDriver.wins("greedy", rules, 100) + 5);
        }
    }

    @Test
    void theExpertPlaysACampaignToItsEnd() {
        assertThat(BotDriver.wins("expert:worlds=2", OFFICIAL.withAdventure(6).withSurges(20), 2))
                .isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"greedy", "expert:worlds=5"})
    void nothingIsCarriedFromGameToGame(String strategy) {
        assertThat(BotDriver.lastGame(strategy, OFFICIAL, 1, 2, 3))
                .isEqualTo(BotDriver.lastGame(strategy, OFFICIAL, 3));
    }
}
