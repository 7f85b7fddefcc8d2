package io.dungeonsim.ashardalon;

import static io.dungeonsim.ashardalon.CardScenarios.assertBonuses;
import static io.dungeonsim.ashardalon.CardScenarios.conditions;
import static io.dungeonsim.ashardalon.CardScenarios.hall;
import static io.dungeonsim.ashardalon.CardScenarios.tileOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.AshardalonEvent.Attacked;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What Keyleth's and Tarak's powers do besides their numbers. */
class PaladinAndRoguePowersTest {
    @Test
    void layOnHandsHealsAnAdjacentHeroButNeverKeyleth() {
        Play play = hall("#KQ....#", "#..V...#")
                .party("keyleth", "quinn", "vistra")
                .give("keyleth", "lay-on-hands")
                .hp("keyleth", 1)
                .hp("quinn", 1)
                .hp("vistra", 1)
                .start()
                .play("use lay-on-hands");
        assertThat(List.of(play.hp("keyleth"), play.hp("quinn"), play.hp("vistra")))
                .containsExactly(1, 3, 1);
    }

    @Test
    void divineChallengeMayPullOneMonsterAndAttackAnother() {
        Play play = hall("#Ka...b#", "#......#")
                .give("keyleth", "divine-challenge")
                .dice(7)
                .start()
                .play("use divine-challenge", "choose b", "square 1,2", "choose a");
        assertThat(play.adjacent("keyleth", "b")).isTrue();
        assertThat(List.of(play.hp("a"), play.hp("b"))).containsExactly(8, 9);
    }

    @Test
    void holyStrikeAddsNothingAgainstAMonsterThatSheWalkedUpTo() {
        Play play = hall("#K..a..#", "#......#")
                .give("keyleth", "holy-strike")
                .dice(7)
                .start()
                .walk(3, 1)
                .play("use holy-strike");
        assertThat(play.hp("a")).isEqualTo(8);
    }

    @Test
    void valiantStrikeGainsOneForEachAdjacentMonster() {
        assertBonuses(
                hall("#Ka..c.#", "#.b....#")
                        .give("keyleth", "valiant-strike")
                        .start()
                        .play("use valiant-strike", "choose a"),
                10);
    }

    @Test
    void arcingSmiteStrikesTwoAdjacentMonsters() {
        Play play = hall("#Ka#", "#cb#")
                .give("keyleth", "arcing-smite")
                .dice(6, 5)
                .start()
                .play("use arcing-smite", "choose a", "choose c");
        assertThat(List.of(play.hp("a"), play.hp("b"), play.hp("c"))).containsExactlyInAnyOrder(6, 9, 8);
        assertThat(play.hp("b")).isEqualTo(9);
    }

    @Test
    void benignTranspositionTradesSquaresFirst() {
        Play play = hall("#K.......Qa#", "#..........#")
                .party("keyleth", "quinn")
                .give("keyleth", "benign-transposition")
                .dice(7)
                .start()
                .play("use benign-transposition");
        assertThat(List.of(play.square("keyleth"), play.square("quinn")))
                .containsExactly(new Square(9, 1), new Square(1, 1));
        assertThat(play.hp("a")).isEqualTo(6);
    }

    @Test
    void righteousSmiteHealsHerTileEvenAfterAMiss() {
        Play play = hall("#Ka...T#", "#V.....#")
                .party("keyleth", "vistra", "tarak")
                .give("keyleth", "righteous-smite")
                .hp("keyleth", 2)
                .hp("vistra", 2)
                .hp("tarak", 2)
                .dice(1)
                .start()
                .play("use righteous-smite");
        assertThat(List.of(play.hp("keyleth"), play.hp("vistra"), play.hp("tarak")))
                .containsExactly(3, 3, 2);
    }

    @Test
    void braveryMeetsAMonsterAsItActivatesInAnyonesPhase() {
        Play play = hall("#Q.K..a#", "#......#")
                .give("keyleth", "bravery")
                .hp("keyleth", 2)
                .start()
                .play("end", "use bravery")
                .settle();
        assertThat(play.adjacent("keyleth", "a")).isTrue();
        assertThat(play.hp("keyleth")).isEqualTo(3);
    }

    @Test
    void nobleShieldTakesAnAttackOnSeveralHeroesAloneAsATwenty() {
        Play play = hall("#Qm#", "#K.#")
                .figure('m', "cave-bear")
                .give("keyleth", "noble-shield", "lucky-charm")
                .dice(1, 1)
                .start()
                .play("end", "use noble-shield");
        assertThat(play.question()).isEqualTo(Question.ACTION);
        assertThat(play.attacks()).extracting(Attacked::die).containsExactly(20);
        assertThat(List.of(play.hp("quinn"), play.hp("keyleth"))).containsExactly(8, 6);
    }

    @Test
    void nobleShieldIsNotOfferedAgainstAnAttackOnHerAlone() {
        Play play = hall("#Km#", "#..#")
                .figure('m', "cave-bear")
                .give("keyleth", "noble-shield")
                .dice(1)
                .start()
                .play("end");
        assertThat(play.question()).isEqualTo(Question.ACTION);
    }

    @Test
    void virtuesTouchEndsOneConditionOfAnAdjacentHero() {
        Play play = hall("#KV#", "#..#")
                .party("keyleth", "vistra")
                .give("keyleth", "virtues-touch")
                .condition("vistra", Condition.DAZED)
                .condition("vistra", Condition.POISONED)
                .start()
                .play("use virtues-touch", "cure poisoned");
        assertThat(conditions(play, "vistra")).containsExactly(Condition.DAZED);
    }

