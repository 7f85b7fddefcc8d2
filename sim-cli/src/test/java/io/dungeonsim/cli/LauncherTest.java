package io.dungeonsim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher of a clone, with stand-ins for Maven and Java. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    @TempDir
    Path folder;

    private Path clone;
    private Path source;

    @BeforeEach
    void makeAClone() throws IOException {
        clone = folder.resolve("my clone");
        for (String file : List.of("dungeonsim", "sim-cli/src/dist/lib/launch.sh")) {
            Files.createDirectories(clone.resolve(file).getParent());
            Files.copy(Path.of("..", file), clone.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
        }
        Files.createFile(clone.resolve("pom.xml"));
        for (String module : List.of("engine-core", "sim-app", "sim-cli", "sim-displays")) {
            source = Files.createFile(
                    Files.createDirectories(clone.resolve(module + "/src/main")).resolve("A.java"));
            Files.createFile(clone.resolve(module + "/pom.xml"));
        }
        age(clone);
        tool("java", "printf '[%s]' \"$@\"");
        tool("mvn", "echo noise; echo built >>builds; sleep ${PAUSE:-0}; : >sim-cli/target/sim-cli-1-all.jar");
    }

    @Test
    void itBuildsOnceKeepsTheBuildOffStandardOutputAndPassesArgumentsWhole() throws Exception {
        Invocation first =
                start("0", clone.resolve("dungeonsim"), "a b", "*", "").finish();
        Invocation second = start("0", clone.resolve("dungeonsim")).finish();

        assertThat(first.succeeds()).endsWith("dungeonsim.jar][a b][*][]").doesNotContain("noise");
        assertThat(first.err()).contains("building");
        assertThat(second.err()).isEmpty();
        assertThat(clone.resolve("builds")).content().hasLineCount(1);
    }

    @Test
    void itBuildsAgainAfterASourceChangesOrIsDeleted() throws Exception {
        start("0", clone.resolve("dungeonsim")).finish().succeeds();
        age(clone);
        Files.writeString(source, "changed");
        start("0", clone.resolve("dungeonsim")).finish().succeeds();
        age(clone);
        Files.delete(source);
        start("0", clone.resolve("dungeonsim")).finish().succeeds();

        assertThat(clone.resolve("builds")).content().hasLineCount(3);
    }

    @Test
    void itBuildsTheWebAssemblyModuleOnlyWhenAskedAndOnlyOnce() throws Exception {
        Files.createDirectories(clone.resolve("sim-web/src/main"));
        Files.createDirectories(clone.resolve("sim-web/target"));
        Files.createFile(clone.resolve("sim-web/pom.xml"));
        age(clone);
        tool("mvn", "echo $* >>builds; : >sim-cli/target/sim-cli-1-all.jar; : >sim-web/target/sim-web-1.jar");

        assertThat(start("0", clone.resolve("dungeonsim")).finish().succeeds()).contains("-Ddungeonsim.launcher=");
        assertThat(clone.resolve("builds")).content().doesNotContain("web");
        for (int i = 0; i < 2; i++) {
            String jar = start("0", clone.resolve("dungeonsim"), "--build-web")
                    .finish()
                    .succeeds();
            assertThat(Path.of(jar.strip())).exists().hasFileName("web.jar");
        }
        assertThat(clone.resolve("builds")).content().hasLineCount(2).contains("-Pweb --projects sim-web");
    }

    @Test
    void twoAtOnceShareOneBuild() throws Exception {
        Child one = start("1", clone.resolve("dungeonsim"));
        Child other = start("1", clone.resolve("dungeonsim"));

        assertThat(one.finish().succeeds()).contains("-jar");
        assertThat(other.finish().succeeds()).contains("-jar");
        assertThat(clone.resolve("builds")).content().hasLineCount(1);
    }

    @Test
    void theLockOfAKilledBuildIsTakenOver() throws Exception {
        Child gone = Child.start(folder, "true");
        gone.finish();
        Path cache = Files.createDirectories(clone.resolve("sim-cli/target/launcher"));
        Files.createSymbolicLink(
                cache.resolve("building"), Path.of(Long.toString(gone.process().pid())));

        assertThat(start("0", clone.resolve("dungeonsim")).finish().succeeds()).contains("-jar");
    }

    @Test
    void aChainOfLinksLeadsToTheCloneAndALinkOnThePathNamesTheProgram() throws Exception {
        Files.createSymbolicLink(folder.resolve("relative"), Path.of("my clone/dungeonsim"));
        Files.createSymbolicLink(folder.resolve("tools/bin/sim"), folder.resolve("relative"));

        assertThat(start("0", "sh", "-c", "sim").finish().succeeds())
                .contains("my clone/sim-cli/target", "[-Ddungeonsim.program=sim]");
    }

    @Test
    void aFailedBuildShowsItsOutputAndRunsNothing() throws Exception {
        tool("mvn", "echo 'A.java: broken'; exit 1");

        start("0", clone.resolve("dungeonsim")).finish().isRefused("A.java: broken", "the build failed");
        assertThat(Files.isSymbolicLink(clone.resolve("sim-cli/target/launcher/building")))
                .isFalse();
    }

    private Child start(String pause, Object... command) throws IOException {
        Path tools = folder.resolve("tools");
        return Child.startWith(
                Map.of("PAUSE", pause, "JAVA_HOME", tools.toString(), "PATH", tools + "/bin:" + System.getenv("PATH")),
                folder,
                command);
    }

    private void tool(String name, String script) throws IOException {
        Path file = Files.createDirectories(folder.resolve("tools/bin")).resolve(name);
        assertThat(Files.writeString(file, "#!/bin/sh\n" + script + "\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }

    // So that no test depends on how finely the file system keeps time.
    private static void age(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.toList()) {
                Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_000_000_000L));
            }
        }
    }
}
