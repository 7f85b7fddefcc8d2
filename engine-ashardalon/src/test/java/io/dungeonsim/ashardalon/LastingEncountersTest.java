package io.dungeonsim.ashardalon;

import static io.dungeonsim.ashardalon.CardScenarios.DUMMY;
import static io.dungeonsim.ashardalon.CardScenarios.assertBonuses;
import static io.dungeonsim.ashardalon.CardScenarios.conditions;
import static io.dungeonsim.ashardalon.CardScenarios.encounters;
import static io.dungeonsim.ashardalon.CardScenarios.gained;
import static io.dungeonsim.ashardalon.CardScenarios.hall;
import static io.dungeonsim.ashardalon.CardScenarios.map;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Curses, environments, hazards and traps. */
class LastingEncountersTest {
    private static Scenario alone() {
        return hall("#Q.........#", "#..........#");
    }

    @Test
    void aCurseGoesToTheHeroWhoDrewIt() {
        Play play = hall("#QV#", "#..#").stack("terrifying-roar").start().endTurn();
        assertThat(play.cards("quinn")).containsExactly("terrifying-roar");
        assertThat(play.cards("vistra")).isEmpty();
    }

    @Test
    void aGapInTheArmorLastsUntilAPhaseWithoutMoving() {
        Play play =
                alone().give("quinn", "a-gap-in-the-armor").start().walk(2, 1).endTurn();
        assertThat(play.hero("quinn").armorClass()).isEqualTo(12);
        assertThat(play.endTurn().hero("quinn").armorClass()).isEqualTo(16);
    }

    @Test
    void badLuckDrawsAnExtraEncounterUntilASave() {
        Play play = alone().give("quinn", "bad-luck").dice(9, 10).start().endTurn();
        assertThat(encounters(play)).hasSize(2);
        assertThat(encounters(play.endTurn().endTurn())).hasSize(5);
    }

    @Test
    void bloodlustHurtsEachTurnUntilAKill() {
        Play play = hall("#Vm#", "#..#")
                .figure('m', "snake")
                .give("vistra", "bloodlust", "sure-strike")
                .dice(10)
                .start();
        assertThat(play.hp("vistra")).isEqualTo(7);
        assertThat(play.play("use sure-strike").endTurn().hp("vistra")).isEqualTo(7);
    }

    @Test
    void aCageHoldsAHeroUntilOneOnTheTileSpendsAnAttackAndRollsTen() {
        Play play = hall("#QV#", "#..#").give("quinn", "cage").dice(9, 10).start();
        assertThat(play.hero("quinn").armorClass()).isEqualTo(14);
        assertThat(play.legal()).doesNotContain("move");
        play.play("use cage").settle();
        assertThat(play.view().activeSeat()).isEqualTo(1);
        assertThat(play.cards("quinn")).containsExactly("cage");
        assertThat(play.play("use cage").cards("quinn")).isEmpty();
    }

    @Test
    void dragonFearHurtsForEachTileEntered() {
        Play play = hall("#..Q.......#", "#..........#")
                .give("quinn", "dragon-fear")
                .dice(10)
                .start()
                .walk(8, 1);
        assertThat(play.hp("quinn")).isEqualTo(6);
        assertThat(play.endTurn().cards("quinn")).isEmpty();
    }

    @Test
    void terrifyingRoarTakesFourOffAttacksUntilASave() {
        Play play = hall("#Va#", "#..#")
                .give("vistra", "terrifying-roar", "sure-strike")
                .dice(1, 10, 1)
                .start();
        assertBonuses(play.play("use sure-strike").endTurn().play("use sure-strike"), 7, 11);
    }

