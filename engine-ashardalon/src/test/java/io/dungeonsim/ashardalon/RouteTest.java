package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RouteTest {
    private static Play crossing(int speed) {
        return Scenario.on("""
                        ########
                        #.......
                        #.......
                        #..##..#
                        #..##..#
                        #.......
                        #Q......
                        ########
                        """)
                .rule("heroes.quinn.speed", speed)
                .token("volcanic-vapors", 1, 1)
                .start();
    }

    @Test
    void aWalkGoesRoundAMarkedTileWhenItHasTheSteps() {
        assertThat(crossing(9).walk(4, 1).hero("quinn").conditions()).isEmpty();
    }

    @Test
    void aWalkCrossesAMarkedTileWhenNoOtherWayIsShortEnough() {
        assertThat(crossing(6).walk(4, 1).hero("quinn").conditions()).containsExactly(Condition.POISONED);
    }
}
