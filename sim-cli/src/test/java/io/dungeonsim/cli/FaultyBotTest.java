package io.dungeonsim.cli;

import static io.dungeonsim.cli.Invocation.run;
import static io.dungeonsim.cli.WalkPlugin.walk;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bots and games that end the process, never return, or throw text that a terminal would obey. */
class FaultyBotTest {
    private static final String BOT = """
            import io.dungeonsim.strategy.*;

            public class Faulty<M, V> implements Strategy<M, V> {
                public M choose(Decision<M, V> decision, io.dungeonsim.chance.Rng random) {
                    if (decision != null) { %s }
                    return decision.moves().get(0);
                }
            }
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"System.exit(0);", "Runtime.getRuntime().halt(0);"})
    void aBotThatEndsTheProcessIsNamedAndTheCommandFails(String fault) throws Exception {
        // The time limit must not stop the thread that is ending the process.
        Invocation done = Child.start(folder, Child.java(), "run", walk(), "--strategy", bot(fault), "--timeout=5")
                .finish();

        assertThat(done.exitCode()).as(done.err()).isEqualTo(1);
        assertThat(done.err()).contains("Faulty.java:5", "did not finish", "still in play: seed 1");
    }

    @Test
    void aBotThatEndsTheProcessOutsideABatchFailsTheCommandToo() throws Exception {
        Invocation done = Child.start(folder, Child.java(), "replay", walk(), "--strategy", bot("System.exit(0);"))
                .finish();

        assertThat(done.exitCode()).isEqualTo(1);
        assertThat(done.err()).contains("Faulty.java:5", "did not finish");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void stoppingAReplayThatHangsNamesItsSeedAndSavesTheGameSoFar() throws Exception {
        Path bot =
                bot("System.err.println(\"stuck\"); new java.util.concurrent.Semaphore(0).acquireUninterruptibly();");
        try (Child child = Child.start(
                folder, Child.java(), "replay", walk(), "--strategy", bot, "--seed=7", "--save=hang.json")) {
            child.await(() -> Files.readString(child.err()).contains("stuck"));
            child.signal("TERM");
            Invocation done = child.finish();

            assertThat(done.exitCode()).isNotZero();
            assertThat(done.err()).contains("still in play: seed 7");
            assertThat(folder.resolve("hang.json")).isNotEmptyFile();
        }
    }

    @Test
    void aPlugInThatHaltsWhileItIsLoadedFailsTheCommand() throws Exception {
        Path source = Files.writeString(folder.resolve("Quitter.java"), """
                import io.dungeonsim.strategy.*;

                public class Quitter implements StrategyPlugin {
                    static final long TAKES_TWO_CONSTANTS = 1L << 40;

                    public java.util.List<StrategyType<?, ?>> strategies(String game) {
                        java.util.function.IntConsumer quit = Runtime.getRuntime()::halt;
                        quit.accept(0);
                        return null;
                    }
                }
                """);
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve("io.dungeonsim.strategy.StrategyPlugin"), "Quitter\n");
        String[] arguments = Invocation.words("-proc:none", "-cp", System.getProperty("java.class.path"), source);
        assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments))
                .isZero();

        Invocation done = Child.start(folder, Child.java(), "strategies", "scoundrel", "--plugin", folder)
                .finish();

        assertThat(done.exitCode()).isEqualTo(1);
        assertThat(done.err()).contains("Quitter.java:8", "did not finish");
    }

    @Test
    void aGameThatTimesOutIsCountedListedSavedAndKeptInTheCheckpoint() throws IOException {
        Path table = folder.resolve("games.csv");
        Path crashes = folder.resolve("crashes");
        Path bot = bot("new java.util.concurrent.Semaphore(0).acquireUninterruptibly();");
        List<Object> command = List.of(
                "run",
                "--strategy=" + bot,
                "--games=1",
                "--format=json",
                "--timeout=0.5",
                "--checkpoint=" + folder.resolve("saved"),
                "--games-csv=" + table,
                "--crash-dir=" + crashes);

        Invocation done = run(command, walk());

        assertThat(done.exitCode()).isEqualTo(1);
        assertThat(done.json().get("crashes").get("timeout").integer(0, 9)).isEqualTo(1);
        assertThat(done.err()).contains("seed 1: timeout");
        assertThat(table).content().contains("\n1,crashed,timeout,");
        assertThat(crashes).isDirectoryContaining("glob:**walk-seed-1-*.json");
        assertThat(run(command, walk()).out()).isEqualTo(done.out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "NaN", "1e400", "soon", "1000001"})
    void aTimeoutThatIsNoNumberOfSecondsIsRefused(String seconds) {
        run("run", "scoundrel", "--timeout=" + seconds).isRefused("--timeout", seconds);
    }

    @Test
    void whatABotThrowsCannotDriveTheTerminal() throws IOException {
        Path bot = bot("throw new IllegalStateException(\"a\\033[2J\\rb\");");

        Invocation done = run("run", walk(), "--strategy", bot, "--games=1", "--crash-dir", folder);

        assertThat(done.err()).contains("[2J").doesNotContain("\033", "\r");
    }

    private Path bot(String fault) throws IOException {
        return Files.writeString(folder.resolve("Faulty.java"), BOT.formatted(fault));
    }
}
