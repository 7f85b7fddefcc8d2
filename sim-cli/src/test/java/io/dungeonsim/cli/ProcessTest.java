package io.dungeonsim.cli;

import static io.dungeonsim.cli.Invocation.run;
import static io.dungeonsim.cli.WalkPlugin.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class ProcessTest {
    // A build that runs in the background inherits an ignored SIGINT, and would pass that on.
    private static final List<String> HEEDING_CTRL_C = List.of("env", "--default-signal=INT");

    @TempDir
    Path folder;

    private Path checkpoint;
    private Path table;
    private List<String> batch;

    @BeforeEach
    void describeTheBatch() {
        checkpoint = folder.resolve("run.checkpoint");
        table = folder.resolve("games.csv");
        batch = List.of(Invocation.words("run", walk(), "--games=20000", "--format=json", "--games-csv", table));
    }

    @Test
    void afterKillNineTheSameCommandResumesToTheSameBytes() throws Exception {
        try (Child child = Child.start(folder, Child.java("-Dwalk.hang=9000"), batch, "--checkpoint", checkpoint)) {
            child.await(this::hasSavedGames);
            child.signal("KILL");

            assertThat(child.finish().exitCode()).isEqualTo(137);
        }
        assertThat(table).doesNotExist();
        assertResumes();
    }

    @Test
    void ctrlCPrintsAnUnbrokenRunOfSeedsAndTheSameCommandResumes() throws Exception {
        assumeTrue(Child.start(folder, HEEDING_CTRL_C, "true").finish().exitCode() == 0, "env cannot reset signals");
        Invocation stopped;
        try (Child child = Child.start(
                folder, HEEDING_CTRL_C, Child.java("-Dwalk.hang=9000"), batch, "--checkpoint", checkpoint)) {
            child.await(this::hasSavedGames);
            child.signal("INT");
            stopped = child.finish();
        }
        int games = stopped.json().get("games").integer(1, 8999);

        assertThat(stopped.exitCode()).isEqualTo(130);
        assertThat(stopped.err()).contains("resumes");
        assertThat(table).content().hasLineCount(games + 1);
        assertThat(stopped.out().replace("\"partial\": true", "\"partial\": false"))
                .isEqualTo(run("run", walk(), "--games", games, "--format=json").succeeds());
        assertResumes();
    }

    @Test
    void aFullDiskIsAClearErrorAndKeepsTheLastGoodCheckpoint() throws Exception {
        List<String> blocks = List.of("run", "scoundrel", "--strategy=greedy", "--preset=official", "--precision=0.7%");
        // A limit on file size fails a write halfway, as a full disk does, and needs no privileges.
        List<String> smallDisk = List.of("sh", "-c", "ulimit -f 16; exec \"$@\"", "sh");

        Child.start(folder, smallDisk, Child.java(), blocks, "--checkpoint", checkpoint)
                .finish()
                .isRefused("cannot write", "run.checkpoint", "resumes");
        assertThat(hasSavedGames()).isTrue();
        Invocation resumed = run(blocks, "--checkpoint", checkpoint);

        assertThat(resumed.succeeds()).isEqualTo(run(blocks).succeeds());
        assertThat(resumed.err()).isEmpty();
    }

    @Test
    void aFullDiskLeavesAnEarlierTableAsItWas() throws Exception {
        Files.writeString(table, "earlier");

        Child.start(folder, "sh", "-c", "ulimit -f 16; exec \"$@\"", "sh", Child.java(), batch)
                .finish()
                .isRefused("cannot write", "games.csv");
        assertThat(table).hasContent("earlier");
        assertThat(folder).isDirectoryNotContaining("glob:**.tmp");
    }

    @Test
    void resultsThatCannotBeWrittenAreAnError() throws Exception {
        Child.start(folder, "sh", "-c", "exec \"$@\" >/dev/full", "sh", Child.java(), "games")
                .finish()
                .isRefused("cannot write the results");
    }

    @Test
    void aClosedPipeEndsQuietly() throws Exception {
        List<String> piped = List.of("sh", "-c", "{ \"$@\"; echo \"exit $?\" >&2; } | head -n 1", "sh");
        List<String> endless = List.of("run", "scoundrel", "--games=1000000000000", "--games-csv=/dev/stdout");
        List<String> lengthy = List.of("replay", "dungeoncards", "--set=player.hp=1000", "--strategy=random");

        for (List<String> command : List.of(endless, lengthy)) {
            Invocation done = Child.start(folder, piped, Child.java(), command).finish();

            assertThat(done.out()).hasLineCount(1);
            assertThat(done.err()).isEqualTo("exit 0\n");
        }
    }

    @Test
    void outputIsTheSameUtf8InAnyLocale() throws Exception {
        List<String> command = List.of("run", "scoundrel", "--strategy=RANDOM", "--games=2000");
        Invocation done = Child.startWith(
                        Map.of("LC_ALL", "C"), folder, Child.java("-Duser.language=tr", "-Duser.country=TR"), command)
                .finish();

        assertThat(done.succeeds()).contains("█").isEqualTo(run(command).succeeds());
        assertThat(done.err()).isEmpty();
    }

    private boolean hasSavedGames() throws Exception {
        // The heading, the empty first entry, and an entry with games.
        return Files.exists(checkpoint)
                && Files.readString(checkpoint).chars().filter(c -> c == '\n').count() >= 3;
    }

    // The first seed crashes if it is played again, so equal output shows that saved games were used.
    private void assertResumes() throws Exception {
        String resumed = Child.start(folder, Child.java("-Dwalk.played=2"), batch, "--checkpoint", checkpoint)
                .finish()
                .succeeds();
        String rows = Files.readString(table);

        assertThat(resumed).isEqualTo(run(batch).succeeds());
        assertThat(rows).isEqualTo(Files.readString(table));
    }
}
