package io.dungeonsim.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.management.ThreadMXBean;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.toy.Crypt;
import io.dungeonsim.toy.Lottery;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SimulationTest {
    @Test
    void gameNumberIHasTheSeedFirstPlusI() {
        Summary summary = Lottery.simulation("chance=3000").seeds(-500, 2000).run();
        long[] seeds = LongStream.range(-500, 1500).toArray();
        assertThat(summary.count(Outcome.WON))
                .isEqualTo(Arrays.stream(seeds)
                        .filter(seed -> Lottery.ticket(seed) < 3000)
                        .count());
        assertThat(summary.metric("ticket").mean())
                .isEqualTo(Arrays.stream(seeds).map(Lottery::ticket).average().orElseThrow());
        Comparator<Long> byTicket = Comparator.comparing(Lottery::ticket);
        assertThat(summary.bestSeed())
                .hasValue(Arrays.stream(seeds).boxed().min(byTicket).orElseThrow());
        assertThat(summary.worstSeed())
                .hasValue(Arrays.stream(seeds).boxed().max(byTicket).orElseThrow());
        assertThat(summary.metrics().keySet()).containsExactly("decisions", "ticket", "lead");
        assertThat(summary.isPartial()).isFalse();
    }

    @Test
    void eachRowIsTheGameThatAMatchPlays() {
        Game<String, Integer, Lottery.Event> game = Lottery.game("stalls=2000");
        List<GameRow> rows = new ArrayList<>();
        Simulation.of(game, Lottery.random())
                .seeds(7, 100)
                .threads(3)
                .onGame(rows::add)
                .run();
        assertThat(rows)
                .extracting(GameRow::seed)
                .isEqualTo(LongStream.range(7, 107).boxed().toList());
        for (GameRow row : rows) {
            Match<String, Integer, Lottery.Event> match = game.start(row.seed());
            Lottery.random().newBot(game).finish(match);
            assertThat(List.of(row.outcome(), row.cause(), row.metrics()))
                    .isEqualTo(List.of(match.outcome(), match.cause().orElse(""), match.metrics()));
        }
    }

    @Test
    void everyGameEndsInOneOfFourWaysAndOnlyAWinCounts() {
        Summary summary = Lottery.simulation("chance=8500", "stalls=1000", "crashes=500")
                .seeds(1, 4000)
                .run();
        assertThat(summary.count(Outcome.WON)).isEqualTo(tickets(0, 8500).count());
        assertThat(summary.count(Outcome.LOST)).isEqualTo(tickets(8500, 9000).count());
        assertThat(summary.count(Outcome.UNFINISHED))
                .isEqualTo(tickets(9000, 9500).count());
        assertThat(summary.crashes())
                .containsExactly(
                        entry("IllegalStateException", tickets(9500, 10_000).count()));
        assertThat(summary.crashedSeeds())
                .isEqualTo(tickets(9500, 10_000).limit(10).boxed().toList());
        assertThat(summary.unfinishedSeeds())
                .isEqualTo(tickets(9000, 9500).limit(10).boxed().toList());
        assertThat(summary.winRate().estimate()).isEqualTo(summary.count(Outcome.WON) / 4000.0);
        assertThat(summary.causes()).containsOnlyKeys("even", "odd");
        assertThat(summary.metric("decisions").max()).isEqualTo(20);
        assertThat(summary.metric("ticket").count()).isEqualTo(4000 - summary.count(Outcome.CRASHED));
    }

    @Test
    void anIllegalMoveCrashesTheGame() {
        Summary summary = Simulation.of(Lottery.game(), (decision, random) -> "cheat")
                .seeds(1, 5)
                .run();
        assertThat(summary.crashes()).containsExactly(entry("IllegalMoveException", 5L));
        assertThat(summary.bestSeed()).isEmpty();
    }

    @Test
    void anErrorCrashesOneGameAndTheNextGetsAFreshWorker() {
        Arm arm = new Scripted(() -> {
            boolean[] spoilt = {false};
            return (seed, result) -> {
                boolean wasSpoilt = spoilt[0];
                spoilt[0] = true;
                if (seed % 10 == 1) {
                    throw new AssertionError();
                } else if (seed % 10 == 2) {
                    throw new NoClassDefFoundError();
                } else if (seed == 3) {
                    recurse(0);
                } else if (seed != 4) {
                    spoilt[0] = wasSpoilt;
                    result.lost(wasSpoilt ? "spoilt" : "sound");
                }
            };
        });
        Summary summary = Simulation.of(arm).seeds(0, 100).threads(2).run();
        assertThat(summary.causes()).containsExactly(entry("sound", 78L));
        assertThat(summary.crashes())
                .containsOnlyKeys(
                        "AssertionError", "NoClassDefFoundError", "StackOverflowError", "IllegalStateException");
    }

    @Test
    void aWorkerThatCannotBeMadeCrashesItsGamesUnlessTheInputIsAtFault() {
        Arm broken = new Scripted(() -> {
            throw new IllegalStateException();
        });
        Arm unfit = new Scripted(() -> {
            throw new BadInputException("no such table");
        });
        assertThat(Simulation.of(broken).seeds(1, 3).run().count(Outcome.CRASHED))
                .isEqualTo(3);
        assertThatThrownBy(() -> Simulation.of(unfit).run()).hasMessage("no such table");
    }

    @Test
    void runningOutOfMemoryStopsTheBatch() {
        Arm arm = Scripted.playing((seed, result) -> {
            throw new OutOfMemoryError("full");
        });
        assertThatThrownBy(() -> Simulation.of(arm).run()).isInstanceOf(OutOfMemoryError.class);
    }

    @Test
    void cancellingReturnsAnUnbrokenRunOfSeedsMarkedPartial() {
        AtomicLong done = new AtomicLong();
        AtomicLong nextSeed = new AtomicLong(5);
        Summary partial = Lottery.simulation()
                .seeds(5, Long.MAX_VALUE - 5)
                .threads(3)
                .onGame(row -> assertThat(row.seed()).isEqualTo(nextSeed.getAndIncrement()))
                .onProgress(progress -> done.set(progress.done()))
                .cancelWhen(() -> done.get() > 1000)
                .run();
        Summary whole = Lottery.simulation().seeds(5, partial.games()).run();
        assertThat(partial.isPartial()).isTrue();
        assertThat(partial.games()).isEqualTo(done.get()).isEqualTo(nextSeed.get() - 5);
        assertThat(partial.winRate()).isEqualTo(whole.winRate());
        assertThat(partial.metric("ticket").sd())
                .isEqualTo(whole.metric("ticket").sd());
    }

    @Test
    void cancellingDoesNotWaitForAGameThatHangs() {
        CountDownLatch release = new CountDownLatch(1);
        AtomicBoolean hanging = new AtomicBoolean();
        Arm arm = Scripted.playing((seed, result) -> {
            hanging.set(true);
            Uninterruptibles.awaitUninterruptibly(release);
            result.won();
        });
        Summary summary = Simulation.of(arm).cancelWhen(hanging::get).run();
        release.countDown();
        assertThat(summary.games()).isZero();
        assertThat(summary.isPartial()).isTrue();
        assertThat(summary.winRate()).isEqualTo(new Estimate(0, 0, 1));
    }

    @Test
    void interruptingTheCallerCancelsAndKeepsTheFlag() {
        Summary summary = Lottery.simulation()
                .seeds(1, Long.MAX_VALUE)
                .onProgress(progress -> Thread.currentThread().interrupt())
                .run();
        assertThat(Thread.interrupted()).isTrue();
        assertThat(summary.isPartial()).isTrue();
    }

    @Test
    void oneLongGameHoldsUpNoOtherWorker() {
        CountDownLatch others = new CountDownLatch(9999);
        Arm arm = Scripted.playing((seed, result) -> {
            if (seed > 1) {
                others.countDown();
            } else if (!Uninterruptibles.awaitUninterruptibly(others, 1, TimeUnit.MINUTES)) {
                throw new IllegalStateException("the other games waited");
            }
            result.won();
        });
        assertThat(Simulation.of(arm).seeds(1, 10_000).threads(2).run().count(Outcome.WON))
                .isEqualTo(10_000);
    }

    @Test
    void workersStayABoundedDistanceAheadOfTheRowsTaken() {
        AtomicLong played = new AtomicLong();
        AtomicLong furthestAhead = new AtomicLong();
        Arm arm = Scripted.playing((seed, result) -> {
            played.incrementAndGet();
            result.won();
        });
        Simulation.of(arm)
                .seeds(0, 400_000)
                .threads(2)
                .onGame(row -> {
                    if (row.seed() == 0) {
                        Uninterruptibles.sleepUninterruptibly(200, TimeUnit.MILLISECONDS);
                    }
                    furthestAhead.accumulateAndGet(played.get() - row.seed(), Math::max);
                })
                .run();
        assertThat(furthestAhead.get()).isLessThan(80_000);
    }

    @Test
    void aGameAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Arm.Worker worker =
                Arm.of(Lottery.game("chance=9999"), Lottery.random()).newWorker();
        MetricLayout layout = new MetricLayout(Arm.of(Lottery.game(), Lottery.random()));
        ArmRunner runner = new ArmRunner(0, layout, () -> worker, new CurrentGame(true));
        ArmCounts counts = new ArmCounts(layout);
        long before = 0;
        for (long seed = 0; seed < 400_000; seed++) {
            before = seed == 200_000 ? threads.getCurrentThreadAllocatedBytes() : before;
            counts.add(seed, runner.play(seed));
        }
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(20_000);
    }

    @Test
    void eachGameRunsInALoopClassOfItsOwn() {
        Class<?> lottery = Arm.of(Lottery.game(), Lottery.random()).newWorker().getClass();
        assertThat(Arm.of(Lottery.game("drum=1"), Lottery.random()).newWorker())
                .hasSameClassAs(Arm.of(Lottery.game(), Lottery.random()).newWorker());
        assertThat(randomPlay(Crypt.game().type()).newWorker().getClass()).isNotEqualTo(lottery);
        assertThat(Simulation.of(randomPlay(Crypt.game().type()))
                        .seeds(1, 50)
                        .run()
                        .crashes())
                .isEmpty();
    }

    @Test
    void seedsMayReachTheGreatestLongButNotPassIt() {
        assertThat(Lottery.simulation().seeds(Long.MAX_VALUE - 2, 3).run().games())
                .isEqualTo(3);
        assertThat(Lottery.simulation()
                        .firstSeed(Long.MAX_VALUE - 2)
                        .precision(0.01)
                        .run()
                        .games())
                .isEqualTo(3);
        assertThatThrownBy(() -> Lottery.simulation().seeds(Long.MAX_VALUE - 2, 4))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("greatest seed");
        assertThatThrownBy(() -> Lottery.simulation().seeds(1, 0)).isInstanceOf(BadInputException.class);
    }

    @Test
    void precisionStopsAtTheSameBlockOnAnyThreadCount() {
        Summary one = Lottery.simulation().precision(0.005).threads(1).run();
        assertThat(one.winRate().margin()).isBetween(0.0047, 0.005);
        assertThat(one.games() % 100).isZero();
        assertThat(Lottery.simulation().precision(0.005).threads(7).run()).hasToString(one.toString());
        assertThat(Lottery.simulation().precision(0.005).seeds(1, 250).run().games())
                .isEqualTo(250);
    }

    private static LongStream tickets(int from, int to) {
        return LongStream.rangeClosed(1, 4000)
                .filter(seed -> Lottery.ticket(seed) >= from && Lottery.ticket(seed) < to);
    }

    private static <M, V> Arm randomPlay(GameType<M, V, ?> type) {
        return Arm.of(
                type.compile(type.schema().defaults()), Strategies.of(type).parse("random"));
    }

    private static int recurse(int depth) {
        return depth < 0 ? 0 : recurse(depth + 1) + 1;
    }
}
