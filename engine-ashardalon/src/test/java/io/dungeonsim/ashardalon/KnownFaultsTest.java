package io.dungeonsim.ashardalon;

import static io.dungeonsim.ashardalon.CardScenarios.DUMMY;
import static io.dungeonsim.ashardalon.CardScenarios.assertBonuses;
import static io.dungeonsim.ashardalon.CardScenarios.encounters;
import static io.dungeonsim.ashardalon.CardScenarios.hall;
import static io.dungeonsim.ashardalon.CardScenarios.map;
import static io.dungeonsim.ashardalon.CardScenarios.targets;
import static io.dungeonsim.ashardalon.CardScenarios.tileOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.AshardalonEvent.Attacked;
import io.dungeonsim.ashardalon.AshardalonView.HeroStatus;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Faults that other implementations of the game have had, and their neighbours. */
class KnownFaultsTest {
    @Test
    void figuresOnTouchingSquaresOfTwoTilesAreAdjacent() {
        for (String lower : List.of("#...a..#", "#..a...#")) {
            assertThat(hall("#..V...#", lower)
                            .give("vistra", "sure-strike")
                            .start()
                            .legal())
                    .contains("use sure-strike");
        }
        assertBonuses(
                hall("#..Qm..#", "#......#")
                        .figure('m', "kobold-dragonshield")
                        .start()
                        .endTurn(),
                7);
        assertThat(hall("#..V.a.#", "#......#")
                        .give("vistra", "sure-strike")
                        .start()
                        .legal())
                .doesNotContain("use sure-strike");
    }

    @Test
    void movementCostsTheStepsRoundAWall() {
        Play play = map("""
            ########
            #Q#....#
            #.#....#
            #.#....#
            #.#....#
            #......#
            #......#
            ########
            """).start().play("move");
        assertThat(play.legal()).contains("square 3,4").doesNotContain("square 3,3", "square 3,1");
    }

    @Test
    void aNewGameHasFourUnexploredEdgesAndEachHalfKeepsItsOwn() {
        Play play = Play.of(AshardalonRules.defaults().withStackedCards("w03", "orc-smasher"), 1)
                .settle();
        assertThat(play.view().tiles())
                .flatExtracting(AshardalonView.Tile::unexplored)
                .hasSize(4);
        play.walk(6, 0).endTurn();
        assertThat(play.events(AshardalonEvent.TileLaid.class))
                .contains(new AshardalonEvent.TileLaid("w03", new TilePosition(1, -1)));
        assertThat(play.view().tiles().get(0).unexplored()).containsExactlyInAnyOrder(Direction.NORTH, Direction.WEST);
        assertThat(play.view().tiles().get(1).unexplored()).containsExactly(Direction.EAST);
        play.walk(1, 0).endTurn();
        assertThat(play.view().tiles())
                .extracting(AshardalonView.Tile::position)
                .contains(new TilePosition(0, -1));
    }

    @Test
    void aSurgeIsSpentOnlyAtZeroAndAfterPoison() {
        assertThat(hall("#Q.#", "#..#").hp("quinn", 1).start().view().surges()).isEqualTo(2);
        for (int hp : new int[] {1, 0}) {
            Play play = hall("#V.#", "#..#")
                    .hp("vistra", hp)
                    .condition("vistra", Condition.POISONED)
                    .start();
            assertThat(List.of(play.hp("vistra"), play.view().surges())).containsExactly(4, 1);
        }
    }

    @Test
    void aTileOfEitherColourGetsAMonster() {
        for (String tile : List.of("w03", "b04")) {
            assertThat(hall("#..Q", "#...").stack(tile, DUMMY).start().endTurn().figures())
                    .containsExactly(DUMMY);
        }
    }

    @Test
    void aMonsterWhoseScorchMarkIsTakenLandsOnFreeFloor() {
        Play play = hall("#Q........m#", "#...S......#")
                .figure('m', "orc-smasher")
                .figure('S', DUMMY)
                .start()
                .play("end");
        assertThat(play.legal())
                .isSubsetOf(
                        "square 4,1",
                        "square 5,1",
                        "square 6,1",
                        "square 7,1",
                        "square 5,2",
                        "square 6,2",
                        "square 7,2");
        assertThat(tileOf(play.settle(), "m")).isEqualTo(1);
    }

