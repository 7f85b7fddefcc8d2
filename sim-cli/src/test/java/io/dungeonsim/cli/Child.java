package io.dungeonsim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** A real process, for what only a process can show: signals, pipes, locales and launchers. */
record Child(Process process, Path out, Path err) implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 180;

    /** Returns the words that start the command line in a new Java. */
    static List<String> java(String... options) {
        return List.of(Invocation.words(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                List.of(options),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
    }

    static Child start(Path folder, Object... command) throws IOException {
        return startWith(Map.of(), folder, command);
    }

    static Child startWith(Map<String, String> environment, Path folder, Object... command) throws IOException {
        Path out = Files.createTempFile(folder, "out", ".txt");
        Path err = Files.createTempFile(folder, "err", ".txt");
        ProcessBuilder builder = new ProcessBuilder(Invocation.words(command))
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "JAVA_OPTS"));
        builder.environment().putAll(environment);
        return new Child(builder.start(), out, err);
    }

    void await(Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!condition.call()) {
            assertThat(process.isAlive() && System.nanoTime() - deadline < 0)
                    .as(Files.readString(err))
                    .isTrue();
            Thread.sleep(20);
        }
    }

    void signal(String name) throws Exception {
        assertThat(new ProcessBuilder("sh", "-c", "kill -s " + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    Invocation finish() throws Exception {
        try {
            assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)).isTrue();
            return new Invocation(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            close();
        }
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
