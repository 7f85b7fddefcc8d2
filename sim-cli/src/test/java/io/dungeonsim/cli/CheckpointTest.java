package io.dungeonsim.cli;

import static io.dungeonsim.cli.Invocation.run;
import static io.dungeonsim.cli.WalkPlugin.walk;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Tally;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckpointTest {
    private static final List<String> RUN = List.of("run", "scoundrel", "--strategy=greedy", "--games=300");

    private final AtomicLong played = new AtomicLong();

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void nameTheFile() {
        file = folder.resolve("run.checkpoint");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run scoundrel --strategy=greedy --games=300",
                "run scoundrel --strategy=greedy --preset=official --precision=2%",
                "compare scoundrel --strategy=greedy --games=300 --vs=player.hp=25 --vs=strategy=random",
                "sweep scoundrel --strategy=greedy --games=100 --vary=player.hp=20..23",
                "tune scoundrel --strategy=greedy --games=100 --vary=player.hp=30..45 --target=50%",
                "impact dungeoncards --strategy=random --games=100",
                "find scoundrel --strategy=greedy --games=300 --where=outcome=won --limit=100",
                "solve scoundrel --games=20",
                "study scoundrel --strategy=greedy --games=40 --judge=random --define=flights=count(fled)"
            })
    void aCommandStoppedAgainAndAgainPrintsWhatAnUnbrokenOneDoesAndPlaysNoGameTwice(String line) {
        stopAndResume(List.of(line.split(" ")));
    }

    @Test
    void oddsResumeForTheSamePositionOnly() {
        Path save = folder.resolve("save.json");
        run("replay", "scoundrel", "--strategy=greedy", "--set=player.hp=40", "--until=5", "--save", save)
                .succeeds();
        List<String> odds = List.of("odds", save.toString(), "--strategy=greedy", "--games=60");

        stopAndResume(odds);

        run(odds, "--until=4", "--checkpoint", file).isRefused("not changed");
    }

    @Test
    void anInterruptedStudyIsPartialAndResumesToTheRowsOfARun() throws IOException {
        Path table = folder.resolve("games.csv");
        List<Object> options = List.of("scoundrel", "--strategy=greedy", "--games=30", "--games-csv", table);
        run("run", options).succeeds();
        String rows = Files.readString(table);
        List<Object> study = List.of("study", options, "--judge=random", "--checkpoint", file);

        Invocation stopped = runUpTo(12, study);

        assertThat(stopped.exitCode()).isEqualTo(130);
        assertThat(stopped.out())
                .contains("12 games", "interrupted", "stopped before it could tell")
                .doesNotContain("ladder");
        assertThat(table).content().hasLineCount(13);
        run(study).succeeds();
        assertThat(table).content().isEqualTo(rows);
    }

    private void stopAndResume(List<String> command) {
        String unbroken = runUpTo(Long.MAX_VALUE, command).succeeds();
        long games = played.getAndSet(0);

        Invocation done;
        int stops = -1;
        do {
            done = runUpTo(games / 4 + 1, command, "--checkpoint", file);
            stops++;
        } while (done.exitCode() == 130 && stops < 10);

        assertThat(done.succeeds()).isEqualTo(unbroken);
        assertThat(stops).isGreaterThanOrEqualTo(2);
        assertThat(runUpTo(0, command, "--checkpoint", file).succeeds()).isEqualTo(unbroken);
        assertThat(played).hasValue(games);
    }

    @Test
    void aFileCutOffAnywhereResumesToTheSameBytes() throws IOException {
        Path table = folder.resolve("games.csv");
        List<String> command = List.of(Invocation.words(RUN, "--games-csv", table));
        String unbroken = run(command).succeeds();
        String rows = Files.readString(table);
        runUpTo(100, command, "--checkpoint", file);
        run(command, "--checkpoint", file).succeeds();
        byte[] whole = Files.readAllBytes(file);

        for (int length = 0; length < whole.length; length += length < 100 ? 13 : whole.length / 12) {
            Files.write(file, Arrays.copyOf(whole, length));
            Invocation resumed = run(command, "--checkpoint", file);

            assertThat(resumed.succeeds()).isEqualTo(unbroken);
            assertThat(resumed.err()).isEmpty();
            assertThat(table).content().isEqualTo(rows);
        }
    }

    @Test
    void aDamagedEntryIsPlayedAgainWithAWarning() throws IOException {
        String unbroken = run(RUN, "--checkpoint", file).succeeds();
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length - 40] ^= 1;
        Files.write(file, bytes);

        Invocation resumed = run(RUN, "--checkpoint", file);

        assertThat(resumed.succeeds()).isEqualTo(unbroken);
        assertThat(resumed.err()).contains("damaged");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run scoundrel --strategy=greedy --games=300 --set=player.hp=19",
                "run scoundrel --strategy=greedy --games=300 --seed=2",
                "run scoundrel --strategy=greedy --games=301",
                "run scoundrel --strategy=greedy --games=300 --precision=1%",
                "run scoundrel --strategy=greedy:mistakes=1% --games=300",
                "run dungeoncards --strategy=greedy --games=300"
            })
    void theCheckpointOfOtherWorkIsRefusedAndLeftIntact(String other) throws IOException {
        runUpTo(100, RUN, "--checkpoint", file);
        byte[] before = Files.readAllBytes(file);

        run(List.of(other.split(" ")), "--checkpoint", file).isRefused("run.checkpoint", "not changed");
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void anEditedStrategyIsOtherWork() throws IOException {
        String source = "public class Bot<M, V> implements io.dungeonsim.strategy.Strategy<M, V> { public M choose("
                + "io.dungeonsim.strategy.Decision<M, V> d, io.dungeonsim.chance.Rng r) { return %s; } }";
        Path bot = Files.writeString(folder.resolve("Bot.java"), source.formatted("d.moves().get(0)"));
        run("run", walk(), "--strategy", bot, "--checkpoint", file).succeeds();
        Files.writeString(bot, source.formatted("d.moves().get(1)"));

        run("run", walk(), "--strategy", bot, "--checkpoint", file).isRefused("not changed");
    }

    @Test
    void threadsAndFormatMayChangeBetweenSittings() {
        runUpTo(100, RUN, "--checkpoint", file);

        assertThat(run(RUN, "--checkpoint", file, "--threads=3", "--format=json")
                        .succeeds())
                .isEqualTo(run(RUN, "--format=json").succeeds());
    }

    @Test
    void anotherKindOfFileOrANewerFormatIsRefusedAndLeftIntact() throws IOException {
        for (String text : List.of("my notes", "my notes\n", "dungeonsim-checkpoint 3\n")) {
            Files.writeString(file, text);

            run(RUN, "--checkpoint", file).isRefused(text.contains("3") ? "newer release" : "not a checkpoint");
            assertThat(file).content().isEqualTo(text);
        }
    }

    @Test
    void rowsThatWereNeverKeptOrAreLostAreNotMadeUp() throws IOException {
        Path table = folder.resolve("games.csv");
        runUpTo(100, RUN, "--checkpoint", file);
        run(RUN, "--checkpoint", file, "--games-csv", table).isRefused("--games-csv");

        Files.delete(file);
        runUpTo(100, RUN, "--checkpoint", file, "--games-csv", table);
        Files.writeString(folder.resolve("run.checkpoint.rows"), "");
        run(RUN, "--checkpoint", file, "--games-csv", table).isRefused("run.checkpoint.rows", "missing or changed");
        assertThat(table).content().hasLineCount(101);
    }

    @Test
    void twoRunsCannotShareACheckpoint() throws IOException {
        try (FileChannel other = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            other.lock();

            run(RUN, "--checkpoint", file).isRefused("in use");
        }
    }

    @Test
    void theFileStaysSmallHoweverOftenItIsSaved() throws IOException {
        for (int i = 0; i < 150; i++) {
            runUpTo(1, RUN, "--checkpoint", file);
        }

        assertThat(Files.size(file)).isLessThan(100_000);
        assertThat(runUpTo(150, RUN, "--checkpoint", file).succeeds()).isEqualTo(run(RUN).succeeds());
    }

    /** Runs a command, and interrupts it where it would play more than some number of seeds. */
    private Invocation runUpTo(long seeds, Object... args) {
        AtomicLong left = new AtomicLong(seeds);
        return Invocation.runIn(
                session -> session.useCluster(catalog -> (batch, monitor) -> {
                    long allowed = Math.min(left.get(), batch.games());
                    Tally tally = allowed == 0
                            ? Tally.empty(batch)
                            : Backend.threads(1).run(batch.withSeeds(batch.firstSeed(), allowed), monitor);
                    left.addAndGet(-tally.games());
                    played.addAndGet(tally.games());
                    if (!batch.isDoneBy(tally)) {
                        session.interrupt().request();
                    }
                    return tally;
                }),
                "",
                args);
    }
}
