package io.dungeonsim.cli;

import static io.dungeonsim.cli.Invocation.run;
import static io.dungeonsim.cli.WalkPlugin.walk;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.input.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayCommandTest {
    @TempDir
    Path folder;

    @Test
    void aGameAloneIsTheGameOfItsBatch() throws IOException {
        Path table = folder.resolve("games.csv");
        List<String> player = List.of("scoundrel", "--strategy=greedy:mistakes=20%");
        run("run", player, "--games=10", "--games-csv", table).succeeds();

        for (String row : Files.readAllLines(table).subList(1, 11)) {
            Node alone = run("replay", player, "--format=json", "--seed", row.substring(0, row.indexOf(',')))
                    .json();
            List<String> metrics = alone.get("metrics").keys().stream()
                    .map(name -> alone.get("metrics").get(name).text())
                    .toList();
            assertThat(row).contains(alone.get("outcome").text()).endsWith(String.join(",", metrics));
        }
    }

    @Test
    void typedMovesAreAllThatIsPlayed() {
        assertThat(run("replay", walk(), "--moves", " STEP; step;", "--format=json")
                        .succeeds())
                .hasLineCount(1)
                .contains(
                        "\"legal\":[\"leap\",\"step\"],\"move\":\"step\",\"events\":[{\"type\":\"step-taken\",\"length\":1}]")
                .contains("\"view\":{\"steps\":2,\"distance\":2}", "\"outcome\":\"in-progress\"");
    }

    @Test
    void theTextShowsTheBoardAfterEachMoveOrOnlyAtTheEnd() {
        assertThat(run("replay", walk(), "--moves=step;step;step;step").succeeds())
                .containsSubsequence(
                        "Set-up", "at 0", "1. step", "at 1", "4. step", "at 4", "Lost after 4 moves: short.");
        assertThat(run("replay", walk(), "--moves=step;step", "--brief").succeeds())
                .contains("at 2")
                .doesNotContain("at 1");
    }

    @Test
    void aGameStoppedEarlyIsSavedAndVerifiedWithoutItsStrategyOrRules() {
        Path file = save();

        assertThat(run("replay", file).succeeds()).contains("In progress after 5 moves", "hold for 5 moves");
        assertThat(run("replay", file, file, "--format=json").succeeds()).hasLineCount(2);
        assertThat(run("replay", file, file, "--format=csv", "--until=2").succeeds())
                .hasLineCount(7);
    }

    @Test
    void theFirstMoveThatDivergesIsNamedWithWhatWasExpectedAndFound() throws IOException {
        Path file = save();
        String third = Node.read(file).get("checksums").items().get(2).text();
        Files.writeString(file, Files.readString(file).replace(third, "0000abcd"));

        Invocation done = run("replay", file);

        assertThat(done.exitCode()).isEqualTo(1);
        assertThat(done.err()).contains("game.json", "move 3", "0000abcd", third);
        assertThat(done.out()).contains("3. ", "Diverged").doesNotContain("4. ", "Verified");
    }

    @Test
    void anIllegalMoveIsBadInputWithItsNumber() throws IOException {
        Path file = Files.writeString(
                folder.resolve("typed.json"),
                "{\"format\": 1, \"game\": \"scoundrel\", \"seed\": \"1\", \"moves\": [\"flee\", \"flee\"]}");

        run("replay", "scoundrel", "--moves=flee; flee").isRefused("move 2", "'flee' is not a legal move");
        run("replay", file).isRefused("typed.json", "move 2");
    }

    @Test
    void optionsThatWouldHaveNoEffectAreRefused() {
        Path file = save();

        run("replay", file, "--seed=3").isRefused("--seed", "replay file");
        run("replay", file, file, "--save", folder.resolve("copy.json")).isRefused("--save", "several files");
        run("replay", "scoundrel", "--moves=flee", "--strategy=greedy").isRefused("--strategy");
        run("replay", "scoundrel", file).isRefused("unexpected argument");
    }

    @Test
    void aPlugInsFileSaysThatItNeedsThePlugIn() {
        Path file = folder.resolve("walk.json");
        run("replay", walk(), "--save", file).succeeds();

        run("replay", file).isRefused("walk.json", "--plugin");
    }

    @Test
    void escapeCodesInAFileAndItsNameAreShownAsText() {
        Path file = folder.resolve("a\033[2Jb.json");
        List<String> odd = List.of("--set=cause=Q\033[2J\u009bX", "--moves=step;step;step;step");
        run("replay", walk(), odd, "--save", file).succeeds();
        assertThat(run("replay", file, "--plugin", WalkPlugin.jar()).succeeds())
                .contains("a\\u001b[2Jb.json", "Q\\u001b[2J\\u009bX")
                .doesNotContain("\033", "\u009b");
    }

    @Test
    void escapeCodesInEventsReachNoFormat() {
        for (String format : List.of("text", "json", "csv")) {
            assertThat(run(
                                    "replay",
                                    "ashardalon",
                                    "--strategy=random",
                                    "--until=1",
                                    "--format",
                                    format,
                                    "--set=heroes.quinn.name=Q\033[2JX")
                            .succeeds())
                    .containsIgnoringCase("Q\\u001b[2JX")
                    .doesNotContain("\033");
        }
    }

    private Path save() {
        Path file = folder.resolve("game.json");
        run("replay", "scoundrel", "--strategy=random", "--set=player.hp=99", "--until=5", "--save", file)
                .succeeds();
        return file;
    }
}
