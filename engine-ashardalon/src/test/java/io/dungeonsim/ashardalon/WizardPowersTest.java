package io.dungeonsim.ashardalon;

import static io.dungeonsim.ashardalon.CardScenarios.DUMMY;
import static io.dungeonsim.ashardalon.CardScenarios.assertBonuses;
import static io.dungeonsim.ashardalon.CardScenarios.hall;
import static io.dungeonsim.ashardalon.CardScenarios.targets;
import static io.dungeonsim.ashardalon.CardScenarios.tileOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** What Heskan's powers do besides their numbers. */
class WizardPowersTest {
    @Test
    void hurledBreathHitsAWholeTileAndLeavesTheAttackAction() {
        Play play = hall("#Hc......a.#", "#........b.#")
                .give("heskan", "hurled-breath", "ray-of-frost")
                .dice(10, 10)
                .start()
                .play("use hurled-breath", "tile 2,0");
        assertThat(List.of(play.hp("a"), play.hp("b"), play.hp("c"))).containsExactly(8, 8, 9);
        assertThat(play.legal()).contains("use ray-of-frost");
    }

    @Test
    void arcLightningStrikesTwoDifferentMonsters() {
        Play play = hall("#H.a.b.#", "#.....c#")
                .give("heskan", "arc-lightning")
                .dice(8, 8)
                .start()
                .play("use arc-lightning", "choose a");
        assertThat(play.legal()).doesNotContain("choose " + play.id("a"));
        play.play("choose b");
        assertThat(List.of(play.hp("a"), play.hp("b"), play.hp("c"))).containsExactly(8, 8, 9);
    }

    @Test
    void hypnotismMovesOneMonsterAndHurtsOnlyItsNewNeighbour() {
        Play play = hall("#H...a....b#", "#..........#")
                .give("heskan", "hypnotism")
                .dice(6)
                .start()
                .play("use hypnotism", "tile 2,0", "square 9,1");
        assertBonuses(play, 9);
        assertThat(List.of(play.hp("a"), play.hp("b"))).containsExactly(9, 8);
    }

    @Test
    void hypnotismRollsNothingWithoutANeighbour() {
        Play play = hall("#H...a.#", "#......#")
                .give("heskan", "hypnotism")
                .start()
                .play("use hypnotism")
                .settle();
        assertThat(tileOf(play, "a")).isZero();
        assertThat(play.attacks()).isEmpty();
    }

    @Test
    void flamingSphereRollsForAMoveAndBurnsATileForOneToken() {
        Play play = hall("#H.......a.#", "#........b.#")
                .give("heskan", "flaming-sphere")
                .start()
                .play("use flaming-sphere", "tile 1,0")
                .settle();
        play.play("use flame", "tile 2,0", "use flame").settle();
        assertThat(List.of(play.hp("a"), play.hp("b"))).containsExactly(8, 8);
        assertThat(play.tokens("flame")).hasSize(2);
    }

    @Test
    void shockSphereRollsForEachMonsterOnATile() {
        Play play = hall("#H...a.#", "#....b.#")
                .give("heskan", "shock-sphere")
                .dice(6, 5)
                .start()
                .play("use shock-sphere");
        assertThat(List.of(play.hp("a"), play.hp("b"))).containsExactly(7, 8);
    }

    @Test
    void spectralRamThrowsItsTargetTwoTilesFromWhereItStood() {
        Play play = hall("#H...a.............#", "#............S.....#")
                .give("heskan", "spectral-ram")
                .dice(1)
                .start()
                .play("use spectral-ram");
        assertThat(play.legal()).contains("tile 3,0").doesNotContain("tile 4,0");
        assertThat(play.play("tile 3,0").square("a")).isEqualTo(new Square(13, 2));
    }

    @Test
    void invisibilitySendsMonstersAfterOthersUntilHisNextTurn() {
        Play play = hall("#Hm...V#", "#......#")
                .party("heskan", "vistra")
                .figure('m', "orc-smasher")
                .give("heskan", "invisibility")
                .dice(1)
                .start()
                .play("use invisibility")
                .endTurn();
        assertThat(targets(play)).containsExactly("vistra");
        assertThat(play.cards("heskan")).contains("unseen");
        assertThat(play.endTurn().cards("heskan")).doesNotContain("unseen");
    }

    @Test
    void invisibilityDoesNotHideHimFromAnAttackOnAWholeTile() {
        Play play = hall("#Hm#", "#V.#")
                .party("heskan", "vistra")
                .figure('m', "cave-bear")
                .give("heskan", "invisibility")
                .dice(1, 1)
                .start()
                .play("use invisibility")
                .endTurn();
        assertThat(targets(play)).containsExactlyInAnyOrder("heskan", "vistra");
    }

    @Test
    void mirrorImageLosesAnImageOnlyWhenAMonsterMisses() {
        Play play = hall("#Hm#", "#..#")
                .figure('m', "orc-smasher")
                .give("heskan", "mirror-image")
                .stack("bulls-eye")
                .dice(11, 1, 10)
                .start()
                .play("use mirror-image")
                .endTurn();
        assertThat(List.of(play.hp("heskan"), play.hero("heskan").armorClass())).containsExactly(5, 20);
        assertThat(play.endTurn().hero("heskan").armorClass()).isEqualTo(18);
    }

    @Test
    void wizardEyeMovesForAMoveAndExploresFromAfar() {
        Play play = hall("#H..........", "#...........")
                .give("heskan", "wizard-eye")
                .stack("w03", DUMMY)
                .start()
                .play("use wizard-eye", "tile 1,0")
                .settle();
        play.play("use eye", "tile 2,0", "end", "edge 2,0 east");
        assertThat(play.view().tiles()).hasSize(4);
        assertThat(play.figures()).containsExactly(DUMMY);
    }
}
