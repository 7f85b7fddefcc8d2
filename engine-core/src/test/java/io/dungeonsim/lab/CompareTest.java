package io.dungeonsim.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.lab.Contrast.Verdict;
import io.dungeonsim.statistics.Difference;
import io.dungeonsim.toy.Lottery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareTest {
    @Test
    void allArmsPlayTheSameSeedsAndTheFlippedOnesAreListed() {
        Contrast less = only(Lottery.lab().seeds(1, 3000).compare().vs("chance=4800"));
        List<Long> flipped = LongStream.rangeClosed(1, 3000)
                .filter(seed -> Lottery.ticket(seed) >= 4800 && Lottery.ticket(seed) < 5000)
                .boxed()
                .toList();
        assertThat(less.pairing().lost()).isEqualTo(flipped.size());
        assertThat(less.pairing().lostSeeds()).isEqualTo(flipped.subList(0, 10));
        assertThat(less.pairing().gainedSeeds()).isEmpty();
        assertThat(less.difference().estimate()).isEqualTo(-flipped.size() / 3000.0);
        assertThat(less.pairing().metrics().get("lead")).isEqualTo(new Difference(-200, -200, -200, 0));
        assertThat(less.verdict()).isEqualTo(Verdict.LOWER);
        assertThat(less.sentence()).matches("chance=4800 lowers the win rate by \\d\\.\\d points \\(-.* to -.*\\)\\.");
    }

    @Test
    void anArmEqualToTheBaselineIsTheSameOnlyGivenEnoughGames() {
        Contrast same = only(Lottery.lab().compare().vs("chance=5000"));
        assertThat(same.difference().estimate()).isZero();
        assertThat(same.difference().p()).isEqualTo(1);
        assertThat(same.verdict()).isEqualTo(Verdict.SAME);
        assertThat(only(Lottery.lab().seeds(1, 20).compare().vs("chance=5000")).verdict())
                .isEqualTo(Verdict.UNCLEAR);
    }

    @Test
    void pIsCorrectedForTheNumberOfArms() {
        Lab lab = Lottery.lab().seeds(1, 1000);
        double alone = only(lab.compare().vs("chance=5100")).difference().p();
        Comparison three =
                lab.compare().vs("chance=5100").vs("extra=0").vs("drum=0").run();
        assertThat(three.contrasts().get(0).difference().p()).isEqualTo(3 * alone);
    }

    @Test
    void presetsStrategiesAndTheirOptionsCountAsKeys() {
        Variant variant = only(Lottery.lab("extra=7")
                        .seeds(1, 2)
                        .compare()
                        .vs(" strategy.iterations=3  chance=10 preset=generous strategy=mcts friends=[a, b]"))
                .variant();
        assertThat(variant.strategy().label()).isEqualTo("mcts:iterations=3");
        assertThat(variant.presets()).hasValue(List.of("generous"));
        assertThat(variant.rules())
                .isEqualTo(Lottery.game("extra=7", "chance=10", "friends=a,b").rules());
    }

    @Test
    void aNameThatEndsLikeARulesFileIsAFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a=b c.YML"), "chance: 100\n");
        Variant variant =
                only(Lottery.lab().seeds(1, 1).compare().vs(file.toString())).variant();
        assertThat(variant.rules().integer("chance")).isEqualTo(100);
    }

    @ParameterizedTest
    @CsvSource({
        "chanse=1, did you mean 'chance'",
        "stratgy=random, did you mean 'strategy'",
        "chance=1 chance=2, given twice",
        "chance = 1, is not a change",
        "preset=genrous, generous",
        "friends=[a, brackets",
        "chance=9000 extra=2000, in 'chance=9000 extra=2000': there cannot be 11000",
        "missing.yaml, missing.yaml"
    })
    void everyArmIsCheckedBeforeTheFirstGame(String mistake, String message) {
        Lab lab = Lottery.lab().backend((batch, monitor) -> {
            throw new AssertionError("a game was played");
        });
        assertThatThrownBy(() -> lab.compare().vs("chance=1").vs(mistake).run())
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void unfinishedGamesDrawAWarningOnlyIfTheyCouldChangeTheVerdict() {
        Lab lab = Lottery.lab().seeds(1, 2000);
        assertThat(lab.compare().vs("chance=4800 stalls=500").run().warnings())
                .singleElement()
                .asString()
                .contains("unfinished games could change the verdict on chance=4800 stalls=500");
        assertThat(lab.compare().vs("chance=2000 stalls=500").run().warnings()).isEmpty();
    }

    @Test
    void crashesAreReportedWithTheirArmAndSeed() {
        Comparison result =
                Lottery.lab().seeds(1, 2000).compare().vs("crashes=500").run();
        assertThat(result.crashes()).hasSize(10).allSatisfy(crash -> {
            assertThat(crash.variant().label()).isEqualTo("crashes=500");
            assertThat(Lottery.ticket(crash.seed())).isGreaterThanOrEqualTo(9500);
        });
        assertThat(result.warnings()).singleElement().asString().contains("crashed games could change");
    }

    @Test
    void untilDecidedStopsAtTheSameLookOnAnyThreadCount() {
        List<String> answers = Stream.of(1, 5)
                .map(threads -> Lottery.lab()
                        .threads(threads)
                        .compare()
                        .vs("chance=5300 drum=1")
                        .untilDecided()
                        .run())
                .map(result -> result.headline() + result.baseline().summary())
                .toList();
        assertThat(answers.get(0)).isEqualTo(answers.get(1)).contains("raises");
    }

    @Test
    void untilDecidedAlsoStopsAtArmsThatAreTheSame() {
        Contrast same =
                only(Lottery.lab().precision(0.03).compare().vs("drum=1").untilDecided());
        assertThat(same.verdict()).isEqualTo(Verdict.SAME);
        assertThat(same.difference().high()).isLessThanOrEqualTo(0.03);
        assertThat(Lottery.lab()
                        .seeds(1, 300)
                        .compare()
                        .vs("drum=1")
                        .untilDecided()
                        .run()
                        .warnings())
                .containsExactly("not every arm was decided within 300 games");
    }

    @Test
    void precisionAppliesToTheDifference() {
        Difference difference =
                only(Lottery.lab().precision(0.005).compare().vs("chance=5200")).difference();
        assertThat(difference.high() - difference.low()).isBetween(0.009, 0.01);
    }

    @Test
    void aCancelledComparisonIsPartialWithItsArmsInStep() {
        AtomicBoolean begun = new AtomicBoolean();
        Comparison result = Lottery.lab()
                .seeds(1, Long.MAX_VALUE)
                .onProgress(progress -> begun.set(progress.done() > 0))
                .cancelWhen(begun::get)
                .compare()
                .vs("drum=1")
                .run();
        assertThat(result.isPartial()).isTrue();
        assertThat(result.contrasts().get(0).summary().games())
                .isPositive()
                .isEqualTo(result.baseline().summary().games());
    }

    private static Contrast only(Compare compare) {
        return compare.run().contrasts().get(0);
    }
}
