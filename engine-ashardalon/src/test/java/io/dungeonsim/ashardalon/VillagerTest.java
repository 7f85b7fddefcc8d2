package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VillagerTest {
    private static final String HALL = """
            ################
            #Q.............#
            #.............a#
            ################
            """;

    private static Play after(String map, String villager, int... dice) {
        Scenario scenario = Scenario.on(map).figure('a', villager).dice(dice).rule("monsters.snake.tactics", "");
        return (map.contains("s") ? scenario.figure('s', "snake") : scenario)
                .start()
                .endTurn();
    }

    @ParameterizedTest
    @CsvSource({"alek, 1, 5", "cassi, 9, 12", "donnel, 13, 16", "elizar, 17, 20"})
    void aVillagerApproachesOnlyOnItsOwnFacesOfTheDie(String villager, int low, int high) {
        assertThat(after(HALL, villager, low).tile("a").x()).isEqualTo(2);
        assertThat(after(HALL, villager, high).tile("a").x()).isEqualTo(2);
        assertThat(after(HALL, villager, high % 20 + 1).tile("a").x()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({"alek, 1", "brandis, 6", "cassi, 9"})
    void aTimidVillagerStepsBesideAHeroWithinOneTile(String villager, int die) {
        assertThat(after(HALL.replace("a", ".").replace("#Q.....", "#Q....a"), villager, die)
                        .adjacent("a", "quinn"))
                .isTrue();
    }

    @Test
    void alekAttacksAnAdjacentMonsterWithNoHeroNear() {
        Play play = after(HALL.replace(".a", "sa"), "alek", 1, 12);

        assertThat(play.attacks()).singleElement().matches(attack -> attack.bonus() == 1 && attack.hit());
        assertThat(play.figures()).containsExactly("alek");
    }

    @Test
    void donnelClosesOnAMonsterWithinOneTile() {
        Play play = after(HALL.replace(".....a", "s....a"), "donnel", 13, 10);

        assertThat(play.adjacent("a", "s")).isTrue();
        assertThat(play.attacks()).singleElement().matches(attack -> attack.bonus() == 2 && !attack.hit());
    }

    @Test
    void elizarFreezesWithAMonsterWithinOneTile() {
        assertThat(after(HALL.replace(".....a", "s....a"), "elizar", 17).square("a"))
                .isEqualTo(new Square(14, 2));
    }

    @Test
    void brandisLaysTheBottomTileWithAMonsterAtAnEdgeOfHisTile() {
        Play play = Scenario.on(HALL.replace(".#", "..").replace("a#", "a."))
                .figure('a', "brandis")
                .bottomTile("b11")
                .stack("grell")
                .dice(8)
                .start()
                .endTurn();

        assertThat(play.events(AshardalonEvent.TileLaid.class))
                .containsExactly(new AshardalonEvent.TileLaid("b11", new TilePosition(4, 0)));
        assertThat(play.figures()).containsExactly("brandis", "grell");
    }

    @Test
    void brandisApproachesAnUnexploredEdge() {
        assertThat(after(HALL.replace("#Q", ".Q").replace("\n#.", "\n.."), "brandis", 6)
                        .tile("a")
                        .x())
                .isEqualTo(2);
    }

    @Test
    void aMonsterPrefersAVillagerToANearerHero() {
        Play play = Scenario.on("""
                        ########
                        #Qs....#
                        #.....a#
                        ########
                        """)
                .figure('a', "cassi")
                .figure('s', "orc-smasher")
                .dice(1, 5)
                .start()
                .endTurn();

        assertThat(play.attacks())
                .singleElement()
                .matches(attack -> attack.target().card().equals("cassi") && attack.armorClass() == 14);
        assertThat(play.figures()).containsExactly("orc-smasher");
        assertThat(play.view().kills()).isZero();
    }
}
