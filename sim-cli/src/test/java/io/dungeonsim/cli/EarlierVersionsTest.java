package io.dungeonsim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.input.Node;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Tally;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What one release of {@link GrowingGame} played, the next can play again. */
class EarlierVersionsTest {
    private final AtomicLong played = new AtomicLong();

    @TempDir
    Path folder;

    private Path plugin;

    // The plug-in only names a class on the class path, so its bytes are the same in both releases.
    @BeforeEach
    void offerTheGame() throws IOException {
        plugin = folder.resolve("plugin");
        Path services = Files.createDirectories(plugin.resolve("META-INF/services"));
        Files.writeString(services.resolve("io.dungeonsim.game.GameType"), GrowingGame.class.getName());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run growing",
                "run growing --preset long --precision 3%",
                "run growing --strategy mcts:iterations=5,rollout=greedy",
                "compare growing --vs preset=long --vs strategy=random",
                "sweep growing --strategy random --vary goal=10..12 --vary strategy=greedy,random --games 50",
                "tune growing --vary goal=1..12 --target 80% --games 100",
                "impact growing --games 100",
                "find growing --where outcome=won --limit 100 --games 120"
            })
    void aHalfDoneCheckpointResumesInTheNextReleaseWithTheFiguresOfItsOwn(String command) throws IOException {
        Path table = folder.resolve("games.csv");
        Path file = folder.resolve("half");
        List<Object> options = List.of("--format", "json", "--games-csv", table);
        String unbroken = in(1, command, options).succeeds();
        String rows = Files.readString(table);
        long seeds = played.getAndSet(0);
        assertThat(upTo(seeds / 2, 1, command, options, "--checkpoint", file).exitCode())
                .isEqualTo(130);

        Invocation resumed = in(2, command, options, "--checkpoint", file);

        assertThat(resumed.succeeds().replace(" --revision 1", "")).isEqualTo(unbroken);
        assertThat(table).hasContent(rows);
        assertThat(played).hasValue(seeds);
        assertThat(resumed.err())
                .containsOnlyOnce("goes on under the older versions")
                .contains("revision 1");
        assertThat(resumed.err().contains("greedy@1")).isEqualTo(!command.contains("mcts"));
        assertThat(in(2, command, options).succeeds()).contains("draws");
    }

    @Test
    void aCheckpointOfTheNewestVersionsResumesWithNoNoteAndAnEarlierReleaseRefusesIt() throws IOException {
        Path file = folder.resolve("half");
        upTo(10, 2, "run growing --checkpoint", file);
        byte[] saved = Files.readAllBytes(file);

        in(1, "run growing --checkpoint", file).isRefused("newer release", "not changed");
        assertThat(file).hasBinaryContent(saved);
        assertThat(in(2, "run growing --checkpoint", file).err()).isEmpty();
    }

    @Test
    void aCheckpointIsNotResumedUnderAnotherRevisionOrVersion() {
        Path file = folder.resolve("half");
        upTo(10, 1, "run growing --games 50 --checkpoint", file);

        in(2, "run growing --games 50 --revision 2 --checkpoint", file).isRefused("not changed");
        in(2, "run growing --games 50 --strategy greedy@2 --checkpoint", file).isRefused("not changed");
        assertThat(in(2, "run growing --games 50 --revision 1 --strategy greedy@1 --checkpoint", file)
                        .succeeds())
                .contains("greedy@1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"greedy@1", "mcts@1:iterations=5,rollout=greedy"})
    void aRevisionAndAVersionPlayTheSameGamesForGood(String strategy) {
        String command = "run growing --preset long --games 40 --format json --strategy " + strategy;

        String later = in(2, command, "--revision", 1).succeeds();

        assertThat(later.replace(" --revision 1", "")).isEqualTo(in(1, command).succeeds());
    }

    @Test
    void aBareNameIsTheNewestVersionExceptAsARollout() {
        String mcts = "run growing --games 60 --format json --strategy mcts:iterations=5,rollout=";

        assertThat(in(2, "run growing --strategy greedy").succeeds()).contains("greedy@2", "--revision 2");
        assertThat(metrics(mcts + "greedy"))
                .isEqualTo(metrics(mcts + "greedy@1"))
                .isNotEqualTo(metrics(mcts + "greedy@2"));
        in(2, "run growing --strategy greedy@3").isRefused("greedy@1 and greedy@2");
        in(2, "run growing --revision 3").isRefused("revisions 1 to 2");
    }

    @Test
    void theListOfStrategiesHasEachNameOnceWithAllItsVersions() {
        Node greedy = in(2, "strategies growing --format json")
                .json()
                .get("strategies")
                .items()
                .get(1);

        assertThat(greedy.get("version")).hasToString("2");
        assertThat(greedy.get("versions")).hasToString("[1, 2]");
        assertThat(greedy.get("earlierversions").items().get(0).get("defaultgames"))
                .hasToString("600");
        assertThat(in(2, "strategies growing").succeeds()).contains("greedy@1", "expert (default)");
    }

    @Test
    void aHandWrittenReplayIsPlayedUnderTheNewestRevisionThatAllowsItsMoves() throws IOException {
        assertThat(revisionOf("draw; stop")).isEqualTo("2");
        assertThat(revisionOf("draw; stop", "--revision", 1)).isEqualTo("1");
        assertThat(revisionOf("stop")).isEqualTo("1");
        in(2, "replay", handWritten("stop"), "--revision", 2).isRefused("move 1");
        in(2, "replay", folder.resolve("saved.json"), "--revision", 2).isRefused("recorded under revision 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rules growing", "run growing", "replay growing", "compare growing --vs goal=9"})
    void aWarningAboutTheRulesIsShownOnceOnStandardError(String command) {
        assertThat(in(2, command, "--set", "unused=true").err()).containsOnlyOnce("unused has no effect");
    }

    private Node metrics(String command) {
        return in(2, command).json().get("metrics");
    }

    private Path handWritten(String moves) throws IOException {
        return Files.writeString(
                folder.resolve("hand.yaml"), "{format: 1, game: growing, seed: 1, moves: " + moves + "}");
    }

    private String revisionOf(String moves, Object... options) throws IOException {
        Path saved = folder.resolve("saved.json");
        in(2, "replay", handWritten(moves), "--save", saved, List.of(options)).succeeds();
        return Node.read(saved).get("revision").text();
    }

    private Invocation in(int release, String command, Object... more) {
        return upTo(Long.MAX_VALUE, release, command, more);
    }

    /** Runs a command in a release, and interrupts it where it would play more than some number of seeds. */
    private Invocation upTo(long seeds, int release, String command, Object... more) {
        GrowingGame.release = release;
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
                List.of(command.split(" ")),
                List.of(Invocation.words(more)),
                "--plugin",
                plugin);
    }
}
