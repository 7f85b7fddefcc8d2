package io.dungeonsim.ashardalon.internal.bots;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.Play;
import io.dungeonsim.ashardalon.Scenario;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks that both strategies make the obvious move in simple positions. */
class BasicTacticsTest {
    private static final String DUEL = """
            ########
            #Va....#
            #......#
            ########
            """;

    @Retention(RetentionPolicy.RUNTIME)
    @ParameterizedTest
    @ValueSource(strings = {"greedy", "expert"})
    private @interface EachStrategy {}

    /** Leaves an edge to explore, without which the hunt would be lost at once. */
    private static Scenario on(String map) {
        return Scenario.on(map.replace("#\n#......#", ".\n#.......")).official();
    }

    @EachStrategy
    void aMonsterInReachIsAttacked(String strategy) {
        Play play = on("""
                ########
                #V...a.#
                #......#
                ########
                """).figure('a', "snake").give("vistra", "sure-strike").start();
        assertThat(BotDriver.heroPhase(strategy, play)).containsSubsequence("move", "use sure-strike");
    }

    @EachStrategy
    void aDailyIsKeptWhenAnAtWillDoesAsWell(String strategy) {
        Play play = on(DUEL).figure('a', "snake")
                .give("vistra", "sure-strike", "into-the-fray")
                .start();
        assertThat(BotDriver.heroPhase(strategy, play)).contains("use sure-strike");
    }

    @EachStrategy
    void aDailyIsSpentOnADangerousMonster(String strategy) {
        Play play = on(DUEL).figure('a', "cave-bear")
                .give("vistra", "sure-strike", "taunting-advance")
                .rule("adventures.monster-hunt.values.kills", 1)
                .rule("party.surges", 0)
                .hp("vistra", 2)
                .start();
        assertThat(BotDriver.heroPhase(strategy, play)).contains("use taunting-advance");
    }

    @EachStrategy
    void aDesignersPowerIsJudgedByWhatItDoes(String strategy) {
        Play play = on(DUEL).rules("""
                        powers:
                          haymaker:
                            {hero: vistra, type: at-will, use: attack, bonus: 12, damage: 2, action: {attack: one enemy adjacent}}
                        """)
                .figure('a', "orc-smasher")
                .give("vistra", "sure-strike", "haymaker")
                .start();
        assertThat(BotDriver.heroPhase(strategy, play)).contains("use haymaker");
    }

    @EachStrategy
    void aFreeCardThatNeverRunsOutDoesNotStallTheTurn(String strategy) {
        Play play = on(DUEL).rules("""
                        powers:
                          pinprick:
                            {hero: vistra, type: at-will, use: free, bonus: 5, damage: 1, action: {attack: one enemy adjacent}}
                        """)
                .figure('a', "orc-smasher")
                .hp("a", 500)
                .give("vistra", "pinprick")
                .start();
        assertThat(BotDriver.heroPhase(strategy, play)).hasSizeBetween(1, 25);
    }

    @EachStrategy
    void aPotionRaisesADownedFriendBeforeASurgeIsNeeded(String strategy) {
        Play play = on(DUEL.replace("Va", "QV"))
                .rule("party.surges", 0)
                .give("quinn", "potion-of-healing")
                .hp("vistra", 0)
                .start();
        assertThat(BotDriver.heroPhase(strategy, play)).contains("use potion-of-healing");
    }

    @EachStrategy
    void healingIsNotWastedOnAScratch(String strategy) {
        Play play = on(DUEL.replace('a', '.'))
                .give("vistra", "dwarven-resilience")
                .hp("vistra", 7)
                .start();
        assertThat(BotDriver.heroPhase(strategy, play)).doesNotContain("use dwarven-resilience");
    }

    @EachStrategy
    void aHunterWithNoPreyExploresThoughWaitingIsSafe(String strategy) {
        Play play = on(DUEL.replace('a', '.')).give("vistra", "sure-strike").start();
        BotDriver.turns(strategy, play, 10);
        assertThat(play.position().board.count()).isGreaterThan(2);
    }

    @EachStrategy
    void aMissedDailyIsRolledAgain(String strategy) {
        Play play = on(DUEL).figure('a', "cave-bear")
                .give("vistra", "sure-strike", "comeback-strike", "inspiring-advice")
                .rule("treasure.per-turn", 1)
                .hp("vistra", 3)
                .dice(1)
                .start()
                .play("use comeback-strike");
        assertThat(BotDriver.answer(strategy, play)).isEqualTo("use inspiring-advice");
    }

    @EachStrategy
    void aLuckyCharmIsNotSpentOnAHit(String strategy) {
        Play play = on(DUEL).figure('a', "snake")
                .give("vistra", "sure-strike", "lucky-charm")
                .dice(15)
                .start()
                .play("use sure-strike");
        assertThat(BotDriver.answer(strategy, play)).isEqualTo("skip");
    }

    @EachStrategy
    void experienceCancelsAHarshEncounterButNotAHarmlessOne(String strategy) {
        assertThat(BotDriver.answer(strategy, facing("volcanic-burst"))).isEqualTo("cancel");
        assertThat(BotDriver.answer(strategy, facing("lost"))).isEqualTo("skip");
    }

    private static Play facing(String encounter) {
        return on(DUEL.replace("Va", "QV"))
                .experience("gibbering-mouther", "grell")
                .stack(encounter)
                .start()
                .play("end");
    }
}
