package io.dungeonsim.benchmarks.training;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TrainAshardalonTest {
    @Test
    void theSeedAloneFixesTheWeights() {
        assertThat(train(1)).isEqualTo(train(1)).isNotEqualTo(train(2));
    }

    private static byte[] train(long seed) {
        return new TrainAshardalon(seed, 3).train(40).toBytes();
    }
}
