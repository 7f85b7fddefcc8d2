package io.dungeonsim.statistics.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.statistics.Estimate;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SkewedMeanTest {
    private static final int REPEATS = 2000;

    // Like a Scoundrel score: most games end near one value, and one in seven far from it.
    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void thirtySkewedValuesAreCoveredWhereStudentsIntervalFallsShort(int sign) {
        Random random = new Random(1);
        double truth = sign * (9.5 + 74.5 / 7);
        int widened = 0;
        int plain = 0;
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            Histogram histogram = new Histogram();
            Moments moments = new Moments();
            for (int i = 0; i < 30; i++) {
                int value = sign * (random.nextInt(20) + (random.nextInt(7) == 0 ? random.nextInt(150) : 0));
                histogram.add(value);
                moments.add(value);
            }
            widened += histogram.meanEstimate().contains(truth) ? 1 : 0;
            plain += moments.meanEstimate().contains(truth) ? 1 : 0;
        }
        assertThat((double) plain / REPEATS).isLessThan(0.89);
        assertThat((double) widened / REPEATS).isBetween(0.92, 0.98);
    }

    @ParameterizedTest
    @CsvSource({"1, 0, false", "30, 0, true", "99, 50, true", "100, 50, false", "1000, 3, true", "1000, 20, false"})
    void aMeanIsUnreliableWithFewValuesOrFewOutliers(int count, int ones, boolean unreliable) {
        assertThat(onesAmong(count, ones).isMeanUnreliable()).isEqualTo(unreliable);
    }

    @ParameterizedTest
    @CsvSource({"1000, 100", "30, 15", "30, 0"})
    void manyOrSymmetricValuesKeepStudentsInterval(int count, int ones) {
        Moments moments = new Moments();
        IntStream.range(0, count).forEach(i -> moments.add(i < ones ? 1 : 0));
        Estimate students = moments.meanEstimate();
        assertThat(onesAmong(count, ones).meanEstimate()).isEqualTo(students);
    }

    private static Histogram onesAmong(int count, int ones) {
        Histogram histogram = new Histogram();
        IntStream.range(0, count).forEach(i -> histogram.add(i < ones ? 1 : 0));
        return histogram;
    }
}
