package io.dungeonsim.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Where the built product lies, and how to run it as a user would. */
final class Product {
    static final Path ROOT = Path.of(System.getProperty("project.root"));
    static final String VERSION = System.getProperty("project.version");
    static final Path JAR = ROOT.resolve("sim-cli/target/sim-cli-" + VERSION + "-all.jar");
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    static final List<String> GAMES = List.of("scoundrel", "dungeoncards", "ashardalon");

    // These runs end before the optimising compiler would pay for itself.
    static final List<String> SHORT_RUN = List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");

    record Finished(List<String> command, int code, String out, String err) {
        String succeeds() {
            assertThat(code).as("%s%n%s%n%s", command, out, err).isZero();
            return out;
        }
    }

    private Product() {}

    static Finished dungeonsim(Path folder, String... arguments) {
        return onJava(JAVA, folder, arguments);
    }

    static Finished onJava(String java, Path folder, String... arguments) {
        List<String> command = new ArrayList<>(List.of(java));
        command.addAll(SHORT_RUN);
        command.addAll(List.of("-jar", JAR.toString()));
        command.addAll(List.of(arguments));
        return run(folder, command.toArray(String[]::new));
    }

    static Finished run(Path folder, String... command) {
        try {
            Path out = Files.createTempFile("out", ".txt");
            Path err = Files.createTempFile("err", ".txt");
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
            try {
                process.getOutputStream().close();
                assertThat(process.waitFor(10, TimeUnit.MINUTES))
                        .as("%s ends", List.of(command))
                        .isTrue();
                return new Finished(
                        List.of(command), process.exitValue(), Files.readString(out), Files.readString(err));
            } finally {
                process.destroyForcibly();
                Files.delete(out);
                Files.delete(err);
            }
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        } catch (InterruptedException interrupted) {
            throw new IllegalStateException(interrupted);
        }
    }

    /** Returns the files below a folder whose names end a certain way, leaving out what Maven, npm and git make. */
    static List<Path> files(Path folder, String ending) {
        List<Path> found = new ArrayList<>();
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.sorted().toList()) {
                String name = entry.getFileName().toString();
                if (Files.isRegularFile(entry) && name.endsWith(ending) && !name.equals(".git")) {
                    found.add(entry);
                } else if (Files.isDirectory(entry)
                        && !List.of("target", "node_modules", ".git").contains(name)) {
                    found.addAll(files(entry, ending));
                }
            }
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
        return found;
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}
