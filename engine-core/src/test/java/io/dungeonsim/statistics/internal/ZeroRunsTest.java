package io.dungeonsim.statistics.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ZeroRunsTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 254, 255, 256, 510, 5000})
    void runsOfAnyLengthSurvive(int run) {
        byte[] data = new byte[2 * run + 1];
        data[run] = -1;
        byte[] packed = ZeroRuns.pack(data);
        assertThat(packed).hasSize(1 + 4 * ((run + 254) / 255));
        assertThat(ZeroRuns.unpack(packed)).isEqualTo(data);
    }
}