    @Test
    void furiousAssaultAddsOneToHisOwnHit() {
        Play play = hall("#Ta#", "#..#")
                .give("tarak", "lucky-strike", "furious-assault")
                .dice(9)
                .start()
                .play("use lucky-strike", "use furious-assault");
        assertThat(play.hp("a")).isEqualTo(7);
        assertThat(play.cards("tarak")).contains("(furious-assault)");
    }

    @Test
    void distractingJabShiftsItsTargetOneSquareThenHeWalks() {
        Play play = hall("#Ta....#", "#......#")
                .give("tarak", "distracting-jab")
                .dice(8)
                .start()
                .play("use distracting-jab");
        assertThat(play.legal()).doesNotContain("square 4,1");
        play.play("square 3,1", "square 6,2");
        assertThat(List.of(play.square("a"), play.square("tarak"))).containsExactly(new Square(3, 1), new Square(6, 2));
    }

    @Test
    void luckyStrikeAddsOneOnAnEvenDie() {
        assertThat(hall("#Ta#", "#..#")
                        .give("tarak", "lucky-strike")
                        .dice(8)
                        .start()
                        .play("use lucky-strike")
                        .hp("a"))
                .isEqualTo(7);
    }

    @Test
    void positioningShotMovesItsTargetWithinOneTileEvenAfterAMiss() {
        Play play = hall("#T........a#", "#..........#")
                .give("tarak", "positioning-shot")
                .dice(1)
                .start()
                .play("use positioning-shot");
        assertThat(play.legal()).doesNotContain("tile 2,0", "square 9,1");
        assertThat(tileOf(play.settle(), "a")).isLessThan(2);
    }

    @Test
    void acrobaticOnslaughtLeapsAndUsesAnAtWillPower() {
        Play play = hall("#Ta...........b#", "#........S.....#")
                .give("tarak", "acrobatic-onslaught", "lucky-strike")
                .dice(9, 9)
                .start()
                .play("use acrobatic-onslaught", "tile 2,0");
        while (!play.legal().contains("use lucky-strike")) {
            play.play(play.legal().get(0));
        }
        play.play("use lucky-strike");
        assertThat(List.of(play.hp("a"), play.hp("b"), play.hero("tarak").actionsLeft()))
                .containsExactly(7, 8, 1);
    }

    @Test
    void kingsCastleMeasuresItsRangeAfterTheTrade() {
        Play play = hall("#T...Q........a#", "#..............#")
                .party("tarak", "quinn")
                .give("tarak", "kings-castle")
                .dice(8)
                .start()
                .play("use kings-castle");
        assertThat(play.square("quinn")).isEqualTo(new Square(1, 1));
        assertThat(play.hp("a")).isEqualTo(6);
    }

    @Test
    void tornadoStrikePicksATargetForEachOfFourRollsThenMovesOnHisTile() {
        Play play = hall("#T.a.c.#", "#..b...#")
                .give("tarak", "tornado-strike")
                .dice(8, 8, 7, 8)
                .start()
                .play("use tornado-strike", "choose a", "choose a", "choose b", "choose b", "square 2,2");
        assertBonuses(play, 7, 7, 7, 7);
        assertThat(List.of(play.hp("a"), play.hp("b"), play.hp("c"))).containsExactly(7, 8, 9);
        assertThat(play.square("tarak")).isEqualTo(new Square(2, 2));
    }

    @Test
    void distantDiversionMovesAMonsterToATileNextToItsOwn() {
        Play play = hall("#T........a....#", "#............S.#")
                .give("tarak", "distant-diversion")
                .start()
                .play("use distant-diversion");
        assertThat(play.legal()).containsExactly("tile 1,0", "tile 3,0");
        assertThat(play.play("tile 3,0").square("a")).isEqualTo(new Square(13, 2));
    }

    @Test
    void practicedEvasionTurnsATrapsHitIntoAMissAndTriesToDisableIt() {
        Play play = hall("#T.#", "#..#")
                .give("tarak", "practiced-evasion")
                .token("poisoned-dart-trap", 2, 2)
                .dice(19, 10)
                .start()
                .play("end", "use practiced-evasion");
        assertThat(play.hp("tarak")).isEqualTo(7);
        assertThat(conditions(play, "tarak")).isEmpty();
        assertThat(play.tokens("poisoned-dart-trap")).isEmpty();
    }

    @Test
    void practicedEvasionDodgesAnEventButNotAMonster() {
        Play play = hall("#Tm#", "#..#")
                .figure('m', "orc-smasher")
                .give("tarak", "practiced-evasion")
                .stack("bulls-eye")
                .dice(19, 19)
                .start()
                .play("end", "use practiced-evasion");
        assertThat(play.attacks()).extracting(Attacked::hit).containsExactly(true, false);
        assertThat(play.hp("tarak")).isEqualTo(7);
    }

    @Test
    void tumblingEscapeTurnsAMonstersHitIntoAMissAndMovesHim() {
        Play play = hall("#Tm........#", "#..........#")
                .figure('m', "orc-smasher")
                .give("tarak", "tumbling-escape")
                .dice(19)
                .start()
                .play("end", "use tumbling-escape");
        assertThat(play.legal()).doesNotContain("tile 2,0");
        play.play("tile 1,0").settle();
        assertThat(List.of(play.hp("tarak"), tileOf(play, "tarak"))).containsExactly(8, 1);
    }
}
