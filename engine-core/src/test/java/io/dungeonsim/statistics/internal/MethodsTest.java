package io.dungeonsim.statistics.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.dungeonsim.statistics.Estimate;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.stat.inference.AlternativeHypothesis;
import org.apache.commons.math3.stat.inference.BinomialTest;
import org.apache.commons.math3.stat.inference.TTest;
import org.apache.commons.math3.stat.interval.ConfidenceInterval;
import org.apache.commons.math3.stat.interval.WilsonScoreInterval;
import org.junit.jupiter.api.Test;

/** Each method against an independent implementation or a value worked out by hand. */
class MethodsTest {
    @Property(tries = 100)
    void wilsonAgreesWithCommonsMath(
            @ForAll @IntRange(max = 500) int wins, @ForAll @IntRange(min = 1, max = 500) int losses) {
        ConfidenceInterval theirs = new WilsonScoreInterval().createInterval(wins + losses, wins, 0.95);
        Estimate ours = Estimate.ofShare(wins, wins + losses);
        assertThat(ours.low()).isCloseTo(theirs.getLowerBound(), within(1e-12));
        assertThat(ours.high()).isCloseTo(theirs.getUpperBound(), within(1e-12));
    }

    @Property(tries = 100)
    void mcNemarIsTheExactBinomialTest(
            @ForAll @IntRange(max = 60) int gained, @ForAll @IntRange(min = 1, max = 60) int lost) {
        double tail = new BinomialTest()
                .binomialTest(gained + lost, Math.min(gained, lost), 0.5, AlternativeHypothesis.LESS_THAN);
        assertThat(new PairedWins(gained, lost, 1000).p()).isCloseTo(Math.min(1, 2 * tail), within(1e-9));
    }

    @Test
    void mcNemarTakesCountsBeyondAnInt() {
        long half = 5_000_000_000L;
        assertThat(new PairedWins(half + 98_000, half - 98_000, 4 * half).p()).isCloseTo(0.05, within(0.001));
    }

    @Test
    void withoutFlipsTangosIntervalIsTheSquaredScoreOverTheGames() {
        Estimate none = new PairedWins(0, 0, 96).difference(2);
        assertThat(none.low()).isCloseTo(-0.04, within(1e-12));
        assertThat(none.high()).isCloseTo(0.04, within(1e-12));
    }

    @Property(tries = 800)
    void tangosIntervalHoldsItsEstimateAndMirrors(
            @ForAll @IntRange(max = 40) int gained,
            @ForAll @IntRange(max = 40) int lost,
            @ForAll @IntRange(max = 40) int same) {
        long games = Math.max(1, gained + lost + same);
        Estimate one = new PairedWins(gained, lost, games).difference(1.96);
        Estimate mirrored = new PairedWins(lost, gained, games).difference(1.96);
        assertThat(one.estimate()).isBetween(one.low(), one.high());
        assertThat(one.low()).isGreaterThanOrEqualTo(-1).isCloseTo(-mirrored.high(), within(1e-7));
        assertThat(one.contains(0)).isEqualTo(Math.abs(gained - lost) <= 1.96 * Math.sqrt(gained + lost));
    }

    @Test
    void studentsTestAgreesWithCommonsMath() {
        double[] values = {3, -1, 4, 1, -5, 9, 2, 6};
        Moments moments = new Moments();
        Arrays.stream(values).forEach(value -> moments.add((long) value));
        assertThat(moments.pOfZeroMean()).isCloseTo(new TTest().tTest(0, values), within(1e-12));
    }

    @Test
    void holmMultipliesByTheTestsLeftAndKeepsTheOrder() {
        assertThat(Holm.adjust(new double[] {0.04, 0.01, 0.03, 0.5}))
                .containsExactly(new double[] {0.09, 0.04, 0.09, 0.5}, within(1e-12));
    }

    @Test
    void aRandomWalkPassesTheSequentialBarOneTimeInTwenty() {
        long most = 500_000;
        RepeatedLooks looks = RepeatedLooks.upTo(most);
        long[] counts = LongStream.iterate(looks.nextLook(0), looks::nextLook)
                .limit(40)
                .distinct()
                .toArray();
        SplittableRandom random = new SplittableRandom(1);
        int walks = 100_000;
        int passed = 0;
        for (int walk = 0; walk < walks; walk++) {
            double sum = 0;
            double furthest = 0;
            for (int i = 0; i < counts.length; i++) {
                sum += random.nextGaussian() * Math.sqrt(counts[i] - (i == 0 ? 0 : counts[i - 1]));
                furthest = Math.max(furthest, Math.abs(sum) / Math.sqrt(counts[i]));
            }
            passed += furthest > looks.score() ? 1 : 0;
        }
        assertThat(counts).startsWith(100, 150, 220).endsWith(most);
        assertThat((double) passed / walks).isCloseTo(0.05, within(0.003));
        assertThat(looks.adjust(2 * Normal.above(looks.score()))).isCloseTo(0.05, within(1e-5));
    }

    @Property(tries = 30)
    void everyScheduleOfLooksHasABar(@ForAll @IntRange(min = 1, max = 400) int most) {
        assertThat(RepeatedLooks.upTo(most).score()).isBetween(1.959, 2.5);
    }
}
