package io.dungeonsim.benchmarks.training;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class TrainDungeonCardsTest {
    // If this changes, the full command no longer gives the committed weights: train again, and raise the version.
    @Test
    void aShortTrainingGivesTheSameBytesAsEver() {
        assertThat(Arrays.hashCode(TrainDungeonCards.train(2000, 40))).isEqualTo(-1584604711);
    }
}