    @Test
    void wrathOfTheEnemyPullsTheNearestMonsterFromAnotherTile() {
        Play play = hall("#Q.a.b....c#", "#..........#")
                .give("quinn", "wrath-of-the-enemy")
                .dice(10)
                .start()
                .endTurn();
        assertThat(List.of(play.adjacent("quinn", "a"), play.adjacent("quinn", "b"), play.adjacent("quinn", "c")))
                .containsExactly(false, true, false);
        assertThat(play.cards("quinn")).doesNotContain("wrath-of-the-enemy");
    }

    @Test
    void aNewEnvironmentReplacesTheOldUnlessItIsCancelled() {
        Play play = alone().inPlay("kobold-trappers")
                .experience("gibbering-mouther", "grell")
                .stack("high-alert", "dragons-tribute")
                .start()
                .play("end", "cancel")
                .settle();
        assertThat(play.view().environment().orElseThrow().id()).isEqualTo("kobold-trappers");
        assertThat(play.endTurn().view().environment().orElseThrow().id()).isEqualTo("dragons-tribute");
    }

    @Test
    void dragonsTributeKeepsTheLesserOfTwoTokens() {
        for (String better : List.of("gold-500", "item-token")) {
            Play play = alone().inPlay("dragons-tribute")
                    .token("treasure", 2, 1)
                    .stack(better, "gold-200")
                    .start()
                    .play("pick-up 2,1");
            assertThat(play.hero("quinn").gold()).isEqualTo(200);
            assertThat(play.hero("quinn").items()).isEmpty();
        }
    }

    @Test
    void hiddenSnipersShootAHeroWhoEndsAlone() {
        assertThat(hall("#Q....V#", "#......#")
                        .inPlay("hidden-snipers")
                        .start()
                        .endTurn()
                        .hp("quinn"))
                .isEqualTo(7);
        assertThat(hall("#QV....#", "#......#")
                        .inPlay("hidden-snipers")
                        .start()
                        .endTurn()
                        .hp("quinn"))
                .isEqualTo(8);
    }

    @Test
    void highAlertPassesAMonsterToTheRightEachVillainPhase() {
        assertThat(hall("#Qa#", "#VK#").inPlay("high-alert").start().endTurn().cards("keyleth"))
                .containsExactly(DUMMY);
    }

    @Test
    void koboldTrappersTakeFourOffDisabling() {
        for (int die : new int[] {14, 13}) {
            Play play = alone().inPlay("kobold-trappers")
                    .token("lava-flow", 2, 2)
                    .dice(die)
                    .start()
                    .play("disable lava-flow");
            assertThat(play.tokens("lava-flow").isEmpty()).isEqualTo(die == 14);
        }
    }

    @Test
    void surroundedGivesAMonsterToAHeroWhoHasNone() {
        Play play = hall("#Q......", "#.......")
                .inPlay("surrounded")
                .stack(DUMMY)
                .start()
                .endTurn()
                .endTurn();
        assertThat(play.figures()).containsExactly(DUMMY);
        assertThat(play.square(DUMMY).x()).isEqualTo(7);
    }

    @Test
    void wallsOfMagmaBurnAHeroWhoEndsBesideAWall() {
        Play play = map("""
            ########
            #......#
            #.Q....#
            #......#
            #......#
            #......#
            #......#
            ########
            """).inPlay("walls-of-magma").start().endTurn();
        assertThat(play.hp("quinn")).isEqualTo(8);
        assertThat(play.walk(1, 2).endTurn().hp("quinn")).isEqualTo(7);
    }

    @Test
    void aCaveInAttacksThenSlowsUntilItIsDisabled() {
        Play play = alone().official().stack("cave-in").dice(7, 10).start().endTurn();
        assertBonuses(play, 9);
        assertThat(List.of(play.hp("quinn"), play.hero("quinn").speed())).containsExactly(6, 2);
        assertThat(play.play("disable cave-in").endTurn().hero("quinn").speed()).isEqualTo(5);
    }

