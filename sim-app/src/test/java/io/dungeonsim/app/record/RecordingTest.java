package io.dungeonsim.app.record;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.app.control.CommandFailedException;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

class RecordingTest {
    @Test
    void aFileThatTimesOutBeforeItsGameStartsIsAFailureAndNoBug() {
        Recording<?, ?, ?> recording = new Recording<>(null, 7);
        recording.crashed(new TimeoutException("too slow"));

        assertThatThrownBy(() -> recording.result(Optional.empty()))
                .isInstanceOf(CommandFailedException.class)
                .hasMessage("the game of seed 7 did not start: too slow");
    }
}
