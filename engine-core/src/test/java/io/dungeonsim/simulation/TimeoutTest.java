package io.dungeonsim.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import com.google.common.util.concurrent.Uninterruptibles;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.input.BadInputException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongPredicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

class TimeoutTest {
    private static final Duration LIMIT = Duration.ofMillis(600);

    private final CountDownLatch release = new CountDownLatch(1);

    @AfterEach
    void releaseTheStuckThreads() {
        release.countDown();
    }

    @Test
    void aGameThatBlocksCrashesAndOneThreadPlaysEveryOtherSeedOnce() {
        Queue<Long> played = new ConcurrentLinkedQueue<>();
        Arm arm = stuckAt(seed -> played.add(seed) && (seed == 700 || seed == 701), this::block);

        Summary summary =
                Simulation.of(arm).seeds(1, 1000).threads(1).timeout(LIMIT).run();

        assertThat(summary.crashes()).containsExactly(entry("timeout", 2L));
        assertThat(summary.crashedSeeds()).containsExactly(700L, 701L);
        assertThat(summary.metric("value").count()).isEqualTo(998);
        assertThat(summary.metric("value").mean()).isEqualTo((500_500 - 1401) / 998.0);
        assertThat(played).hasSize(1000).doesNotHaveDuplicates();
    }

    @Test
    void aTimeoutInAnyArmLeavesTheRowsAndPairsThatAnExceptionWould() {
        List<String> timedOut = playThreeArms(this::block);
        List<String> thrown = playThreeArms(() -> {
            throw new IllegalStateException();
        });

        assertThat(timedOut).filteredOn(line -> line.contains("timeout")).hasSize(2);
        assertThat(timedOut)
                .map(line -> line.replace("timeout", "IllegalStateException"))
                .isEqualTo(thrown);
    }

    @Test
    void aGameThatReturnsAfterItsTimeoutIsNotCountedTwice() {
        AtomicReference<Thread> late = new AtomicReference<>();
        Arm arm = stuckAt(seed -> seed == 50, () -> {
            late.set(Thread.currentThread());
            while (!Thread.currentThread().isInterrupted()) {
                LockSupport.park();
            }
        });

        Summary summary =
                Simulation.of(arm).seeds(1, 100).threads(1).timeout(LIMIT).run();
        Uninterruptibles.joinUninterruptibly(late.get());

        assertThat(summary.count(Outcome.CRASHED)).isEqualTo(1);
        assertThat(summary.count(Outcome.WON) + summary.count(Outcome.LOST)).isEqualTo(99);
    }

    @Test
    @EnabledForJreRange(max = JRE.JAVA_19)
    void aThreadThatSpinsIsStopped() throws InterruptedException {
        AtomicReference<Thread> spinner = new AtomicReference<>();
        Arm arm = stuckAt(seed -> seed == 2, () -> {
            spinner.set(Thread.currentThread());
            while (release.getCount() > 0) {
                Thread.onSpinWait();
            }
        });

        Summary summary = Simulation.of(arm).seeds(1, 3).timeout(LIMIT).run();
        spinner.get().join(60_000);

        assertThat(summary.crashedSeeds()).containsExactly(2L);
        assertThat(spinner.get().isAlive()).isFalse();
    }

    @Test
    void aBotThatHangsWhileItIsMadeTimesOut() {
        AtomicInteger made = new AtomicInteger();
        Arm arm = new Scripted(() -> {
            if (made.getAndIncrement() == 0) {
                block();
            }
            return (seed, result) -> result.won();
        });

        Summary summary =
                Simulation.of(arm).seeds(1, 3).threads(1).timeout(LIMIT).run();

        assertThat(summary.crashedSeeds()).containsExactly(1L);
        assertThat(summary.count(Outcome.WON)).isEqualTo(2);
    }

    @Test
    void aSlowGameIsNamedWhileItPlaysAndAgainWhenTheBatchIsCancelled() {
        List<Long> named = new ArrayList<>();
        AtomicBoolean cancelled = new AtomicBoolean();
        Monitor monitor = new Monitor() {
            @Override
            public void slowGame(int arm, long seed, Duration time) {
                named.add(seed);
                cancelled.compareAndSet(false, seed == 9);
            }

            @Override
            public boolean isCancelled() {
                return cancelled.get();
            }
        };
        Batch batch = Batch.of(List.of(stuckAt(seed -> seed == 9, this::block)), 1, 20);

        assertThat(Backend.threads(1).run(batch, monitor).games()).isLessThan(9);
        assertThat(named).endsWith(9L, 9L);
    }

    @Test
    void theLimitTravelsWithABatchButIsNoPartOfItsFingerprint() {
        Arm arm = stuckAt(seed -> false, this::block);
        Batch batch = Batch.of(List.of(arm), 1, 20);
        Batch limited = batch.withTimeout(LIMIT).withPairing().withRows().withSeeds(1, 20);

        assertThat(Batch.parse(limited.toText(), text -> arm).timeout()).hasValue(LIMIT);
        assertThat(batch.withTimeout(LIMIT).fingerprint()).isEqualTo(batch.fingerprint());
        assertThatThrownBy(() -> batch.withTimeout(Duration.ZERO)).isInstanceOf(BadInputException.class);
    }

    private static List<String> playThreeArms(Runnable fault) {
        List<Arm> arms = List.of(
                stuckAt(seed -> seed == 20, fault), stuckAt(seed -> seed == 31, fault), stuckAt(seed -> false, fault));
        List<String> lines = new ArrayList<>();
        Tally tally = Backend.threads(2)
                .withTimeout(LIMIT)
                .run(Batch.of(arms, 1, 60).withPairing().withRows(), new Monitor() {
                    @Override
                    public void row(GameRow row) {
                        lines.add(row.arm() + " " + row);
                    }
                });
        for (int arm = 1; arm < arms.size(); arm++) {
            lines.add(tally.pairing(arm).gained() + " " + tally.pairing(arm).lost());
        }
        return lines;
    }

    private static Arm stuckAt(LongPredicate seeds, Runnable fault) {
        return Scripted.playing((seed, result) -> {
            if (seeds.test(seed)) {
                fault.run();
            }
            result.metrics()[0] = (int) seed;
            if (seed % 3 == 0) {
                result.lost("third");
            } else {
                result.won();
            }
        });
    }

    private void block() {
        Uninterruptibles.awaitUninterruptibly(release);
    }
}
