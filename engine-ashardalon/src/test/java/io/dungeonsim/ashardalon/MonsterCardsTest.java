package io.dungeonsim.ashardalon;

import static io.dungeonsim.ashardalon.CardScenarios.assertBonuses;
import static io.dungeonsim.ashardalon.CardScenarios.conditions;
import static io.dungeonsim.ashardalon.CardScenarios.firstDamage;
import static io.dungeonsim.ashardalon.CardScenarios.gained;
import static io.dungeonsim.ashardalon.CardScenarios.hall;
import static io.dungeonsim.ashardalon.CardScenarios.map;
import static io.dungeonsim.ashardalon.CardScenarios.targets;
import static io.dungeonsim.ashardalon.CardScenarios.tileOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.AshardalonEvent.Attacked;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The numbers and tactics of each monster and villain. */
class MonsterCardsTest {
    /** Sets a figure beside Quinn, or on the far side of a tile that many away. */
    private static Scenario facing(String card, int tiles) {
        String upper = tiles == 0
                ? "#Qm................#"
                : "#Q" + ".".repeat(4 * tiles) + "m" + ".".repeat(16 - 4 * tiles) + "#";
        return hall(upper, "#....S...S...S...S.#").figure('m', card);
    }

    @ParameterizedTest
    @CsvSource({
        "cave-bear,14,2,2",
        "duergar-guard,16,2,2",
        "gibbering-mouther,14,2,3",
        "grell,15,2,2",
        "human-cultist,14,1,1",
        "kobold-dragonshield,16,1,1",
        "legion-devil,16,1,3",
        "orc-archer,13,1,1",
        "orc-smasher,15,2,2",
        "snake,13,1,1",
        "meerak,17,6,5",
        "margrath,16,8,5",
        "kraash,14,7,5",
        "bellax,17,9,6",
        "otyugh,14,10,5",
        "rage-drake,13,6,5",
        "ashardalon,16,12,6"
    })
    void aFigureHasItsPrintedNumbersAndApproachesFromAfarByOneTile(String card, int ac, int hp, int xp) {
        Play play = facing(card, 4).start();
        AshardalonView.Figure figure = play.view().figures().get(0);
        assertThat(List.of(figure.armorClass(), figure.hp(), figure.experience()))
                .containsExactly(ac, hp, xp);
        assertThat(tileOf(play.endTurn(), "m")).isEqualTo(3);
        assertThat(play.attacks()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "cave-bear,0,6,2,0,,true",
        "cave-bear,1,8,2,0,dazed,true",
        "duergar-guard,0,8,1,0,,true",
        "gibbering-mouther,1,8,1,0,dazed,false",
        "grell,0,7,1,1,poisoned,true",
        "grell,1,7,1,0,dazed,true",
        "human-cultist,1,6,1,0,poisoned,true",
        "kobold-dragonshield,0,7,1,0,,true",
        "legion-devil,1,11,1,0,,true",
        "orc-archer,0,6,1,0,,true",
        "orc-archer,2,6,2,1,,false",
        "orc-smasher,1,9,1,0,,true",
        "snake,1,7,0,0,poisoned,true",
        "meerak,1,8,2,0,,true",
        "margrath,1,8,1,0,poisoned,true",
        "kraash,1,8,1,0,,false",
        "otyugh,0,12,3,1,,true",
        "otyugh,2,10,2,0,dazed,true",
        "rage-drake,1,10,1,0,dazed,true",
        "ashardalon,1,10,1,0,dazed,true"
    })
    void aTacticAttacksAsPrinted(
            String card, int tiles, int bonus, int hit, int miss, String condition, boolean endsAdjacent) {
        Play struck = facing(card, tiles).dice(19).start().endTurn();
        Play missed = facing(card, tiles).dice(1).start().endTurn();
        assertBonuses(struck, bonus);
        assertThat(List.of(firstDamage(struck, "quinn", card), firstDamage(missed, "quinn", card)))
                .containsExactly(hit, miss);
        assertThat(gained(struck, "quinn")).isEqualTo(condition == null ? List.of() : List.of(condition));
        assertThat(gained(missed, "quinn")).isEmpty();
        assertThat(struck.adjacent("quinn", "m")).isEqualTo(endsAdjacent);
    }

