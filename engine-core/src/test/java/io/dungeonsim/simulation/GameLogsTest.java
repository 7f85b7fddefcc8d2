package io.dungeonsim.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.game.Metric;
import io.dungeonsim.game.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameLogsTest {
    /** Logs numbers of every size, and then crashes on each third seed. */
    private record Logging() implements Arm {
        @Override
        public String definition() {
            return "logging";
        }

        @Override
        public List<Metric> metrics() {
            return List.of(Metric.DECISIONS);
        }

        @Override
        public String scoreMetric() {
            return Metric.DECISIONS.name();
        }

        @Override
        public Worker newWorker() {
            return (seed, result) -> {
                result.logMoves(new int[] {(int) seed, 127, 128, -1, Integer.MAX_VALUE});
                if (seed % 3 == 0) {
                    throw new IllegalStateException();
                }
                result.won();
            };
        }
    }

    @Test
    void logsComeInSeedOrderAndSurviveBeingWrittenAsText() {
        Batch sent = Batch.of(List.of(new Logging()), 1, 300).withLogs();
        Batch batch = Batch.parse(sent.toText(), definition -> new Logging());

        Tally tally = Tally.parse(Backend.threads(3).run(batch, Monitor.NONE).toText(), sent);

        assertThat(tally.logs()).hasSize(300);
        for (int seed = 1; seed <= 300; seed++) {
            GameLog log = tally.logs().get(seed - 1);
            assertThat(log.outcome()).isEqualTo(seed % 3 == 0 ? Outcome.CRASHED : Outcome.WON);
            assertThat(log.moves())
                    .isEqualTo(seed % 3 == 0 ? new int[0] : new int[] {seed, 127, 128, -1, Integer.MAX_VALUE});
        }
        assertThat(tally.withoutLogs().logs()).isEmpty();
        assertThat(tally.withoutLogs().summary(0, false).count(Outcome.WON)).isEqualTo(200);
    }
}
