package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ScenarioTest {
    @Test
    void aHitThatKillsEarnsExperience() {
        Play play = Scenario.on("""
                        ####
                        #Va#
                        #..#
                        ####
                        """)
                .figure('a', "snake")
                .give("vistra", "sure-strike")
                .dice(2)
                .start();

        play.play("use sure-strike");

        assertThat(play.figures()).isEmpty();
        assertThat(play.view().experience()).isEqualTo(1);
    }

    @Test
    void aMonsterClosesOnTheSquareThatThePlayerPicksAndAttacks() {
        Play play = Scenario.on("""
                        ########
                        #Q......
                        #.....a.
                        ########
                        """).figure('a', "orc-smasher").dice(7).start();

        play.play("end");
        assertThat(play.legal()).containsExactly("square 2,1", "square 1,2", "square 2,2");
        play.play("square 2,2");

        assertThat(play.square("a")).isEqualTo(new Square(2, 2));
        assertThat(play.hp("quinn")).isEqualTo(7);
    }
}
