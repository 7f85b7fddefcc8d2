package io.dungeonsim.app.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BareStrategyNamesTest {
    private static final BareStrategyNames NAMES =
            new BareStrategyNames(new Versions("game", 1, Map.of("greedy", 2, "mcts", 3)));

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            --vs      ~ hp=3 Strategy=Greedy seat.1=mcts:mistakes=5%  ~ hp=3 Strategy=Greedy@2 seat.1=mcts@3:mistakes=5%
            --vs      ~ strategy=greedy@1 name=greedy                 ~ strategy=greedy@1 name=greedy
            --vs      ~ seat.0=greedy seat.1=exec:bot strategy=greedy ~ seat.0=greedy@2 seat.1=exec:bot strategy=greedy
            --vary    ~ strategy=mcts:n=5,rollout=greedy, greedy      ~ strategy=mcts@3:n=5,rollout=greedy, greedy@2
            --vary    ~ seat.1=greedy;greedy.bot;$1/greedy.java       ~ seat.1=greedy@2;greedy.bot;$1/greedy.java
            --vary    ~ strategy.rollout=greedy,mcts                  ~ strategy.rollout=greedy,mcts
            --seat    ~ 1=greedy                                      ~ 1=greedy@2
            --entrant ~ mcts:rollout=greedy                           ~ mcts@3:rollout=greedy
            --judge   ~ greedy                                        ~ greedy@2
            --set     ~ strategy=greedy                               ~ strategy=greedy
            """)
    void onlyAStrategysOwnBareNameGainsAVersion(String option, String typed, String versioned) {
        assertThat(NAMES.addVersions(List.of("run", option, typed))).containsExactly("run", option, versioned);
        assertThat(NAMES.addVersions(List.of(option + "=" + typed))).containsExactly(option + "=" + versioned);
    }
}
