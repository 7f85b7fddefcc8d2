package io.dungeonsim.cli;

import static io.dungeonsim.cli.Invocation.run;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.input.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageTest {
    // So many games that a check made after them would never be reached.
    private static final List<String> ENDLESS = List.of("run", "scoundrel", "--games=1000000000000");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    rnu scoundrel                                  | did you mean 'run'?
                    run                                            | GAME
                    run scoundrl                                   | did you mean 'scoundrel'?
                    replay scoundrl                                | did you mean 'scoundrel'?
                    replay gone.json                               | cannot read gone.json: no such file
                    run scoundrel extra                            | unexpected argument 'extra'
                    run scoundrel --gmaes=5                        | did you mean '--games'?
                    run scoundrel --games                          | --games
                    run scoundrel --games 0                        | --games: '0' is out of range
                    run scoundrel --games 2.5                      | --games: '2.5' is not a whole number
                    run scoundrel --games 1,000                    | without commas
                    run scoundrel --games 5 --games 6              | --games is given twice
                    run scoundrel --seed 99999999999999999999      | --seed
                    run scoundrel --seed 9223372036854775807       | greatest seed
                    run scoundrel --threads 0                      | --threads
                    run scoundrel --format jsno                    | did you mean 'json'?
                    run scoundrel --precision 5                    | --precision
                    run scoundrel --preset oficial                 | did you mean 'official'?
                    run scoundrel --strategy gredy                 | did you mean 'greedy'?
                    run scoundrel --strategy greedy@99             | this build has greedy@
                    run scoundrel --set player.hp                  | KEY=VALUE
                    run scoundrel --set player.hp=5 --set player.hp=6 | twice
                    run scoundrel --html=                          | the name of the file is empty
                    run scoundrel @arguments                       | unexpected argument
                    replay scoundrel --until -1                    | --until
                    """)
    void aMistakeGetsOneLineThatNamesIt(String line, String words) {
        Invocation done = run(List.of(line.split(" ")));

        done.isRefused(words);
        assertThat(done.err()).hasLineCount(1);
    }

    @Test
    void everyCommandHasHelpWithExamples() {
        String overview = run().succeeds();

        for (String command : Usage.parser().getSubcommands().keySet()) {
            assertThat(overview).contains("\n  " + command + " ");
            assertThat(run(command, "--help").succeeds())
                    .contains("Usage: dungeonsim " + command, "Examples:")
                    .doesNotContain("%%", "%n");
            assertThat(run("help", command).succeeds()).contains("Usage: dungeonsim " + command);
        }
    }

    @Test
    void theHelpGroupsTheCommandsByJob() {
        assertThat(run("--help").succeeds())
                .containsSubsequence(
                        "\nMeasure a design:\n  run ",
                        "\nTry a change:\n  compare ",
                        "\n  tune ",
                        "\nLook into single games:\n  find ");
    }

    @Test
    void onlyTheCommandThatIsAskedForIsBuilt() {
        assertThat(Usage.parser("run", "scoundrel").getSubcommands()).containsOnlyKeys("run");
    }

    @Test
    void completionKnowsTheCommandsOptionsAndGames() {
        assertThat(run("completion").succeeds()).contains("replay", "--games-csv", "scoundrel", "\"json\"");
    }

    @Test
    void anUnwritableOutputIsReportedBeforeTheFirstGame() {
        for (String option : List.of("--html", "--games-csv", "--checkpoint")) {
            run(ENDLESS, option, folder.resolve("missing/out")).isRefused("its folder does not exist");
            run(ENDLESS, option, folder).isRefused("it is a folder");
        }
    }

    @Test
    void anOutputNeverReplacesAnInputOrAnotherOutput() throws IOException {
        Path rules = Files.writeString(folder.resolve("mine.yaml"), "player: {hp: 9}\n");
        Path both = folder.resolve("both");

        run(ENDLESS, "--rules", rules, "--games-csv", rules).isRefused("same file");
        run(ENDLESS, "--checkpoint", both, "--html", both).isRefused("same file");
        assertThat(rules).hasContent("player: {hp: 9}");
    }

    @Test
    void aRefusedRunLeavesAnEarlierTableAsItWas() throws IOException {
        Path table = Files.writeString(folder.resolve("games.csv"), "earlier");

        run("run", "scoundrel", "--seed", Long.MAX_VALUE, "--games-csv", table).isRefused("seed");
        assertThat(table).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("games.csv");
    }

    @Test
    void rulesFedBackChangeNothingForEveryGameAndPreset() throws IOException {
        for (Node game : run("games", "--format=json").json().get("games").items()) {
            List<List<String>> presets = new ArrayList<>(List.of(List.of()));
            game.get("presets").keys().forEach(preset -> presets.add(List.of("--preset", preset)));
            for (List<String> preset : presets) {
                for (String format : List.of("text", "json")) {
                    List<String> command = List.of("rules", game.get("game").text(), "--format", format);
                    String printed = run(command, preset).succeeds();
                    Path file = Files.writeString(folder.resolve(format.equals("json") ? "r.json" : "r.yaml"), printed);

                    assertThat(run(command, "--rules", file).succeeds()).isEqualTo(printed);
                }
            }
        }
    }

    @Test
    void theListsComeInEveryFormat() {
        for (String format : List.of("text", "JSON", "csv")) {
            assertThat(run("games", "--format", format).succeeds()).contains("scoundrel", "official");
            assertThat(run("strategies", "Scoundrel", "--format", format).succeeds())
                    .contains("greedy", "iterations", "mistakes");
        }
        assertThat(run("rules", "scoundrel", "--set=player.hp=7", "--format=csv")
                        .succeeds())
                .startsWith("key,value,allowed,description\nplayer.hp,7,");
    }
}
