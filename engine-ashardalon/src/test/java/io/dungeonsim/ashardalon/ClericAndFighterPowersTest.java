package io.dungeonsim.ashardalon;

import static io.dungeonsim.ashardalon.CardScenarios.DUMMY;
import static io.dungeonsim.ashardalon.CardScenarios.assertBonuses;
import static io.dungeonsim.ashardalon.CardScenarios.hall;
import static io.dungeonsim.ashardalon.CardScenarios.tileOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.AshardalonView.HeroStatus;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What Quinn's and Vistra's powers do besides their numbers. */
class ClericAndFighterPowersTest {
    @Test
    void healingHymnHealsQuinnAndOneOtherOnHisTileForFree() {
        Play play = hall("#QV...T#", "#K.....#")
                .give("quinn", "healing-hymn")
                .hp("quinn", 3)
                .hp("vistra", 3)
                .hp("keyleth", 0)
                .hp("tarak", 3)
                .start()
                .play("use healing-hymn");
        assertThat(play.legal()).containsExactly("choose vistra", "choose keyleth");
        play.play("choose keyleth");
        assertThat(List.of(play.hp("quinn"), play.hp("vistra"), play.hp("keyleth")))
                .containsExactly(5, 3, 2);
        assertThat(play.hero("keyleth").status()).isEqualTo(HeroStatus.STANDING);
        assertThat(play.hero("quinn").actionsLeft()).isEqualTo(2);
    }

    @Test
    void clericsShieldProtectsOneHeroUntilItIsUsedAgain() {
        Play play = hall("#Qa#", "#V.#")
                .give("quinn", "clerics-shield")
                .dice(1, 1)
                .start()
                .play("use clerics-shield", "choose vistra");
        assertThat(play.hero("vistra").armorClass()).isEqualTo(19);
        play.endTurn().endTurn().play("use clerics-shield", "choose quinn");
        assertThat(List.of(play.hero("quinn").armorClass(), play.hero("vistra").armorClass()))
                .containsExactly(18, 17);
    }

    @Test
    void righteousAdvanceLetsAHeroWalkTwoEvenAfterAMiss() {
        Play play = hall("#Qa....#", "#V.....#")
                .give("quinn", "righteous-advance")
                .dice(1)
                .start()
                .play("use righteous-advance", "choose vistra");
        assertThat(play.legal()).contains("square 3,2").doesNotContain("square 4,2");
        assertThat(play.play("square 3,2").square("vistra")).isEqualTo(new Square(3, 2));
    }

    @Test
    void sacredFlameHealsOnlyOnAHit() {
        for (int die : new int[] {9, 8}) {
            Play play = hall("#Q...a.#", "#......#")
                    .give("quinn", "sacred-flame")
                    .hp("quinn", 3)
                    .dice(die)
                    .start()
                    .play("use sacred-flame");
            assertThat(play.hp("quinn")).isEqualTo(die == 9 ? 4 : 3);
        }
    }

    @Test
    void bladeBarrierSetsFiveBladesAndOneCutsAMonsterThatLandsOnIt() {
        Play play = hall("#Q...........m.#", "#.........S....#")
                .figure('m', "orc-smasher")
                .give("quinn", "blade-barrier")
                .start()
                .play("use blade-barrier", "tile 2,0", "square 10,2")
                .settle();
        assertThat(play.tokens("blade")).hasSize(5).doesNotHaveDuplicates();
        play.endTurn();
        assertThat(play.hp("m")).isEqualTo(1);
        assertThat(play.tokens("blade")).hasSize(4).doesNotContain(new Square(10, 2));
    }

    @Test
    void causeFearGrantsAlliesAnAttackAtPlusTwoThenDrivesMonstersOff() {
        Play play = hall("#Q...Va....#", "#.........S#")
                .give("quinn", "cause-fear")
                .give("vistra", "sure-strike")
                .dice(2)
                .start()
                .play("use cause-fear", "use sure-strike", "tile 2,0");
        assertBonuses(play, 13);
        assertThat(play.hp("a")).isEqualTo(8);
        assertThat(play.square("a")).isEqualTo(new Square(10, 2));
    }

    @Test
    void wrathfulThunderPassesAMonsterToTheRight() {
        Play play = hall("#Qa#", "#VK#")
                .give("quinn", "wrathful-thunder")
                .dice(1)
                .start()
                .play("use wrathful-thunder");
        assertThat(play.cards("keyleth")).containsExactly(DUMMY);
        assertThat(play.cards("quinn")).doesNotContain(DUMMY);
    }

    @Test
    void astralRefugeHidesAHeroWhoReturnsToAnyTile() {
        Play play = hall("#Q.........#", "#........Vm#")
                .figure('m', "orc-smasher")
                .give("quinn", "astral-refuge")
                .start()
                .play("end", "use astral-refuge", "choose vistra");
        assertThat(play.attacks()).isEmpty();
        while (!play.legal().contains("tile 0,0")) {
            play.play(play.legal().get(0));
        }
        assertThat(play.hero("vistra").status()).isEqualTo(HeroStatus.AWAY);
        play.play("tile 0,0").settle();
        assertThat(tileOf(play, "vistra")).isZero();
        assertThat(play.cards("vistra")).isEmpty();
    }

