package io.dungeonsim.ashardalon;

import static io.dungeonsim.ashardalon.CardScenarios.DUMMY;
import static io.dungeonsim.ashardalon.CardScenarios.encounters;
import static io.dungeonsim.ashardalon.CardScenarios.hall;
import static io.dungeonsim.ashardalon.CardScenarios.map;
import static io.dungeonsim.ashardalon.CardScenarios.targets;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.AshardalonEvent.Attacked;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of a turn, and each switch that changes them. */
class TurnRulesTest {
    private static final String FOUR_TILES = """
        ########
        #......#
        #......#
        #..Q...#
        #......#
        #......#
        #......#
        ########
        """;

    private static Scenario duel() {
        return hall("#Va....#", "#......#").give("vistra", "sure-strike");
    }

    @Test
    void aHeroMovesAndAttacksInEitherOrderOrMovesTwiceButNeverAttacksTwice() {
        assertThat(duel().start().play("use sure-strike").legal()).containsExactlyInAnyOrder("move", "end");
        assertThat(duel().start().walk(1, 2).legal()).containsExactlyInAnyOrder("move", "use sure-strike", "end");
        assertThat(duel().start().walk(1, 2).walk(2, 2).view().turn()).isEqualTo(2);
    }

    @Test
    void aDazedHeroHasOneActionForOnePhase() {
        Play play = duel().condition("vistra", Condition.DAZED).start().walk(1, 2);
        assertThat(List.of(play.view().turn(), play.hero("vistra").actionsLeft()))
                .containsExactly(2, 2);
    }

    @Test
    void aHeroCrossesHeroesButNotMonstersAndStopsOnNeither() {
        assertThat(hall("#QV....#", "#.K....#")
                        .hp("keyleth", 0)
                        .start()
                        .play("move")
                        .legal())
                .contains("square 3,1")
                .doesNotContain("square 2,1", "square 2,2");
        assertThat(hall("#.Qa...#", "#..b...#").start().play("move").legal())
                .doesNotContain("square 3,1", "square 4,1");
    }

    @Test
    void nobodySqueezesDiagonallyBetweenTwoWalls() {
        assertThat(hall("#.Q#...#", "#.#....#").start().play("move").legal()).doesNotContain("square 3,2");
    }

    @Test
    void aDiagonalStepAcrossTilesNeedsItsSwitch() {
        assertThat(map(FOUR_TILES)
                        .rule("heroes.quinn.speed", 1)
                        .start()
                        .play("move")
                        .legal())
                .contains("square 2,2", "square 4,3")
                .doesNotContain("square 4,2", "square 4,4");
        assertThat(map(FOUR_TILES)
                        .official()
                        .rule("heroes.quinn.speed", 1)
                        .start()
                        .play("move")
                        .legal())
                .contains("square 4,2", "square 4,4");
    }

    @Test
    void tilesAreNeverCountedDiagonally() {
        Play play = map(FOUR_TILES.replace("#......#\n########", "#.....a#\n########"))
                .give("quinn", "sacred-flame")
                .start();
        assertThat(play.legal()).doesNotContain("use sacred-flame");
    }

    @Test
    void aWallBlocksATracedLineButNotAPath() {
        assertThat(hall("#Q#..a.#", "#......#")
                        .give("quinn", "sacred-flame")
                        .start()
                        .legal())
                .doesNotContain("use sacred-flame");
        assertThat(hall("#Q#..a.#", "#......#")
                        .official()
                        .give("quinn", "sacred-flame")
                        .start()
                        .legal())
                .contains("use sacred-flame");
    }

    @Test
    void aRollEqualToTheArmorHitsAndATwentyAlwaysDoes() {
        assertThat(duel().dice(4).start().play("use sure-strike").hp("a")).isEqualTo(8);
        assertThat(duel().dice(3).start().play("use sure-strike").hp("a")).isEqualTo(9);
        assertThat(duel().rule("monsters.dummy.ac", 40)
                        .dice(20)
                        .start()
                        .play("use sure-strike")
                        .hp("a"))
                .isEqualTo(8);
    }

    @Test
    void onlyALevelTwoHeroDealsMoreOnATwenty() {
        assertThat(duel().veteran("vistra")
                        .dice(20)
                        .start()
                        .play("use sure-strike")
                        .hp("a"))
                .isEqualTo(7);
        assertThat(duel().veteran("vistra")
                        .dice(19)
                        .start()
                        .play("use sure-strike")
                        .hp("a"))
                .isEqualTo(8);
    }

