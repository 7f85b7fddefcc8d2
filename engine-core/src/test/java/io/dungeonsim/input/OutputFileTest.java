package io.dungeonsim.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class OutputFileTest {
    @TempDir
    Path folder;

    /** Writes to each file that it is given, between other output. */
    public static final class Child {
        private Child() {}

        public static void main(String[] files) {
            for (String file : files) {
                System.out.print('<');
                try {
                    TextFiles.checkWritable(Path.of(file));
                    TextFiles.write(Path.of(file), file);
                } catch (BadInputException refused) {
                    System.out.print(refused.getMessage());
                }
                System.out.println('>');
            }
        }
    }

    @Test
    void ownOutputAndOpenDescriptorsAreAddedToAndNeverReplaced() throws IOException, InterruptedException {
        for (String name : new String[] {"log", "errors", "third", "input"}) {
            Files.writeString(folder.resolve(name), "keep\n");
        }
        Files.createSymbolicLink(folder.resolve("link"), Path.of("/dev/stdout"));
        String files = "/dev/stdout /dev/fd/1 /proc/self/fd/1 link log /dev/stderr errors /dev/fd/3 /dev/stdin";
        String script = "\"$0\" -cp \"$1\" \"$2\" " + files + " <input >>log 2>>errors 3>>third";
        ProcessBuilder shell = new ProcessBuilder(
                        "sh",
                        "-c",
                        script,
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        classPath(),
                        Child.class.getName())
                .directory(folder.toFile())
                .redirectError(Redirect.INHERIT);
        shell.environment().keySet().removeIf(name -> name.contains("JAVA") && name.endsWith("OPTIONS"));
        assertThat(shell.start().waitFor()).isZero();

        assertThat(folder.resolve("log")).hasContent("""
                keep
                </dev/stdout>
                </dev/fd/1>
                </proc/self/fd/1>
                <link>
                <log>
                <>
                <>
                <>
                <cannot write /dev/stdin: that descriptor is not open for writing>
                """);
        assertThat(folder.resolve("errors")).hasContent("keep\n/dev/stderrerrors");
        assertThat(folder.resolve("third")).hasContent("keep\n/dev/fd/3");
        assertThat(folder.resolve("input")).hasContent("keep\n");
    }

    @Test
    void aNamedPipeIsWrittenTo() throws IOException, InterruptedException {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        TextFiles.checkWritable(pipe);
        Process reader = new ProcessBuilder("cat", pipe.toString()).start();
        TextFiles.write(pipe, "text");
        assertThat(reader.getInputStream()).hasContent("text");
    }

    @Test
    void aFullDeviceIsReported() {
        assertThatThrownBy(() -> TextFiles.write(Path.of("/dev/full"), "text"))
                .hasMessageStartingWith("cannot write /dev/full: ");
    }

    @Test
    void aReplacedFileKeepsItsModeAndItsDraftIsPrivate() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
        try (OutputFile output = OutputFile.open(file);
                Stream<Path> files = Files.list(folder)) {
            Path draft = files.filter(other -> !other.equals(file)).findAny().orElseThrow();
            assertThat(mode(draft)).isEqualTo("rw-------");
            output.write('x');
            output.publish();
        }
        assertThat(file).hasContent("x");
        assertThat(mode(file)).isEqualTo("rwxr-----");
    }

    @Test
    void aNewFileHasTheUsualMode() throws IOException {
        TextFiles.write(folder.resolve("a"), "text");
        assertThat(mode(folder.resolve("a"))).isEqualTo(mode(Files.createFile(folder.resolve("b"))));
    }

    @Test
    void aReadOnlyFileIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));
        assumeFalse(Files.isWritable(file), "root may write anything");
        assertThatThrownBy(() -> TextFiles.write(file, "new")).hasMessageEndingWith("permission denied");
    }

    @Test
    void aLinkIsFollowedAndKeptEvenIfItDangles() throws IOException {
        Files.createDirectory(folder.resolve("inner"));
        Path link = Files.createSymbolicLink(folder.resolve("inner/link"), Path.of("../a"));
        for (String text : new String[] {"first", "second"}) {
            TextFiles.write(link, text);
            assertThat(link).isSymbolicLink();
            assertThat(folder.resolve("a")).hasContent(text);
        }
    }

    @Test
    void aCircleOfLinksIsRefused() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("a"), Path.of("a"));
        assertThatThrownBy(() -> TextFiles.write(link, "text")).hasMessageEndingWith("its links lead in a circle");
    }

    @Test
    void anotherHardLinkKeepsTheOldContents() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        Path backup = Files.createLink(folder.resolve("b"), file);
        TextFiles.write(file, "new");
        assertThat(file).hasContent("new");
        assertThat(backup).hasContent("old");
    }

    @Test
    void aFailureHalfwayLeavesTheOldFileAndNoDraft() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        assertThatThrownBy(() -> TextFiles.stream(file, out -> {
                    out.write("x".repeat(100_000));
                    throw new IOException("no room");
                }))
                .hasMessageEndingWith("a: no room");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a");
    }

    private static String mode(Path file) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
    }

    private static String classPath() {
        return String.join(
                File.pathSeparator,
                Stream.of(Child.class, TextFiles.class)
                        .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                        .map(url -> new File(URI.create(url.toString())).getPath())
                        .toList());
    }
}
