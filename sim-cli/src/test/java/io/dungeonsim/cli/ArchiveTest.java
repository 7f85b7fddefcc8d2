package io.dungeonsim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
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

    @Test
    void theJarAndTheArchivesCarryTheLicenceOfEachBundledLibrary() throws Exception {
        List<String> libraries = Pattern.compile("[\\w.]+:([\\w.-]+):jar:")
                .matcher(Files.readString(Path.of(System.getProperty("bundled.jars"))))
                .results()
                .map(library -> library.group(1))
                .toList();
        try (ZipFile zip = new ZipFile(archive + ".zip");
                ZipFile jar =
                        new ZipFile(archive.toString().replaceFirst("dungeonsim(-[^/\\\\]+)$", "sim-cli$1-all.jar"))) {
            String notice = text(zip, "THIRD-PARTY.txt");
            assertThat(libraries).contains("picocli", "jline-native");
            assertThat(notice)
                    .contains(libraries)
                    .contains("Permission is hereby granted", "Redistribution and use in source and binary forms");
            assertThat(jar.getInputStream(jar.getEntry("META-INF/THIRD-PARTY.txt")))
                    .hasContent(notice);
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains("META-INF/LICENSE", "META-INF/NOTICE.txt", "META-INF/FastDoubleParser-LICENSE");
            assertThat(text(zip, "licenses/jackson-core/META-INF/FastDoubleParser-LICENSE"))
                    .isNotBlank();
            assertThat(text(zip, "licenses/engine-core/META-INF/NOTICE.txt")).contains("Commons Math");
        }
    }

    private String text(ZipFile zip, String name) throws Exception {
        return new String(
                zip.getInputStream(zip.getEntry(archive.getFileName() + "/" + name))
                        .readAllBytes(),
                StandardCharsets.UTF_8);
    }
}
