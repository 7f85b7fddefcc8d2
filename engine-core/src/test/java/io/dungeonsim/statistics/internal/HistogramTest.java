package io.dungeonsim.statistics.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.dungeonsim.statistics.Distribution;
import io.dungeonsim.statistics.Distribution.Bin;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class HistogramTest {
    @Provide
    Arbitrary<List<Integer>> values() {
        return Arbitraries.oneOf(
                        Arbitraries.integers().between(-50, 50),
                        Arbitraries.integers().between(-5000, 5000),
                        Arbitraries.integers())
                .list()
                .ofMinSize(1)
                .ofMaxSize(60);
    }

    @Property(tries = 300)
    void theCountMeanAndExtremesAreExactForAnyInts(@ForAll("values") List<Integer> values) {
        Histogram histogram = of(values);
        IntSummaryStatistics truth = values.stream().mapToInt(value -> value).summaryStatistics();
        assertThat(histogram.count()).isEqualTo(truth.getCount());
        assertThat(histogram.min()).isEqualTo(truth.getMin());
        assertThat(histogram.max()).isEqualTo(truth.getMax());
        assertThat(histogram.mean())
                .isEqualTo(BigDecimal.valueOf(truth.getSum())
                        .divide(BigDecimal.valueOf(values.size()), MathContext.DECIMAL128)
                        .doubleValue());
        double squares = values.stream()
                .mapToDouble(value -> Math.pow(value - truth.getAverage(), 2))
                .sum();
        double sd = Math.sqrt(squares / Math.max(1, values.size() - 1));
        assertThat(histogram.sd()).isCloseTo(sd, within(1e-6 + sd * 1e-9));
    }

    @Property(tries = 300)
    void quantilesAreExactWhenSmallAndCloseWhenLarge(
            @ForAll("values") List<Integer> values, @ForAll @IntRange(min = 1, max = 100) int percent) {
        int truth = values.stream().sorted().toList().get((percent * values.size() + 99) / 100 - 1);
        double slack = Math.abs((double) truth) < 4096 ? 0 : Math.abs((double) truth) * 0.004;
        assertThat((double) of(values).quantile(percent / 100.0)).isCloseTo(truth, within(slack));
    }

    @Property(tries = 200)
    void anySplitMergesToTheSameBytes(@ForAll("values") List<Integer> one, @ForAll("values") List<Integer> other) {
        Histogram merged = of(other);
        merged.addAll(of(one));
        Histogram whole = of(Stream.concat(one.stream(), other.stream()).toList());
        assertThat(LineCodec.encode("h", merged::write)).isEqualTo(LineCodec.encode("h", whole::write));
    }

    @Property(tries = 200)
    void binsCoverEveryValueWithoutGaps(
            @ForAll("values") List<Integer> values, @ForAll @IntRange(min = 1, max = 30) int most) {
        Histogram histogram = of(values);
        List<Distribution.Bin> bins = histogram.histogram(most);
        assertThat(bins).hasSizeBetween(1, most);
        assertThat(bins.stream().mapToLong(Distribution.Bin::count).sum()).isEqualTo(values.size());
        assertThat(bins.get(0).from()).isEqualTo(histogram.min());
        assertThat(bins.get(bins.size() - 1).to()).isEqualTo(histogram.max());
        for (int i = 1; i < bins.size(); i++) {
            assertThat(bins.get(i).from()).isEqualTo(bins.get(i - 1).to() + 1);
        }
    }

    @Test
    void aChosenValueGetsABinOfItsOwn() {
        Histogram depths = new Histogram();
        for (int depth : new int[] {1, 5, 6, 7, 7, 9}) {
            depths.add(depth);
        }
        assertThat(depths.histogram(2, 7))
                .containsExactly(new Bin(1, 4, 1), new Bin(5, 6, 2), new Bin(7, 7, 2), new Bin(8, 9, 1));
        assertThat(depths.histogram(2, 9)).containsExactly(new Bin(1, 4, 1), new Bin(5, 8, 4), new Bin(9, 9, 1));
        assertThat(depths.histogram(2, 10)).isEqualTo(depths.histogram(2));
    }

    @Test
    void itsSizeIsBoundedHoweverManyValuesDiffer() {
        Histogram histogram = new Histogram();
        new SplittableRandom(1).ints(500_000).forEach(value -> histogram.add(value >> (value & 31)));
        assertThat(LineCodec.encode("h", histogram::write).length()).isLessThan(250_000);
    }

    @Test
    void anEmptyOneHasZerosAndNoBins() {
        Histogram empty = new Histogram();
        assertThat(List.<Number>of(empty.count(), empty.mean(), empty.sd(), empty.median()))
                .allMatch(figure -> figure.doubleValue() == 0);
        assertThat(empty.histogram(5)).isEmpty();
    }

    private static Histogram of(List<Integer> values) {
        Histogram histogram = new Histogram();
        values.forEach(histogram::add);
        return histogram;
    }
}
