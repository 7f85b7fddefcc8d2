package io.dungeonsim.cli.lab;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.cli.Invocation;
import io.dungeonsim.lab.Contrast;
import io.dungeonsim.lab.Expectation;
import io.dungeonsim.lab.Lab;
import io.dungeonsim.lab.Tuning;
import io.dungeonsim.scoundrel.Scoundrel;
import io.dungeonsim.scoundrel.ScoundrelRules;
import io.dungeonsim.strategy.Strategies;
import org.junit.jupiter.api.Test;

/** The manual's example of the lab as a library. */
class LabFromJavaTest {
    @Test
    void theLibraryAnswersWhatTheCommandsDo() {
        var game = Scoundrel.game(ScoundrelRules.official());
        var greedy = Strategies.of(game.type()).parse("greedy");
        Lab lab = Lab.of(game, greedy).seeds(1, 1000);

        Contrast sturdier = lab.compare().vs("player.hp=30").run().contrasts().get(0);
        assertThat(sturdier.verdict()).isEqualTo(Contrast.Verdict.HIGHER);

        Tuning tuning = lab.tune().vary("player.hp=20..60:5").target(0.5).run();
        Expectation fair = Expectation.parse("win-rate=40%..60%", game);
        assertThat(fair.failure(tuning.confirmation().summary())).isEmpty();

        assertThat(Invocation.run(
                                "compare",
                                "scoundrel",
                                "--preset",
                                "official",
                                "--strategy",
                                "greedy",
                                "--games",
                                1000,
                                "--vs",
                                "player.hp=30")
                        .succeeds())
                .contains(sturdier.sentence());
    }
}
