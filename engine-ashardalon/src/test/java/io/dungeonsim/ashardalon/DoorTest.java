package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoorTest {
    private static final String DOOR = """
            #DD#
            #Q.#
            #.V#
            #.K#
            """;
    private static final String CORRIDOR = """
            ####
            #a.#
            #..#
            #..#
            #DD#
            #..#
            #..#
            #.Q#
            #..#
            #..#
            #..#
            ####
            """;

    private static AshardalonView.DoorState door(Play play, int tile) {
        return play.view().tiles().get(tile).door();
    }

    @Test
    void anUnlockedDoorOpensForNoAction() {
        Play play = Scenario.on(DOOR).stack("unlocked-door").start().play("open 0,0");

        assertThat(door(play, 0)).isEqualTo(AshardalonView.DoorState.OPEN);
        assertThat(play.hero("quinn").actionsLeft()).isEqualTo(2);
    }

    @Test
    void aTrappedDoorHurtsEachAdjacentHeroAndOpens() {
        Play play = Scenario.on(DOOR.replace("Q.", "QT"))
                .stack("trapped-door")
                .start()
                .play("open 0,0");

        assertThat(play.view().heroes()).extracting(AshardalonView.Hero::hp).containsExactly(7, 8, 8, 7);
        assertThat(door(play, 0)).isEqualTo(AshardalonView.DoorState.OPEN);
    }

    @ParameterizedTest
    @CsvSource({"9, LOCKED", "10, OPEN"})
    void aLockedDoorTakesTheAttackAndARollOf10(int die, AshardalonView.DoorState state) {
        Play play = Scenario.on(DOOR).stack("locked-door").dice(die).start().play("open 0,0");
        assertThat(play.legal()).containsExactly("move", "unlock 0,0", "end");

        play.play("unlock 0,0");

        assertThat(door(play, 0)).isEqualTo(state);
        assertThat(play.legal()).containsExactly("move", "end");
    }

    @Test
    void theEdgeBehindAClosedDoorCannotBeExplored() {
        Play play = Scenario.on(DOOR).stack("unlocked-door").start();
        assertThat(play.view().tiles().get(0).unexplored()).containsExactly(Direction.SOUTH);

        assertThat(play.play("open 0,0").view().tiles().get(0).unexplored())
                .containsExactly(Direction.NORTH, Direction.SOUTH);
    }

    @Test
    void aClosedDoorBlocksMovementAndTargetingForBothSides() {
        Play play = Scenario.on(CORRIDOR)
                .official()
                .figure('a', "orc-archer")
                .give("quinn", "sacred-flame")
                .start();
        assertThat(play.legal()).containsExactly("move", "end");
        assertThat(play.play("move").legal()).contains("square 1,5").doesNotContain("square 1,4", "square 1,3");

        play.play("square 1,6").endTurn();

        assertThat(play.attacks()).isEmpty();
        assertThat(play.square("a")).isEqualTo(new Square(1, 1));
    }

    @Test
    void aMoveBrokenOffAtADoorGoesOnWithTheStepsLeft() {
        Play play = Scenario.on(CORRIDOR).stack("unlocked-door").start();

        play.walk(2, 5).play("open 0,1", "move");

        assertThat(play.legal()).contains("square 2,2").doesNotContain("square 2,1");
        assertThat(play.play("square 2,2").hero("quinn").actionsLeft()).isOne();
    }

    @Test
    void heskanOpensADoorFromAnywhereOnItsTile() {
        assertThat(Scenario.on(CORRIDOR.replace('Q', 'H')).start().legal()).contains("open 0,1");
    }

    @ParameterizedTest
    @CsvSource({"2, OPEN", "7, CLOSED"})
    void aDoorSymbolGetsATokenOnlyWhereTheAdventureSaysSo(int adventure, AshardalonView.DoorState state) {
        Play play = Scenario.on(DOOR.replace("DD", "..").replace("#..#\n#Q.#", "#Q.#\n#..#"))
                .rule("adventure", adventure)
                .stack("b01")
                .start()
                .endTurn();

        assertThat(door(play, 1)).isEqualTo(state);
    }

    @Test
    void nothingLandsInTheVaultBehindItsClosedDoor() {
        Play play = Scenario.on(DOOR.replace("DD", "..").replace("#..#\n#Q.#", "#Q.#\n#..#"))
                .rule("adventure", 7)
                .rule("monsters.legion-devil.tactics", "")
                .stack("vault", "legion-devil")
                .start()
                .endTurn();

        assertThat(play.view().figures())
                .hasSize(3)
                .allMatch(figure -> figure.square().y() >= -1);
    }
}