    @Test
    void levellingUpOnADisableRollKeepsTheDamageAndAddsADaily() {
        Play play = duel().hp("vistra", 5)
                .experience("grell", "gibbering-mouther")
                .token("lava-flow", 2, 2)
                .dice(20)
                .start()
                .play("disable lava-flow", "level-up", "card into-the-fray");
        assertThat(List.of(
                        play.hp("vistra"),
                        play.hero("vistra").maxHp(),
                        play.view().experience()))
                .containsExactly(7, 10, 0);
        assertThat(play.cards("vistra")).contains("into-the-fray");
    }

    @Test
    void theKillThatRolledTheTwentyHelpsToPayForTheLevel() {
        Play play = duel().hp("a", 1)
                .experience("grell", "grell")
                .dice(20)
                .start()
                .play("use sure-strike", "level-up")
                .settle();
        assertThat(play.hero("vistra").level()).isEqualTo(2);
    }

    @Test
    void experienceIsSpentAsWholeCardsWithNoChange() {
        Play play = duel().experience("gibbering-mouther", "legion-devil")
                .stack("unbearable-heat")
                .start()
                .play("end", "cancel")
                .settle();
        assertThat(List.of(play.hp("vistra"), play.view().experience())).containsExactly(8, 0);
        assertThat(duel().experience("grell", "grell")
                        .stack("unbearable-heat")
                        .start()
                        .play("end")
                        .hp("vistra"))
                .isEqualTo(7);
    }

    @Test
    void twoKillsInATurnEarnOneTreasureWhichMayBeGivenAway() {
        Play play = hall("#Ha#", "#Qb#")
                .party("heskan", "quinn")
                .rule("treasure.per-turn", 1)
                .hp("a", 1)
                .hp("b", 1)
                .give("heskan", "shock-sphere")
                .stack("magic-sword-1")
                .start()
                .play("use shock-sphere", "choose quinn")
                .settle();
        assertThat(play.cards("quinn")).containsExactly("magic-sword-1");
        assertThat(play.hero("heskan").items()).isEmpty();
        assertThat(play.view().kills()).isEqualTo(2);
    }

    @Test
    void exploringNeedsAnEdgeSquareUnlessTheVariantIsOn() {
        assertThat(hall("#Q..", "#...").start().endTurn().view().tiles()).hasSize(1);
        assertThat(hall("#Q..", "#...")
                        .rule("explore.from", "tile")
                        .stack("w03", DUMMY)
                        .start()
                        .endTurn()
                        .view()
                        .tiles())
                .hasSize(2);
    }

    @Test
    void onACornerThePlayerPicksTheEdge() {
        assertThat(map("#..Q\n#...\n#...\n####").start().play("end").legal())
                .containsExactly("edge 0,0 north", "edge 0,0 east");
    }

    @Test
    void aNewTileTurnsItsTriangleToTheExploredEdge() {
        Play play = hall("#..Q", "#...").stack("w01", DUMMY).start().endTurn();
        AshardalonView.Tile laid = play.view().tiles().get(1);
        assertThat(laid.entry()).contains(Direction.WEST);
        assertThat(laid.unexplored()).containsExactly(Direction.SOUTH);
        assertThat(play.square(DUMMY)).isEqualTo(new Square(5, 2));
    }

    @ParameterizedTest
    @CsvSource({
        "false,w03,0",
        "false,b04,0",
        "true,w03,0",
        "true,b04,1",
        "false,long-hallway-white b04,1",
        "false,long-hallway-black w03,0",
        "true,long-hallway-black w03,1",
        "true,long-hallway-black b04,1",
        "false,long-hallway-white long-hallway-black w03,1"
    })
    void eachTileLaidGetsAMonsterAndBlackOnesAtMostOneEncounter(boolean official, String tiles, int drawn) {
        List<String> laid = List.of(tiles.split(" ", -1));
        Play play = hall("#..Q", "#...")
                .rule("encounter.on-black-tile", official)
                .stack((tiles + " dummy orc-smasher snake").split(" ", -1))
                .dice(1, 1, 1)
                .start()
                .endTurn();
        assertThat(play.events(AshardalonEvent.TileLaid.class))
                .extracting(AshardalonEvent.TileLaid::tile)
                .isEqualTo(laid);
        assertThat(play.figures()).hasSameSizeAs(laid);
        assertThat(encounters(play)).hasSize(drawn);
    }

