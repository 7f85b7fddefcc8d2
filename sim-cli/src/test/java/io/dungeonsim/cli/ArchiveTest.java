package io.dungeonsim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The packaged archives. Maven runs this after it has built them. */
@EnabledIfSystemProperty(named = "archive.name", matches = ".+")
class ArchiveTest {
    private static final List<String> COMMAND = List.of("run", "scoundrel", "--games=50", "--format=json");

    private final Path archive = Path.of(System.getProperty("archive.name", ""));

    @TempDir
    Path folder;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theUnpackedLauncherRunsThroughALinkEvenWithADamagedRecordOfClasses() throws Exception {
        Child.start(folder, "tar", "xzf", archive + ".tar.gz").finish().succeeds();
        Path home = folder.resolve(archive.getFileName());
        Path link = Files.createSymbolicLink(folder.resolve("sim"), home.resolve("bin/dungeonsim"));
        Map<String, String> environment =
                Map.of("XDG_CACHE_HOME", folder.toString(), "JAVA_HOME", System.getProperty("java.home"));
        Invocation expected = Invocation.run(COMMAND);

        assertThat(Child.startWith(environment, folder, link, COMMAND).finish()).isEqualTo(expected);
        try (Stream<Path> records = Files.list(folder.resolve("dungeonsim"))) {
            Path record = records.findAny().orElseThrow();
            Files.delete(record);
            Files.writeString(record, "damaged".repeat(1000));
        }
        assertThat(Child.startWith(environment, folder, link, COMMAND).finish()).isEqualTo(expected);
        assertThat(Child.startWith(environment, folder, link, "--version")
                        .finish()
                        .succeeds())
                .isEqualTo(archive.getFileName().toString().replaceFirst("-", " ") + "\n");
    }

    @Test
    void theZipHoldsAWindowsLauncherAndCompletion() throws Exception {
        try (ZipFile zip = new ZipFile(archive + ".zip")) {
            assertThat(text(zip, "bin/dungeonsim.bat")).startsWith("@echo off\r\n");
            assertThat(text(zip, "completion/dungeonsim.bash"))
                    .isEqualTo(Invocation.run("completion").out());
            assertThat(text(zip, "LICENSE")).contains("Apache");
        }
    }

    private String text(ZipFile zip, String name) throws Exception {
        return new String(
                zip.getInputStream(zip.getEntry(archive.getFileName() + "/" + name))
                        .readAllBytes(),
                StandardCharsets.UTF_8);
    }
}
