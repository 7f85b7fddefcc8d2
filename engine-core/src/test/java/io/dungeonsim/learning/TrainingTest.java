package io.dungeonsim.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.game.Game;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.toy.Crypt;
import io.dungeonsim.toy.CryptState;
import io.dungeonsim.toy.Lottery;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class TrainingTest {
    private static final Game<String, Pig.View, String> PIG = Pig.game();
    private static final Training<String, Pig.View> SHORT =
            Training.of(PIG).effort(0.03).testGames(80).threads(1);
    private static final TrainingResult TRAINED = SHORT.run();

    @Test
    void aGameIsLearntFromItsViewAlone() {
        assertThat(TRAINED.improved()).isTrue();
        assertThat(TRAINED.change().low()).isPositive();
        assertThat(TRAINED.bot().games()).isEqualTo(TRAINED.games());
        var played = Simulation.of(
                        PIG, TRAINED.bot().strategy(PIG.type(), "mine").with("samples", 256))
                .seeds(1, 200)
                .threads(1)
                .run();
        assertThat(played.winRate().high())
                .isGreaterThan(Pig.optimum(PIG.start(1).view()));
    }

    @Test
    void theBytesAreTheSameOnAnyNumberOfThreads() {
        Training<String, Pig.View> brief = SHORT.effort(0.004).testGames(20);
        BotFile alone = brief.run().bot();
        assertThat(alone.games()).isPositive();
        assertThat(brief.threads(3).run().bot().toBytes()).isEqualTo(alone.toBytes());
    }

    // This also fails if a JDK, a processor or the width of its vectors changes any sum.
    @Test
    void theBytesAreTheSameOnEveryMachine() {
        byte[] bytes = TRAINED.bot().toBytes();
        assertThat(BotFormat.crc(bytes, bytes.length - Integer.BYTES)).isEqualTo(1458639662);
    }

    @Test
    void aBriefTrainingOrTestThatShowsNoGainLeavesTheBotAsItWas() {
        BotFile start = trainedOnLottery();
        var hopeless = quick(Training.of(Lottery.game("chance=0")).from(start));
        assertThat(hopeless.effort(0.5).run().bot().toBytes()).isEqualTo(start.toBytes());
        assertThat(hopeless.testGames(5).run().bot().toBytes()).isEqualTo(start.toBytes());
    }

    @Test
    void aBotThatAFullTrainingCannotBetterKeepsItsWeightsAndTakesTheNewRules() {
        var hopeless = Lottery.game("chance=0");
        BotFile start = trainedOnLottery();
        TrainingResult result = quick(Training.of(hopeless).from(start)).run();
        assertThat(result.improved()).isFalse();
        assertThat(result.bot().model().value().rows)
                .isDeepEqualTo(start.model().value().rows);
        assertThat(result.bot().rules(Lottery.TYPE)).isEqualTo(hopeless.rules());
    }

    private static BotFile trainedOnLottery() {
        var training = Training.of(Lottery.game());
        return training.file(training.untrained(), 1);
    }

    // The design only sets the amounts here, and never reads a view as Pig's.
    @SuppressWarnings("unchecked")
    private static <M, V> Training<M, V> quick(Training<M, V> training) {
        training.design =
                (BotDesign<M, V>) new ViewDesignWith(new ViewDesign<>().plan().withGames(200, 40));
        return training;
    }

    @Test
    void aTrainingThatDoesHarmHandsBackTheBotThatItBeganWith() {
        Training<String, Pig.View> reckless = SHORT.from(TRAINED.bot()).effort(0.004);
        reckless.design = new ViewDesignWith(new ViewDesign<>().plan().withRates(5, 5));
        TrainingResult result = reckless.run();
        assertThat(result.change().estimate()).isNegative();
        assertThat(result.bot().toBytes()).isEqualTo(TRAINED.bot().toBytes());
    }

    @Test
    void noisyChoicesDoNotMakeAPositionLookBetterThanPerfectPlay() {
        Pig.View first = PIG.start(1).view();
        double value = new ViewValues<Pig.View>(TRAINED.bot().model().value()).value(first);
        assertThat(value).isBetween(Pig.optimum(first) - 0.06, Pig.optimum(first) + 0.02);
    }

    @Test
    void aCancelledTrainingKeepsTheBestBotThatItHasChecked() {
        Training<String, Pig.View> quick = SHORT.effort(10);
        quick.design = new ViewDesignWith(new ViewDesign<>().plan().withGames(5000, 40));
        TrainingResult result = quick.run(new TrainingMonitor() {
            private double done;

            @Override
            public void progress(double share, long games, double winRate) {
                done = share;
            }

            @Override
            public boolean isCancelled() {
                return done > 0.06;
            }
        });
        assertThat(result.cancelled()).isTrue();
        assertThat(result.improved()).isTrue();
        assertThat(result.bot().games()).isPositive().isLessThan(result.games());
    }

    @Test
    void aCrashNamesItsSeed() {
        assertThatThrownBy(Training.of(Lottery.game("crashes=5000")).effort(0.001)::run)
                .isInstanceOf(TrainingFailedException.class)
                .hasMessageMatching("the game of seed -?\\d+ crashed in training: .*the ticket tore");
    }

    @Test
    void aGameThatNeverEndsRunsOutOfTime() {
        var stuck = Crypt.game(rules -> new CryptState(rules) {
            @Override
            protected int nextRoll() {
                while (!Thread.currentThread().isInterrupted()) {
                    LockSupport.park();
                }
                throw new IllegalStateException("woken");
            }
        });
        assertThatThrownBy(Training.of(stuck).threads(1).timeout(Duration.ofMillis(50))::run)
                .hasMessageContaining("ran out of time in training");
    }
}
