package io.dungeonsim.app.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.app.catalog.Versions;
import io.dungeonsim.input.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeadingTest {
    private static final Path FILE = Path.of("saved");
    private static final Heading NEW =
            new Heading("run-1 rows", Optional.of(new Versions("my game", 3, Map.of("zły | bot@x", 2, "mcts", 1))));

    @Test
    void anyNameIsReadBackFromOneLineOfAscii() {
        String line = new String(NEW.toLine(), StandardCharsets.US_ASCII);

        assertThat(Heading.parse(line.stripTrailing(), FILE)).isEqualTo(NEW);
    }

    @ParameterizedTest
    @ValueSource(strings = {"run-1", "run-1 | ", "run-1 | delve", "run-1 | delve@1 b%zz@1", "run-1 | a@99999999999"})
    void aDamagedListOfVersionsIsRefused(String rest) {
        assertThatThrownBy(() -> Heading.parse("dungeonsim-checkpoint 2 " + rest, FILE))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("damaged");
    }

    @Test
    void formatOneMeansVersionOneOfWhatWasBuiltInAndAPlugInAsItIs() {
        Map<String, Integer> today = Map.of("random", 1, "expert", 4, "learned", 1, "mcts", 2);

        assertThat(new Versions("ashardalon", 5, today).inFirstRelease())
                .isEqualTo(new Versions("ashardalon", 1, Map.of("random", 1, "greedy", 1, "expert", 1, "mcts", 1)));
        assertThat(new Versions("delve", 5, today).inFirstRelease())
                .isEqualTo(new Versions("delve", 5, Map.of("random", 1, "expert", 4, "learned", 1, "mcts", 1)));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileThatIsCompactedKeepsItsHeadingAndItsPermissions(@TempDir Path folder) throws IOException {
        String old = "dungeonsim-checkpoint 1 run-1 rows\n";
        Path file = Files.writeString(folder.resolve("saved"), old);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        SavedBatch saved = new SavedBatch(0, "print", RowLog.Mark.START, "x".repeat(40_000));

        try (CheckpointLog log = CheckpointLog.open(file, NEW)) {
            for (int i = 0; i < 4; i++) {
                log.append(saved, false);
            }
            assertThat(log.read(0)).isEqualTo(saved);
        }

        assertThat(file).content().startsWith(old).hasLineCount(2);
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }
}
