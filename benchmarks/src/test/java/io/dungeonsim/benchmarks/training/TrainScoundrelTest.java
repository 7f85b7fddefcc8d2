package io.dungeonsim.benchmarks.training;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

class TrainScoundrelTest {
    // If this changes, the full command no longer reproduces the expert's weights: train them again.
    @Test
    void aShortTrainingGivesTheSameBytesEverywhere() {
        CRC32 checksum = new CRC32();
        checksum.update(new TrainScoundrel(1).train(3000).toBytes());
        assertThat(checksum.getValue()).isEqualTo(2692024772L);
    }
}
