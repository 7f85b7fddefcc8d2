package io.dungeonsim.app.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.game.GameType;
import io.dungeonsim.game.GameTypes;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.Monitor;
import io.dungeonsim.simulation.Tally;
import io.dungeonsim.strategy.Strategies;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class SlowGamesTest {
    private final List<String> messages = new ArrayList<>();
    private boolean cancelled;

    @Test
    void aGameIsNamedOnceAfterTenSeconds() {
        hear(monitor -> playFor(monitor, 7, 30));

        assertThat(messages).singleElement().asString().contains("seed 7 ", " 10 s", "--timeout");
    }

    @Test
    void manySlowGamesDoNotFloodTheScreenOrHideOneThatHangs() {
        hear(monitor -> {
            for (int seed = 1; seed < 1000; seed++) {
                playFor(monitor, seed, 15);
            }
            playFor(monitor, 1000, 60);
        });

        assertThat(messages).hasSize(6).last().asString().contains("seed 1000 ");
    }

    @Test
    void cancellingNamesTheGamesInPlayLongestFirst() {
        hear(monitor -> {
            cancelled = true;
            monitor.slowGame(0, 3, Duration.ZERO);
            monitor.slowGame(0, 4, Duration.ofSeconds(8));
        });

        assertThat(messages).containsExactly("still in play: seed 4 (for 8 s), seed 3");
    }

    private static void playFor(Monitor monitor, long seed, int seconds) {
        for (int second = 1; second <= seconds; second++) {
            monitor.slowGame(0, seed, Duration.ofSeconds(second));
        }
    }

    private void hear(Consumer<Monitor> reports) {
        Backend scripted = (batch, monitor) -> {
            reports.accept(monitor);
            return Tally.empty(batch);
        };
        JobMonitor job = new JobMonitor() {
            @Override
            public void inform(String message) {
                messages.add(message);
            }

            @Override
            public void warn(String message) {
                messages.add(message);
            }
        };
        Arm arm = arm(GameTypes.find("scoundrel", getClass().getClassLoader()));
        new SlowGames(scripted, job).run(Batch.of(List.of(arm), 1, 1000), new Monitor() {
            @Override
            public boolean isCancelled() {
                return cancelled;
            }
        });
    }

    private <M, V> Arm arm(GameType<M, V, ?> type) {
        return Arm.of(
                type.compile(type.schema().defaults()),
                Strategies.of(type, getClass().getClassLoader()).parse("random"));
    }
}