    @ParameterizedTest
    @CsvSource({
        "1,1,",
        "4,1,",
        "5,2,",
        "8,2,",
        "9,1,dazed",
        "12,1,dazed",
        "13,1,poisoned",
        "16,1,poisoned",
        "17,1,",
        "20,1,"
    })
    void bellaxRollsForARayAndAimsItAtTheHealthiestWithinThreeTiles(int ray, int damage, String condition) {
        Play play = hall("#.....Q......V.m...#", "#..................#")
                .figure('m', "bellax")
                .give("quinn", "magic-sword-1")
                .hp("vistra", 7)
                .dice(ray, 19)
                .start()
                .endTurn();
        assertBonuses(play, 8);
        assertThat(play.hp("quinn")).isEqualTo(8 - damage);
        assertThat(gained(play, "quinn")).isEqualTo(condition == null ? List.of() : List.of(condition));
        assertThat(play.hero("quinn").items().isEmpty()).isEqualTo(ray <= 4);
        assertThat(tileOf(play, "quinn")).isEqualTo(ray >= 17 ? 0 : 1);
    }

    @Test
    void bellaxBacksAwayFromAnAdjacentHero() {
        Play play = facing("bellax", 0).dice(5, 1).start().endTurn();
        assertThat(play.hp("quinn")).isEqualTo(7);
        assertThat(play.square("m").x()).isEqualTo(3);
    }

    @Test
    void aBearClawsItsTileAndAMoutherEveryoneWithinOne() {
        assertThat(targets(hall("#QV.K.....T#", "#..m.......#")
                        .figure('m', "cave-bear")
                        .start()
                        .endTurn()))
                .containsExactly("quinn", "vistra");
        assertThat(targets(hall("#QV.K.....T#", "#..m.......#")
                        .figure('m', "gibbering-mouther")
                        .start()
                        .endTurn()))
                .containsExactly("quinn", "vistra", "keyleth");
    }

    @Test
    void aSentryOneTileOffApproachesWithoutAttacking() {
        for (String sentry : List.of("duergar-guard", "kobold-dragonshield")) {
            Play play = facing(sentry, 1).start().endTurn();
            assertThat(tileOf(play, "m")).isZero();
            assertThat(play.attacks()).isEmpty();
        }
    }

    @Test
    void legionDevilsComeInThreesAndPayWhenTheLastDies() {
        Play play = hall("#..H", "#...")
                .give("heskan", "arc-lightning")
                .veteran("heskan")
                .stack("w03", "legion-devil")
                .dice(1, 1, 1, 19, 19, 1, 19)
                .start()
                .endTurn();
        assertThat(play.figures()).hasSize(3);
        assertBonuses(play, 11, 11, 11);
        play.play("use arc-lightning");
        play.play(play.legal().get(0)).play(play.legal().get(0));
        assertThat(List.of(play.figures().size(), play.view().experience())).containsExactly(1, 0);
        assertThat(play.endTurn().play("use arc-lightning").view().experience()).isEqualTo(3);
    }

    @Test
    void meerakSlipsAwayAfterStrikingAndStalksTheHealthiest() {
        Play play = facing("meerak", 0).dice(19).start().play("end", "tile 1,0", "square 6,1");
        assertThat(play.hp("quinn")).isEqualTo(6);
        assertThat(play.square("m")).isEqualTo(new Square(6, 1));
        assertThat(tileOf(
                        hall("#Q.......m............V#", "#......................#")
                                .figure('m', "meerak")
                                .hp("quinn", 7)
                                .start()
                                .endTurn(),
                        "m"))
                .isEqualTo(3);
    }

