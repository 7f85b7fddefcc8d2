package io.dungeonsim.app.record;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import io.dungeonsim.app.control.GameGuard;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.record.Playthrough.Step;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.GameTypes;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategySpec;
import io.dungeonsim.strategy.StrategyType;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RecorderTest {
    private final GameType<?, ?, ?> type =
            GameTypes.find("dungeoncards", getClass().getClassLoader());
    private final CountDownLatch released = new CountDownLatch(1);
    private final AtomicInteger asked = new AtomicInteger();

    @AfterEach
    void releaseTheBot() {
        released.countDown();
    }

    @Test
    void aBotThatNeverReturnsIsRecordedAsATimeoutWithItsStack() {
        Playthrough<?, ?, ?> played =
                hangOnThirdMove(type, new GameGuard(Optional.of(Duration.ofSeconds(2)), JobMonitor.NONE));
        assertThat(played.outcome()).isEqualTo(Outcome.CRASHED);
        assertThat(played.cause()).contains("timeout");
        assertThat(played.replay().moves()).hasSize(2);
        assertThat(played.crash().orElseThrow()).hasStackTraceContaining("hangOnThirdMove");
    }

    @Test
    void aCancelledGameKeepsItsMovesAndHasNotCrashed() {
        Playthrough<?, ?, ?> played = hangOnThirdMove(type, new GameGuard(Optional.empty(), new JobMonitor() {
            @Override
            public boolean isCancelled() {
                return asked.get() == 3;
            }
        }));
        assertThat(played.outcome()).isEqualTo(Outcome.IN_PROGRESS);
        assertThat(played.steps()).hasSize(2);
    }

    @Test
    void aGameTooLongToKeepGivesItsStepsOnEveryPass() {
        assertStepsAreThoseOfAMatch(type, RecordedSteps.MOST_KEPT + 1);
    }

    private static <M, V, E> void assertStepsAreThoseOfAMatch(GameType<M, V, E> type, int moves) {
        Game<M, V, E> game = sturdy(type);
        Playthrough<M, V, E> played = Recorder.ofStrategy(
                game, Strategies.of(type).parse("greedy"), 1, Optional.empty(), moves, GameGuard.NONE);
        Match<M, V, E> match = game.start(1);
        List<Step<M, V, E>> expected = new ArrayList<>();
        for (M move : played.steps().moves()) {
            expected.add(new Step<>(0, match.legalMoves(), move, match.play(move), match.view(), match.checksum()));
        }
        assertThat(expected)
                .hasSize(moves)
                .isEqualTo(List.copyOf(played.steps()))
                .isEqualTo(List.copyOf(played.steps()));
    }

    private <M, V, E> Playthrough<M, V, E> hangOnThirdMove(GameType<M, V, E> played, GameGuard guard) {
        StrategyType<M, V> hanging = StrategyType.<M, V>builder("hanging", (game, spec) -> (decision, random) -> {
                    if (asked.incrementAndGet() == 3) {
                        Uninterruptibles.awaitUninterruptibly(released);
                    }
                    return decision.moves().get(0);
                })
                .build();
        return Recorder.ofStrategy(sturdy(played), StrategySpec.of(hanging), 1, Optional.empty(), 3, guard);
    }

    private static <M, V, E> Game<M, V, E> sturdy(GameType<M, V, E> type) {
        List<String> settings = List.of("player.hp=1000", "player.attack=1000", "floor.steps=1000");
        return type.compile(type.schema().defaults().withSettings(settings));
    }
}
