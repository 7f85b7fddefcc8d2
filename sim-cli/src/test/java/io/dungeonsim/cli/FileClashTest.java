package io.dungeonsim.cli;

import static io.dungeonsim.cli.Invocation.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class FileClashTest {
    private static final List<String> SHORT_RUN = List.of("run", "scoundrel", "--strategy=random", "--games=5");

    @TempDir
    Path folder;

    @BeforeEach
    void makeFilesAndLinks() throws IOException {
        Files.createDirectories(folder.resolve("a/b"));
        Files.createSymbolicLink(folder.resolve("to-b"), Path.of("a/b"));
        Files.createSymbolicLink(folder.resolve("to-c"), Path.of("c"));
        Files.createSymbolicLink(folder.resolve("to-rows"), Path.of("c.rows"));
        Files.createLink(folder.resolve("hard"), Files.writeString(folder.resolve("rules"), "player.hp: 9"));
    }

    @ParameterizedTest
    @CsvSource({
        "--checkpoint, c, --games-csv, c.rows",
        "--checkpoint, c, --games-csv, to-rows",
        "--checkpoint, c, --html, a/../c.rows",
        "--checkpoint, to-c, --html, c",
        "--checkpoint, c, --crash-dir, c.rows",
        "--games-csv, c, --html, to-c",
        "--games-csv, a/c, --html, to-b/../c",
        "--rules, rules, --html, rules",
        "--rules, rules, --games-csv, hard"
    })
    void twoUsesOfOneFileAreRefusedBeforeAnythingIsWritten(String option, String file, String other, String otherFile) {
        String[] before = folder.toFile().list();
        run(SHORT_RUN, option, folder.resolve(file), other, folder.resolve(otherFile))
                .isRefused("same file");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(before);
        assertThat(folder.resolve("rules")).hasContent("player.hp: 9");
    }

    @Test
    void namesThatOnlyLookAlikeAreAllowed() {
        run(SHORT_RUN, "--games-csv", folder.resolve("c"), "--html", folder.resolve("to-b/../c"))
                .succeeds();
        assertThat(folder.resolve("c")).content().startsWith("seed,");
        assertThat(folder.resolve("a/c")).content().contains("<html");
    }

    @Test
    void outputsMayShareADeviceButACheckpointNeedsAFile() {
        run(SHORT_RUN, "--games-csv", "/dev/null", "--html", "/dev/null").succeeds();
        run(SHORT_RUN, "--checkpoint", "/dev/stdout").isRefused("cannot keep a checkpoint");
    }
}
