package io.dungeonsim.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Meets the project as outsiders do: through a git clone, and through deployed artifacts. */
@Slow
@DisabledOnOs(OS.WINDOWS)
class CloneAndConsumerTest {
    @TempDir
    static Path folder;

    private static Path sources;

    @BeforeAll
    static void copySources() throws IOException {
        sources = copy(Product.ROOT, folder.resolve("sources"));
    }

    private static Path copy(Path from, Path to) throws IOException {
        for (Path file : Product.files(from, "")) {
            Path target = to.resolve(from.relativize(file));
            Files.createDirectories(target.getParent());
            Files.copy(file, target, StandardCopyOption.COPY_ATTRIBUTES);
        }
        return to;
    }

    private static void maven(Path project, String... arguments) {
        List<String> command = new ArrayList<>(List.of("mvn", "--batch-mode", "--quiet"));
        command.addAll(List.of(arguments));
        Product.run(project, command.toArray(String[]::new)).succeeds();
    }

    @Test
    void aCloneFromAGitUrlRunsWithOneCommandFromAnyFolder() {
        assumeTrue(Product.run(folder, "sh", "-c", "command -v git").code() == 0, "git is not installed");
        String commit = "git init -q && git add -A && git -c user.name=test -c user.email=test@example.org"
                + " -c commit.gpgsign=false commit -qm Snapshot";
        Product.run(sources, "sh", "-c", commit).succeeds();
        Product.run(folder, "git", "clone", "-q", sources.toUri().toString(), "a clone")
                .succeeds();

        String report = Product.run(folder, folder + "/a clone/dungeonsim", "run", "scoundrel")
                .succeeds();

        assertThat(report).startsWith("Scoundrel").contains("Win rate");
    }

    @Test
    void aSeparateProjectUsesOneDeployedEngineOnTheClassPathOnTheModulePathAndLinked() throws IOException {
        Path deployed = folder.resolve("deployed");
        maven(
                sources,
                "-Dquick",
                "-Dmaven.test.skip",
                "-Dmaven.install.skip",
                "-DaltDeploymentRepository=local::" + deployed.toUri(),
                "--projects=bom,engine-scoundrel",
                "--also-make",
                "deploy");
        Path engine = deployed.resolve("io/dungeonsim/engine-scoundrel/" + Product.VERSION);
        for (String ending : List.of(".pom", ".jar", "-sources.jar", "-javadoc.jar")) {
            assertThat(engine.resolve("engine-scoundrel-" + Product.VERSION + ending))
                    .isNotEmptyFile();
        }

        // A repository of its own, so that nothing installed earlier can stand in for what was deployed.
        Path consumer = copy(Product.ROOT.resolve("release-tests/consumer"), folder.resolve("consumer"));
        maven(
                consumer,
                "-Dmaven.repo.local=" + folder.resolve("repository"),
                "-Ddeployed=" + deployed.toUri(),
                "-Dcache=" + Path.of(System.getProperty("local.repository")).toUri(),
                "-Ddungeonsim.version=" + Product.VERSION,
                "compile");
        assertThat(consumer.resolve("target/lib").toFile().list())
                .filteredOn(name -> name.startsWith("engine-") || name.startsWith("sim-"))
                .hasSize(2);

        String classPath = "target/classes" + File.pathSeparator + "target/lib/*";
        String modulePath = "target/classes" + File.pathSeparator + "target/lib";
        String onClassPath = Product.run(consumer, Product.JAVA, "-cp", classPath, "consumer.Main")
                .succeeds();
        assertThat(onClassPath.lines())
                .containsExactly(
                        "found [scoundrel]",
                        "heard [Equipped, Fought]",
                        "hp 17, after undo 20, after load 17",
                        "simulated 1000 games, 0 crashed",
                        "the mean has an interval: true");
        assertThat(Product.run(consumer, Product.JAVA, "-p", modulePath, "-m", "consumer/consumer.Main")
                        .succeeds())
                .isEqualTo(onClassPath);

        String jlink = Path.of(Product.JAVA).resolveSibling("jlink").toString();
        Product.run(consumer, jlink, "-p", modulePath, "--add-modules=consumer", "--output=image")
                .succeeds();
        assertThat(Product.run(consumer, consumer + "/image/bin/java", "-m", "consumer/consumer.Main")
                        .succeeds())
                .isEqualTo(onClassPath);
    }
}
