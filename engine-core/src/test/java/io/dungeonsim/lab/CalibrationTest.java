package io.dungeonsim.lab;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.statistics.Difference;
import io.dungeonsim.toy.Lottery;
import java.util.Locale;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The statistics against a game whose true rates are known. Each test repeats an experiment on seeds of its own, and
 * allows about three standard errors around the promised rate.
 */
class CalibrationTest {
    private static final long SEEDS_APART = 1_000_000;
    // Narrow metrics keep thousands of small tallies cheap.
    private static final String COARSE = "unit=1000";

    @ParameterizedTest
    @ValueSource(ints = {50, 200, 5000, 9800, 9950})
    void aWinRatesIntervalCoversTheTruth(int chance) {
        Simulation simulation = Lottery.simulation(COARSE, "chance=" + chance).threads(1);
        double covered = share(
                "win rate " + chance,
                2000,
                first -> simulation.seeds(first, 1000).run().winRate().contains(chance / 1e4));
        assertThat(covered).isBetween(0.93, 0.98);
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 5000, 9900})
    void theIntervalStillCoversWhenARunStopsAtAPrecision(int chance) {
        Simulation simulation =
                Lottery.simulation(COARSE, "chance=" + chance).threads(1).precision(chance == 5000 ? 0.05 : 0.01);
        double covered = share(
                "precision " + chance,
                500,
                first -> simulation.firstSeed(first).run().winRate().contains(chance / 1e4));
        assertThat(covered).isBetween(0.92, 0.99);
    }

    @Test
    void aMeansIntervalCoversTheTruth() {
        Simulation simulation = Lottery.simulation(COARSE).threads(1);
        double covered = share(
                "mean",
                1000,
                first -> simulation
                        .seeds(first, 30)
                        .run()
                        .metric("ticket")
                        .meanEstimate()
                        .contains(4.5));
        assertThat(covered).isBetween(0.93, 0.97);
    }

    @ParameterizedTest
    @CsvSource({"5000, 4500, 0", "5000, 4500, 1", "50, 150, 0", "50, 150, 1", "9950, 9850, 1"})
    void aDifferencesIntervalCoversTheTruth(int before, int after, int drum) {
        Lab lab = Lottery.lab(COARSE, "chance=" + before).threads(1);
        Compare compare = lab.compare().vs("chance=" + after + " drum=" + drum);
        double covered = share("difference " + before + " " + after + " " + drum, 600, first -> {
            lab.seeds(first, 1000);
            return covers(compare.run().contrasts().get(0).difference(), (after - before) / 1e4);
        });
        assertThat(covered).isBetween(0.925, 0.985);
    }

    @Test
    void aMetricsDifferenceCoversTheTruth() {
        Lab lab = Lottery.lab(COARSE).threads(1);
        Compare compare = lab.compare().vs("chance=7000 drum=1");
        double covered = share("metric difference", 600, first -> {
            lab.seeds(first, 100);
            return covers(compare.run().contrasts().get(0).pairing().metrics().get("lead"), 2);
        });
        assertThat(covered).isBetween(0.925, 0.975);
    }

    @ParameterizedTest
    @CsvSource({"1, false, 1000", "8, false, 600", "1, true, 600"})
    void equalArmsAreCalledDifferentAboutOneTimeInTwenty(int arms, boolean untilDecided, int repeats) {
        assertThat(falseAlarms(arms, untilDecided, repeats)).isBetween(0.025, 0.07);
    }

    @Test
    void manyArmsAndEarlyStoppingTogetherErrOnTheSafeSide() {
        assertThat(falseAlarms(4, true, 200)).isLessThan(0.07);
    }

    @Test
    void stoppingEarlyFindsARealDifferenceAndItsIntervalStillCovers() {
        Lab lab = Lottery.lab(COARSE).threads(1);
        Compare compare = lab.compare().vs("chance=6000 drum=1").untilDecided();
        double covered = share("sequential interval", 200, first -> {
            lab.seeds(first, 20_000);
            Contrast contrast = compare.run().contrasts().get(0);
            assertThat(contrast.verdict()).isEqualTo(Contrast.Verdict.HIGHER);
            assertThat(contrast.summary().games()).isLessThan(5000);
            return covers(contrast.difference(), 0.1);
        });
        assertThat(covered).isGreaterThan(0.93);
    }

    @Test
    void tuningLandsBesideTheTrueBestAndItsConfirmationIsUnbiased() {
        Lab lab = Lottery.lab(COARSE).threads(1);
        Tune tune = lab.tune().vary("chance=2000..8000:200").target(0.5);
        double covered = share("confirmation", 100, first -> {
            lab.seeds(first, 4000);
            Tuning tuning = tune.run();
            int chosen = Integer.parseInt(tuning.best().get("chance"));
            assertThat(chosen).isBetween(4800, 5200);
            return tuning.confirmation().summary().winRate().contains(chosen / 1e4);
        });
        assertThat(covered).isGreaterThan(0.88);
    }

    private static double falseAlarms(int arms, boolean untilDecided, int repeats) {
        Lab lab = Lottery.lab(COARSE).threads(1);
        Compare compare = untilDecided ? lab.compare().untilDecided() : lab.compare();
        IntStream.rangeClosed(1, arms).forEach(drum -> compare.vs("drum=" + drum));
        return share("false alarms " + arms + " " + untilDecided, repeats, first -> {
            lab.seeds(first, 2000);
            return compare.run().contrasts().stream()
                    .anyMatch(arm -> arm.difference().isSignificant());
        });
    }

    private static boolean covers(Difference difference, double truth) {
        return difference.low() <= truth && truth <= difference.high();
    }

    private static double share(String name, int repeats, LongPredicate experiment) {
        long held = LongStream.range(0, repeats)
                .map(i -> i * SEEDS_APART)
                .filter(experiment)
                .count();
        if (Boolean.getBoolean("calibration.print")) {
            System.out.printf(Locale.ROOT, "%s: %.1f%% of %d%n", name, 100.0 * held / repeats, repeats);
        }
        return (double) held / repeats;
    }
}
