package io.dungeonsim.app.render.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.dungeonsim.app.render.Scale;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.EstimateChart.Row;
import io.dungeonsim.app.report.EvenSample;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.Estimate;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class ChartsTest {
    private static List<String> labels(Scale scale) {
        return scale.ticks().stream().map(Scale.Tick::label).toList();
    }

    @Test
    void ticksAreRoundAndInTheAxisUnit() {
        assertThat(labels(Scale.covering(0, 0.27, 3, Unit.SHARE))).containsExactly("0%", "10%", "20%", "30%");
        assertThat(labels(Scale.covering(-0.012, 0.004, 4, Unit.POINTS)))
                .containsExactly("−1.5", "−1", "−0.5", "0", "+0.5");
        assertThat(labels(Scale.within(0.5, 2.5, 8, Unit.WHOLE))).containsExactly("1", "2");
        assertThat(labels(Scale.covering(0, 0, 2, Unit.POINTS))).containsExactly("−1", "0", "+1");
    }

    @Property
    void anAxisCoversItsRangeWithAFewTicks(
            @ForAll @DoubleRange(min = -2e9, max = 2e9) double low, @ForAll @DoubleRange(max = 4e9) double width) {
        Scale scale = Scale.covering(low, low + width, 5, Unit.NUMBER);
        assertThat(scale.low() + scale.share(low) * (scale.high() - scale.low()))
                .isCloseTo(low, within(1e-5 * (1 + width)));
        assertThat(scale.high()).isGreaterThanOrEqualTo(low + width - 1e-5 * (1 + width));
        assertThat(labels(scale)).hasSizeBetween(2, 8).doesNotHaveDuplicates();
    }

    @Test
    void aBarAndItsWhiskerLieWhereTheAxisSays() {
        List<Row> rows = List.of(
                Row.of("worse", new Difference(-0.1, -0.2, -0.05, 0.01)),
                Row.of("unclear", new Difference(0.1, -0.1, 0.3, 0.5)));
        String chart = Blocks.draw(EstimateChart.bars(List.of("Arm"), "", Unit.POINTS, rows))
                .render();
        assertThat(chart)
                .contains("<rect class=\"bar\" x=\"20%\" width=\"20%\"", "<line class=\"whisker\" x1=\"0%\" x2=\"30%\"")
                .contains(
                        "<rect class=\"bar\" x=\"40%\" width=\"20%\"", "<line class=\"whisker\" x1=\"20%\" x2=\"100%\"")
                .containsSubsequence("track fall", "-10.0 points", "track unsure", "+10.0 points");
    }

    @Test
    void figuresHaveAsManyPlacesAsTheirIntervalsCallFor() {
        assertThat(Figures.withInterval(new Estimate(0.5, 0.4, 0.6), Unit.SHARE))
                .isEqualTo("50.0% (40.0% to 60.0%)");
        assertThat(Figures.value(new Estimate(-7.9742, -7.98, -7.97), Unit.NUMBER))
                .isEqualTo("-7.974");
        assertThat(Figures.interval(new Estimate(3, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY), Unit.NUMBER))
                .isEqualTo("too few games to tell");
    }

    @Test
    void anEvenSampleKeepsBothEndsOrAnEqualStride() {
        assertThat(EvenSample.byStride(List.of(1, 2, 3, 4, 5, 6), 4)).containsExactly(1, 3, 5);
        assertThat(EvenSample.withEnds(IntStream.rangeClosed(0, 100).boxed().toList(), 5))
                .containsExactly(0, 25, 50, 75, 100);
    }
}
