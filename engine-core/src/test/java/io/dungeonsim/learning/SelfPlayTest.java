package io.dungeonsim.learning;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.toy.Wager;
import org.junit.jupiter.api.Test;

class SelfPlayTest {
    @Test
    void selfPlayLearnsEverySeatAndGivesTheSameBytesOnAnyThreads() {
        var game = Wager.game();
        BotFile bot =
                Training.of(game).effort(0.015).testGames(300).threads(1).run().bot();

        assertThat(Training.of(game)
                        .effort(0.015)
                        .testGames(300)
                        .threads(2)
                        .run()
                        .bot()
                        .toBytes())
                .isEqualTo(bot.toBytes());
        for (int seat = 0; seat < 2; seat++) {
            var lineup = Strategies.of(game.type())
                    .parse("random")
                    .withSeat(seat, bot.strategy(game.type(), "bot").with("samples", 32))
                    .askingAbout(seat);
            assertThat(Simulation.of(game, lineup).seeds(1, 500).run().winRate().low())
                    .isGreaterThan(0.5);
        }
    }
}