    @Test
    void aHazardAttacksAgainOnlyWhereTheRulesSaySo() {
        assertThat(alone().stack("cave-in")
                        .dice(1, 1, 1)
                        .start()
                        .endTurn()
                        .endTurn()
                        .hp("quinn"))
                .isEqualTo(6);
        assertThat(alone().official()
                        .stack("cave-in")
                        .dice(1, 1, 1)
                        .start()
                        .endTurn()
                        .endTurn()
                        .hp("quinn"))
                .isEqualTo(7);
    }

    @Test
    void aPitHoldsThoseItHitsUntilTheyRollTen() {
        Play play = hall("#QV....#", "#......#")
                .official()
                .give("quinn", "potion-of-healing")
                .stack("pit")
                .dice(6, 6, 10)
                .start()
                .endTurn();
        assertThat(List.of(play.hp("quinn"), play.hp("vistra"))).containsExactly(6, 8);
        assertThat(play.legal()).contains("move").doesNotContain("disable pit");
        assertThat(play.endTurn().legal()).doesNotContain("move");
        assertThat(play.endTurn().endTurn().legal()).contains("move");
    }

    @Test
    void volcanicVaporsPoisonAHeroWhoStartsThereOrPassesThrough() {
        assertThat(gained(alone().stack("volcanic-vapors").start().endTurn(), "quinn"))
                .containsExactly("poisoned");
        Play passing = hall("#..Q.......#", "#..........#")
                .token("volcanic-vapors", 5, 1)
                .start()
                .walk(8, 1);
        assertThat(conditions(passing, "quinn")).containsExactly(Condition.POISONED);
    }

    @Test
    void aSecondMarkerOnATileIsDiscardedForAnotherCard() {
        Play play = alone().token("volcanic-vapors", 2, 2)
                .stack("pit", "unbearable-heat")
                .start()
                .endTurn();
        assertThat(encounters(play)).containsExactly("pit", "unbearable-heat");
        assertThat(play.tokens("pit")).isEmpty();
    }

    @Test
    void lavaSpreadsATileEachTurnAndGoesAllAtOnce() {
        Play play = hall("#Q...V....K#", "#..........#")
                .official()
                .stack("lava-flow")
                .dice(10)
                .start()
                .endTurn();
        assertThat(List.of(play.hp("quinn"), play.hp("vistra"), play.hp("keyleth")))
                .containsExactly(7, 7, 8);
        assertThat(play.play("disable lava-flow").tokens("lava-flow")).isEmpty();
    }

    @Test
    void aDartTrapFiresInEachOfItsDrawersPhasesFromWhenTrapsNextAct() {
        Play play = hall("#Q....V#", "#......#")
                .official()
                .stack("poisoned-dart-trap")
                .dice(7, 8)
                .start()
                .endTurn()
                .endTurn();
        assertThat(play.hp("quinn")).isEqualTo(7);
        assertBonuses(play.endTurn(), 8, 8);
        assertThat(play.hp("quinn")).isEqualTo(5);
        assertThat(conditions(play, "quinn")).containsExactly(Condition.POISONED);

        Play drawnLast = alone().stack("poisoned-dart-trap").start().endTurn();
        assertThat(drawnLast.attacks()).isEmpty();
        assertBonuses(drawnLast.endTurn(), 8);
    }

    @Test
    void aBoulderRollsATileTowardTheNearestHero() {
        Play play = alone().token("rolling-boulder", 9, 1).start();
        assertThat(play.legal()).doesNotContain("disable rolling-boulder");
        assertThat(play.endTurn().hp("quinn")).isEqualTo(8);
        assertThat(play.endTurn().hp("quinn")).isEqualTo(6);
    }

    @Test
    void whirlingBladesCloseInAndAttack() {
        Play play = alone().token("whirling-blades", 5, 1)
                .dice(8, 7)
                .start()
                .endTurn()
                .endTurn();
        assertBonuses(play, 8, 8);
        assertThat(play.hp("quinn")).isEqualTo(5);
    }
}
