package io.dungeonsim.explain;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategySpec;
import io.dungeonsim.toy.Wager;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PlaytestTest {
    @Test
    void mistakesAreMeasuredInEachCompetingSeatThatPeopleTook() {
        var game = Wager.game();
        var random = Strategies.of(game.type()).parse("random");
        var matches = LongStream.rangeClosed(1, 10).mapToObj(game::start).toList();
        matches.forEach(random.newBot(game)::finish);
        StrategySpec<String, Wager.View> first =
                StrategySpec.of((decision, rng) -> decision.moves().get(0));

        var findings =
                Playtest.of(matches, first).seats(List.of(0, 1)).samples(2).run();

        long others = matches.stream()
                .flatMap(match -> match.history().stream())
                .filter(move -> !move.equals("keep red"))
                .count();
        assertThat(findings.mistakeKinds().stream()
                        .mapToLong(PlaytestFindings.MistakeKind::examined)
                        .sum())
                .isEqualTo(others);
        assertThat(findings.crashes()).isEmpty();
    }
}