    @Test
    void margrathPushesATileAwayOrNowhereAgainstAWall() {
        Play play = hall("#mQ....#", "#......#")
                .figure('m', "margrath")
                .dice(19, 19)
                .start()
                .endTurn();
        assertThat(List.of(play.hp("quinn"), tileOf(play, "quinn"))).containsExactly(7, 1);
        assertThat(hall("#mQ#", "#..#")
                        .figure('m', "margrath")
                        .dice(19)
                        .start()
                        .endTurn()
                        .square("quinn"))
                .isEqualTo(new Square(2, 1));
    }

    @Test
    void kraashBlowsACrowdTheWayItsTilesTrianglePoints() {
        Play play = map("""
            ####
            #QV#
            #..#
            #..#
            #..#
            #Km#
            #..#
            ####
            """).figure('m', "kraash").dice(19, 1).start().endTurn();
        assertThat(targets(play)).containsExactly("quinn", "vistra");
        assertThat(List.of(play.tile("quinn").y(), play.tile("vistra").y())).containsExactly(1, 0);
    }

    @Test
    void theOtyughBitesTheHealthiestBesideItsFootprint() {
        assertThat(targets(hall("#...Qm.....#", "#......V...#")
                        .figure('m', "otyugh")
                        .hp("quinn", 7)
                        .start()
                        .endTurn()))
                .containsExactly("vistra");
    }

    @Test
    void theRageDrakeSurvivesItsFirstFallAndComesBackEnraged() {
        Play play = hall("#m.V.......#", "#..........#")
                .figure('m', "rage-drake")
                .hp("m", 1)
                .give("vistra", "sure-strike")
                .dice(10, 19)
                .start()
                .play("use sure-strike");
        assertThat(play.view().experience()).isZero();
        play.endTurn();
        assertBonuses(play, 11, 10);
        assertThat(List.of(play.hp("m"), play.view().figures().get(0).armorClass()))
                .containsExactly(10, 15);
        assertThat(List.of(play.hp("vistra"), tileOf(play, "vistra"))).containsExactly(6, 2);
    }

    @Test
    void theEnragedDrakeApproachesByTwoTilesAndChargesForThree() {
        Play play = facing("rage-drake", 3).hp("m", 0).dice(19).start().endTurn();
        assertThat(tileOf(play, "m")).isEqualTo(1);
        assertBonuses(play.endTurn(), 12);
        assertThat(play.hp("quinn")).isEqualTo(5);
        assertThat(conditions(play, "quinn")).containsExactly(Condition.DAZED);
    }

    @Test
    void ashardalonSweepsTwoNeighboursAndOtherwiseBitesTheFarthest() {
        Play swept = hall("#....m..Q..#", "#.......V..#")
                .figure('m', "ashardalon")
                .then(play -> play.position()
                        .figures
                        .put(play.number("m"), play.position().board.squareAt(6, 1)))
                .dice(19, 1)
                .start()
                .endTurn();
        assertThat(targets(swept)).containsExactly("quinn", "vistra");
        assertThat(gained(swept, "quinn")).isEmpty();
        assertThat(targets(hall("#..Q.m.....#", "#.........V#")
                        .figure('m', "ashardalon")
                        .dice(1)
                        .start()
                        .endTurn()))
                .containsExactly("vistra");
    }

    @Test
    void everyVillainActsInEveryPlayersPhaseAheadOfTheirMonsters() {
        Play play = hall("#Qn...m#", "#V.....#")
                .figure('n', "orc-smasher")
                .figure('m', "kraash")
                .dice(1, 1, 1, 1, 1)
                .start()
                .endTurn()
                .endTurn();
        assertThat(play.attacks())
                .extracting(Attacked::card)
                .containsExactly("kraash", "kraash", "orc-smasher", "kraash", "kraash");
    }
}