    @Test
    void aPlayerWhoHasThatMonsterAlreadyDrawsAnother() {
        assertThat(hall("#a.Q", "#...")
                        .stack("w03", DUMMY, "snake")
                        .start()
                        .endTurn()
                        .figures())
                .containsExactly(DUMMY, "snake");
    }

    @Test
    void matchingMonstersAllActOnEitherCard() {
        Play play = hall("#Qm...V#", "#....n.#")
                .figure('m', "orc-smasher")
                .figure('n', "orc-smasher", "vistra")
                .start()
                .endTurn();
        assertThat(targets(play)).containsExactlyInAnyOrder("quinn", "vistra");
    }

    @Test
    void aKillRemovesAnyMatchingCardOrElseTheKillersOwnFirst() {
        for (String rule : List.of("any", "own-first")) {
            Play play = hall("#Vn...Q#", "#....m.#")
                    .party("vistra", "quinn")
                    .rule("monsters.discard", rule)
                    .figure('m', "snake")
                    .figure('n', "snake", "quinn")
                    .give("vistra", "sure-strike")
                    .dice(10)
                    .start()
                    .play("use sure-strike");
            if (rule.equals("any")) {
                play.play("choose quinn");
            }
            assertThat(play.cards("quinn").contains("snake")).isEqualTo(rule.equals("own-first"));
            assertThat(play.cards("vistra").contains("snake")).isEqualTo(rule.equals("any"));
        }
    }

    @Test
    void theVillainPhaseFollowsItsOrder() {
        for (String order : List.of("encounter-last", "encounter-first")) {
            Play play = hall("#Qm#", "#..#")
                    .rule("villain-phase.order", order)
                    .token("poisoned-dart-trap", 2, 2)
                    .figure('m', "orc-smasher")
                    .stack("bulls-eye")
                    .dice(1, 1, 1)
                    .start()
                    .endTurn();
            assertThat(play.attacks())
                    .extracting(Attacked::card)
                    .isEqualTo(
                            order.equals("encounter-last")
                                    ? List.of("orc-smasher", "poisoned-dart-trap", "bulls-eye")
                                    : List.of("bulls-eye", "poisoned-dart-trap", "orc-smasher"));
        }
    }

    @Test
    void monstersIgnoreADownedHeroWhoTakesNoMoreDamage() {
        Play play = hall("#Q...mK#", "#V.....#")
                .figure('m', "orc-smasher")
                .hp("keyleth", 0)
                .stack("unbearable-heat")
                .dice(1)
                .start()
                .endTurn();
        assertThat(targets(play)).hasSize(1).doesNotContain("keyleth");
        assertThat(play.hp("keyleth")).isZero();
    }

    @Test
    void thePartyLosesOnlyWhenADownedHeroStartsATurnWithNoSurge() {
        Play play = hall("#QV#", "#..#").rule("party.surges", 0).hp("vistra", 0).start();
        assertThat(play.state().isOver()).isFalse();
        assertThat(play.endTurn().state().isOver()).isTrue();
        assertThat(play.state().isWon()).isFalse();
    }

    @Test
    void thePresetsGiveOneSurgeMoreOrFewer() {
        for (String preset : List.of("easy", "hard")) {
            var rules = AshardalonRules.of(AshardalonRules.defaults().toRules().withPreset(preset));
            assertThat(Play.of(rules, 1).view().surges()).isEqualTo(preset.equals("easy") ? 3 : 1);
        }
    }

    @Test
    void eachHeroStartsBesideTheStairsWithFivePowersAndOneItem() {
        Play play = Play.of(AshardalonRules.defaults().withHeroes("quinn", "vistra", "keyleth", "tarak", "haskan"), 3)
                .settle();
        assertThat(play.view().heroes()).hasSize(5).allSatisfy(hero -> {
            assertThat(hero.powers()).hasSize(5);
            assertThat(hero.items()).hasSize(1);
            assertThat(hero.square().orElseThrow().toString())
                    .isIn("2,0", "3,0", "4,0", "5,0", "2,1", "2,2", "5,1", "5,2");
        });
    }
}