    @Test
    void aLoneSentryLaysTheBottomTileEvenWithAHeroTwoTilesAway() {
        Play play = hall("#Q.......m..", "#...........")
                .official()
                .figure('m', "kobold-dragonshield")
                .bottomTile("b04")
                .stack(DUMMY)
                .start()
                .endTurn();
        assertThat(play.events(AshardalonEvent.TileLaid.class))
                .containsExactly(new AshardalonEvent.TileLaid("b04", new TilePosition(3, 0)));
        assertThat(play.cards("quinn")).containsExactly("kobold-dragonshield", DUMMY);
        assertThat(encounters(play)).hasSize(1);
    }

    @Test
    void aChamberEntranceLaidByASentryOrAnEncounterRevealsTheChamber() {
        Play bySentry = hall("#Q.......m..", "#...........")
                .rule("adventure", 4)
                .figure('m', "kobold-dragonshield")
                .bottomTile("dire-entrance")
                .start()
                .endTurn();
        Play byEncounter = hall("#Q..........", "#...........")
                .rule("adventure", 4)
                .stack("occupied-lair")
                .bottomTile("dire-entrance")
                .start()
                .endTurn();
        for (Play play : List.of(bySentry, byEncounter)) {
            assertThat(play.view().tiles()).hasSizeGreaterThanOrEqualTo(7);
            assertThat(play.events(AshardalonEvent.CardDrawn.class))
                    .anyMatch(drawn -> drawn.kind() == CardKind.CHAMBER);
        }
    }

    @Test
    void anArcherTwoTilesOffShootsWithoutMovingAndDealsItsMissDamage() {
        Play play = hall("#Q........m#", "#..........#")
                .figure('m', "orc-archer")
                .dice(1)
                .start()
                .endTurn();
        assertThat(play.square("m")).isEqualTo(new Square(10, 1));
        assertThat(play.hp("quinn")).isEqualTo(7);
    }

    @Test
    void twoTiesInARowEachEndInExactlyOneAttack() {
        Play play = hall("#Q...m.#", "#V...n.#")
                .figure('m', "orc-smasher")
                .figure('n', "snake")
                .dice(1, 1)
                .start()
                .play("end");
        assertThat(play.legal()).containsExactly("choose quinn", "choose vistra");
        assertThat(play.settle().attacks()).extracting(Attacked::card).containsExactly("orc-smasher", "snake");
        assertThat(play.view().activeSeat()).isEqualTo(1);
    }

    @Test
    void aMonsterWithNoRoomBesideItsTargetTakesTheNextOrDoesNotAttack() {
        assertThat(targets(hall("#Qa.m......#", "#bc.......V#")
                        .figure('m', "orc-smasher")
                        .dice(1)
                        .start()
                        .endTurn()))
                .containsExactly("vistra");
        Play stuck =
                hall("#Qa.m..#", "#bc....#").figure('m', "orc-smasher").start().endTurn();
        assertThat(stuck.attacks()).isEmpty();
        assertThat(stuck.view().turn()).isEqualTo(2);
    }

    @Test
    void aPowerThatRollsTwiceCostsOneActionAndAHeroMayLevelUpBetweenTheRolls() {
        Play play = hall("#Va#", "#..#")
                .give("vistra", "reaping-strike")
                .experience("grell", "gibbering-mouther")
                .dice(20, 20)
                .start()
                .play("use reaping-strike", "level-up");
        assertThat(play.attacks()).hasSize(1);
        play.settle();
        assertThat(List.of(
                        play.hero("vistra").level(),
                        play.hero("vistra").actionsLeft(),
                        play.attacks().size()))
                .containsExactly(2, 1, 2);
        assertThat(play.events(AshardalonEvent.Damaged.class))
                .extracting(AshardalonEvent.Damaged::amount)
                .endsWith(2);
    }

    @Test
    void aHeroRemovedByTimeLeapComesBackWithoutTheCurse() {
        Play play =
                hall("#QV....#", "#......#").stack("time-leap", DUMMY).start().endTurn();
        assertThat(play.hero("quinn").status()).isEqualTo(HeroStatus.AWAY);
        assertThat(play.square(DUMMY)).isEqualTo(new Square(1, 1));
        play.play("end", "tile 1,0").settle();
        assertThat(tileOf(play, "quinn")).isEqualTo(1);
        assertThat(play.hero("quinn").curses()).isEmpty();
        assertThat(play.hero("quinn").actionsLeft()).isEqualTo(2);
    }
}