    @Test
    void commandSendsAMonsterUpToTwoTilesForFree() {
        Play play = hall("#Qa............#", "#........S.....#")
                .give("quinn", "command")
                .start()
                .play("use command");
        assertThat(play.legal()).contains("tile 2,0").doesNotContain("tile 3,0");
        assertThat(play.play("tile 2,0").square("a")).isEqualTo(new Square(9, 2));
        assertThat(play.hero("quinn").actionsLeft()).isEqualTo(2);
    }

    @Test
    void perseveranceCutsTheCostOfCancellingByTheHeroesOnTheTile() {
        Play play = hall("#QV....#", "#.....K#")
                .give("quinn", "perseverance")
                .experience("gibbering-mouther")
                .stack("unbearable-heat")
                .start()
                .play("end", "use perseverance");
        if (play.legal().contains("cancel")) {
            play.play("cancel");
        }
        assertThat(play.settle().hp("quinn")).isEqualTo(8);
        assertThat(play.view().experience()).isZero();
    }

    @Test
    void dwarvenResilienceHealsFourInPlaceOfAMove() {
        Play play = hall("#Va#", "#..#")
                .give("vistra", "dwarven-resilience", "sure-strike")
                .hp("vistra", 1)
                .start()
                .play("use dwarven-resilience");
        assertThat(play.hp("vistra")).isEqualTo(5);
        assertThat(play.hero("vistra").actionsLeft()).isEqualTo(1);
        assertThat(play.legal()).contains("use sure-strike");
    }

    @Test
    void chargeWalksHerSpeedBeforeTheAttack() {
        Play play = hall("#V.....a...#", "#..........#")
                .give("vistra", "charge")
                .dice(7)
                .start()
                .play("use charge", "square 6,1");
        assertThat(play.hp("a")).isEqualTo(8);
        assertThat(play.legal()).contains("move");
    }

    @Test
    void reapingStrikeRollsTwiceAgainstOneTarget() {
        Play play = hall("#Va#", "#.b#")
                .give("vistra", "reaping-strike")
                .dice(11, 11)
                .start()
                .play("use reaping-strike", "choose b");
        assertBonuses(play, 4, 4);
        assertThat(List.of(play.hp("a"), play.hp("b"))).containsExactly(9, 7);
    }

    @Test
    void comebackStrikeHealsAndFlipsOnlyOnAHit() {
        Play play = hall("#Va#", "#..#")
                .give("vistra", "comeback-strike")
                .hp("vistra", 3)
                .dice(7, 8)
                .start()
                .play("use comeback-strike");
        assertThat(play.cards("vistra")).contains("comeback-strike");
        play.endTurn().play("use comeback-strike");
        assertThat(List.of(play.hp("a"), play.hp("vistra"))).containsExactly(7, 5);
        assertThat(play.cards("vistra")).contains("(comeback-strike)");
    }

    @Test
    void intoTheFrayJumpsBesideAHeroFirst() {
        Play play = hall("#V.......Qa#", "#..........#")
                .party("vistra", "quinn")
                .give("vistra", "into-the-fray")
                .dice(8)
                .start()
                .play("use into-the-fray", "square 10,2");
        assertThat(play.adjacent("vistra", "quinn")).isTrue();
        assertThat(play.hp("a")).isEqualTo(6);
    }

    @Test
    void tauntingAdvanceWalksThenPullsAMonsterFromTwoTiles() {
        Play play = hall("#V............a#", "#..............#")
                .give("vistra", "taunting-advance")
                .dice(7)
                .start()
                .play("use taunting-advance", "square 4,1")
                .settle();
        assertThat(play.adjacent("vistra", "a")).isTrue();
        assertThat(play.hp("a")).isEqualTo(6);
    }

    @Test
    void inspiringAdviceRerollsAnyHerosMissAndFlipsOnlyIfThatHits() {
        for (int again : new int[] {9, 8}) {
            Play play = hall("#Qa........#", "#.........V#")
                    .give("quinn", "sacred-flame")
                    .give("vistra", "inspiring-advice")
                    .dice(1, again, 20)
                    .start()
                    .play("use sacred-flame", "use inspiring-advice");
            assertThat(play.question()).isEqualTo(Question.ACTION);
            assertThat(play.hp("a")).isEqualTo(again == 9 ? 8 : 9);
            assertThat(play.cards("vistra")).containsExactly(again == 9 ? "(inspiring-advice)" : "inspiring-advice");
        }
    }

    @Test
    void oneForTheTeamMakesVistraTheDrawer() {
        Play play = hall("#Q....V#", "#......#")
                .give("vistra", "one-for-the-team")
                .stack("bulls-eye")
                .dice(19)
                .start()
                .play("end", "use one-for-the-team");
        assertThat(List.of(play.hp("quinn"), play.hp("vistra"))).containsExactly(8, 7);
    }

    @Test
    void toArmsLetsTwoHeroesWalkWhenAMonsterArrives() {
        Play play = hall("#QV.....", "#.....S.")
                .give("vistra", "to-arms")
                .stack("wandering-monster", DUMMY)
                .start()
                .play("end", "use to-arms", "square 5,1", "square 4,2");
        assertThat(List.of(play.square("vistra"), play.square("quinn")))
                .containsExactly(new Square(5, 1), new Square(4, 2));
    }
}
