package io.dungeonsim.ashardalon.internal.bots;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.Ashardalon;
import io.dungeonsim.ashardalon.AshardalonEvent;
import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonRules;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.Play;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.Scenario;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategySpec;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the play that takes more than one good move: makers of monsters, doors, experience and the shop. */
class PlanningTest {
    private static final AshardalonRules OFFICIAL = AshardalonRules.official();
    private static final String HALL = """
            ############
            #V.......a..
            #...........
            ############
            """;

    @ParameterizedTest
    @ValueSource(strings = {"greedy", "expert"})
    void theGateThatMakesMonstersIsDestroyedThoughNoGoalSaysSo(String strategy) {
        int destroyed = 0;
        for (int seed = 1; seed <= 4; seed++) {
            Play play = Play.of(OFFICIAL.withAdventure(11), seed);
            BotDriver.turns(strategy, play, 12);
            destroyed += play.position().figures.objects() == 0 ? 1 : 0;
        }
        assertThat(destroyed).isGreaterThanOrEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"greedy", "expert"})
    void theChambersDoorIsTriedSoonAfterItIsFound(String strategy) {
        AshardalonRules rules = OFFICIAL.withAdventure(5)
                .with("adventures.the-closed-doors.values.depth", 0)
                .with("adventures.the-closed-doors.values.among", 1);
        for (int seed = 1; seed <= 3; seed++) {
            Play play = Play.of(rules, seed);
            int found = BotDriver.until(strategy, play, position -> position.board.entrance() != 0);
            int tried = BotDriver.until(
                    strategy,
                    play,
                    position -> position.party.chamberCard() >= 0
                            || position.board.lock(Bits.first(position.board.entrance())) > 0);
            assertThat(play.state().isOver()).isFalse();
            assertThat(tried - found).as("turns of seed %d", seed).isLessThanOrEqualTo(8);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"greedy", "expert"})
    void spareExperienceIsSpentOnAMildEncounter(String strategy) {
        Play play = Scenario.on(HALL.replace('a', '.'))
                .official()
                .experience(
                        "gibbering-mouther",
                        "gibbering-mouther",
                        "gibbering-mouther",
                        "legion-devil",
                        "legion-devil",
                        "legion-devil",
                        "grell")
                .hp("vistra", 3)
                .stack("bulls-eye")
                .start()
                .play("end");
        assertThat(BotDriver.answer(strategy, play)).isEqualTo("cancel");
    }

    @ParameterizedTest
    @ValueSource(strings = {"greedy", "expert"})
    void aCarpetThatGainsNothingIsLeftAlone(String strategy) {
        Play play = Scenario.on(HALL)
                .official()
                .figure('a', "snake")
                .give("vistra", "sure-strike", "flying-carpet")
                .start();
        assertThat(BotDriver.heroPhase(strategy, play)).doesNotContain("use flying-carpet");
    }

    @ParameterizedTest
    @ValueSource(strings = {"greedy", "expert"})
    void aHeroDoesNotWalkAwayAndStraightBack(String strategy) {
        Play play = Play.of(OFFICIAL.withAdventure(4), 1);
        assertThat(BotDriver.turnsSpentPacing(strategy, play)).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"greedy", "expert:worlds=0"})
    void goldIsSpentBetweenDungeons(String strategy) {
        AshardalonRules rules = OFFICIAL.withAdventure(6)
                .withSurges(20)
                .with("adventures.campaign-against-the-clans.values.depth", 2)
                .with("treasure-tokens.gold-100.gold", 1000);
        Play play = Play.of(rules, 1);
        int bought = 0;
        for (int move : BotDriver.lastGame(strategy, rules, 1)) {
            bought += play.position().choice.question() == Question.BUY && move != MoveCode.SKIP ? 1 : 0;
            play.state().apply(move, null);
        }
        assertThat(bought).isPositive();
        assertThat(play.state().isWon()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"greedy", "expert:worlds=0", "expert@1:worlds=0"})
    void aBotPlaysAMatchUnderOtherRulesAsOneMadeForThem(String strategy) {
        Game<AshardalonMove, AshardalonView, AshardalonEvent> other =
                Ashardalon.game(OFFICIAL.withAdventure(1).withHeroes("heskan").with("monsters.snake.copies", 9));
        StrategySpec<AshardalonMove, AshardalonView> spec =
                Strategies.of(Ashardalon.type()).parse(strategy);
        Match<AshardalonMove, AshardalonView, AshardalonEvent> expected = other.start(3);
        Match<AshardalonMove, AshardalonView, AshardalonEvent> played = other.start(3);
        spec.newBot(other).finish(expected);
        spec.newBot(Ashardalon.game(OFFICIAL)).finish(played);
        assertThat(played.history()).isEqualTo(expected.history());
    }
}
