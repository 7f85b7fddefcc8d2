package io.dungeonsim.cli.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.dungeonsim.cli.Invocation;
import io.dungeonsim.input.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LabCommandsTest {
    private static final List<Object> GREEDY = List.of("scoundrel", "--strategy", "greedy", "--games", 300);
    private static final List<String> JSON = List.of("--format", "json");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "compare --vs player.hp=30 --vs strategy=random",
                "compare --vs player.hp=40 --until-decided",
                "sweep --vary player.hp=20..40:10 --vary preset=none,official",
                "sweep --vary player.hp=20,40 --precision 4%",
                "tune --vary player.hp=20..60:10 --target 50%",
                "impact --preset official",
                "find --where event=fled --where score>-20"
            })
    void everyFormatIsTheSameOnAnyNumberOfThreads(String line) {
        List<String> words = Splitter.on(' ').splitToList(line);
        for (String format : List.of("text", "json", "csv")) {
            List<String> outputs = Stream.of(1, 5)
                    .map(threads -> Invocation.run(
                                    words.get(0),
                                    GREEDY,
                                    words.subList(1, words.size()),
                                    "--format",
                                    format,
                                    "--threads",
                                    threads)
                            .succeeds())
                    .toList();
            assertThat(outputs.get(0)).isNotBlank().isEqualTo(outputs.get(1));
        }
    }

    @Test
    void eachArmOfAComparisonIsTheRunThatItsOptionsWouldGive() {
        List<Node> arms = Invocation.run("compare", GREEDY, "--set", "player.hp=40", "--vs", "preset=official", JSON)
                .json()
                .get("arms")
                .items();
        Node alone = Invocation.run("run", GREEDY, "--preset", "official", "--set", "player.hp=40", JSON)
                .json();
        assertThat(arms.get(0).find("difference")).isEmpty();
        assertThat(arms.get(1).get("difference").keys()).containsExactly("estimate", "low", "high", "p");
        // A comparison lists the warnings of all its arms together.
        alone.keys().stream()
                .filter(key -> !key.equals("warnings"))
                .forEach(key -> assertThat(arms.get(1).get(key)).isEqualTo(alone.get(key)));
    }

    @Test
    void aPresetInAnArmReplacesTheBaselinesPresets() {
        Node arm = Invocation.run("compare", GREEDY, "--preset", "official", "--vs", "preset=none", JSON)
                .json()
                .get("arms")
                .items()
                .get(1);
        assertThat(arm.get("rulechanges").keys()).isEmpty();
    }

    @Test
    void thePrintedCommandsReplayASeedThatFlipped() {
        String text = Invocation.run("compare", GREEDY, "--vs", "preset=official player.hp=60")
                .succeeds();
        assertThat(replayed(text, "before")).isEqualTo("lost");
        assertThat(replayed(text, "after")).isEqualTo("won");
        assertThat(text).contains("--preset official --set player.hp=60");
    }

    @Test
    void theGamesOfEveryArmCanBeListed() throws IOException {
        Path file = folder.resolve("games.csv");
        Invocation.run("compare", GREEDY, "--vs", "player.hp=30", "--games-csv", file)
                .succeeds();
        List<String> lines = Files.readAllLines(file);
        assertThat(lines).hasSize(601);
        assertThat(lines.get(0)).startsWith("seed,outcome,cause,decisions").endsWith(",arm");
        assertThat(lines.get(1)).startsWith("1,").endsWith(",baseline");
        assertThat(lines.get(2)).startsWith("1,").endsWith(",player.hp=30");
    }

    @Test
    void aSweepsCsvHasARowForEachCellWithItsValuesFirst() {
        List<String> lines = Invocation.run(
                        "sweep",
                        GREEDY,
                        "--vary",
                        "player.hp=20..22",
                        "--vary",
                        "strategy=random,greedy",
                        "--format",
                        "csv")
                .succeeds()
                .lines()
                .toList();
        assertThat(lines).hasSize(7);
        assertThat(lines.get(0)).startsWith("player.hp,strategy,game,").contains(",win-rate,");
        assertThat(lines.get(6)).startsWith("22,greedy,scoundrel,");
    }

    @Test
    void aSweepsJsonHasARunForEachCell() {
        List<Node> cells = Invocation.run("sweep", GREEDY, "--vary", "player.hp=20,30", JSON)
                .json()
                .get("cells")
                .items();
        assertThat(cells)
                .extracting(cell -> cell.get("values").get("player.hp").text())
                .containsExactly("20", "30");
        assertThat(cells.get(0).get("winrate"))
                .isEqualTo(Invocation.run("run", GREEDY, JSON).json().get("winrate"));
    }

    @Test
    void everyRowOfAComparisonsCsvHasEveryColumn() {
        List<String> lines = Invocation.run("compare", GREEDY, "--vs", "player.hp=30", "--format", "csv")
                .succeeds()
                .lines()
                .toList();
        assertThat(lines)
                .hasSize(3)
                .allMatch(line -> line.split(",", -1).length == lines.get(0).split(",", -1).length);
        assertThat(lines.get(0)).startsWith("arm,difference,").endsWith("-difference-high,revision");
    }

    @Test
    void aSentenceRoundsAsItsTableDoes() {
        // A share of 16 games with an odd number of wins ends in a half at the second decimal.
        for (int seed = 1; seed <= 100; seed += 16) {
            String text = Invocation.run(
                            "sweep",
                            "scoundrel",
                            "--strategy",
                            "greedy",
                            "--games",
                            16,
                            "--seed",
                            seed,
                            "--vary",
                            "player.hp=40")
                    .succeeds();
            String said = text.substring(text.indexOf("rate is ") + 8, text.indexOf(" in every cell"));
            assertThat(text).contains("  " + said + "  ");
        }
    }

    @Test
    void aSweepDrawsLinesAMapOrBars() {
        assertThat(sweep("--vary", "player.hp=20..60:10")).contains("┤", "●", "60  player.hp");
        assertThat(sweep("--vary", "player.hp=20..60:10", "--metric", "score")).contains("Mean score", "●");
        assertThat(sweep("--vary", "player.hp=1..3")).contains("in every cell", "●");
        assertThat(sweep("--vary", "player.hp=30,60", "--vary", "preset=none,official"))
                .contains("fuller where higher", "██");
        assertThat(sweep("--vary", "preset=none,official")).contains("████");
    }

    @Test
    void aClairvoyantArmIsLabelled() {
        assertThat(Invocation.run(
                                "compare", "scoundrel", "--strategy", "greedy", "--games", 2, "--vs", "strategy=oracle")
                        .succeeds())
                .contains("strategy=oracle (clairvoyant)");
    }

    @Test
    void anExpectationMustHoldForEveryCell() {
        Invocation gate = Invocation.run("sweep", GREEDY, "--vary", "player.hp=5,200", "--expect", "win-rate>=50%");
        assertThat(gate.exitCode()).isEqualTo(1);
        assertThat(gate.err()).contains("player.hp=5: expected win-rate>=50%").doesNotContain("player.hp=200");
    }

    @Test
    void theRulesThatTuneSavesGiveItsConfirmation() {
        Path file = folder.resolve("tuned.yaml");
        Node tuned = Invocation.run(
                        "tune",
                        GREEDY,
                        "--preset",
                        "official",
                        "--vary",
                        "player.hp=20..80:5",
                        "--target",
                        "50%",
                        "--save",
                        file,
                        JSON)
                .json();
        Node again = Invocation.run("run", GREEDY, "--rules", file, "--seed", 301, JSON)
                .json();
        assertThat(tuned.get("confirmation").get("metrics")).isEqualTo(again.get("metrics"));
        assertThat(tuned.get("best").get("player.hp"))
                .isEqualTo(again.get("rulechanges").get("player.hp"));
    }

    @Test
    void theFilesThatFindSavesReplayItsMatches() {
        Path found = folder.resolve("new/found");
        List<Node> matches = Invocation.run("find", GREEDY, "--where", "flees>=4", "--limit", 2, "--save", found, JSON)
                .json()
                .get("matches")
                .items();
        assertThat(matches).hasSize(2);
        for (Node match : matches) {
            Path file = found.resolve("scoundrel-seed-" + match.get("seed").text() + ".json");
            assertThat(Invocation.run("replay", file, JSON).json().get("metrics"))
                    .isEqualTo(match.get("metrics"));
        }
    }

    @Test
    void aCrashingArmIsSavedAndExitsWithOne() throws IOException {
        Path bot = Files.writeString(folder.resolve("Clumsy.java"), """
                import io.dungeonsim.chance.Rng;
                import io.dungeonsim.strategy.*;

                public class Clumsy<M, V> implements Strategy<M, V> {
                    public M choose(Decision<M, V> decision, Rng random) {
                        throw new IllegalStateException("dropped the cards");
                    }
                }
                """);
        Path crashes = folder.resolve("crashes");
        Invocation run = Invocation.run("compare", GREEDY, "--vs", "strategy=" + bot, "--crash-dir", crashes);
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("300 games of", "dropped the cards", "could change the verdict");
        assertThat(crashes).isNotEmptyDirectory();
    }

    @Test
    void aMistakeInAnyArmTouchesNoFile() throws IOException {
        Path checkpoint = folder.resolve("progress");
        Invocation.run("sweep", GREEDY, "--vary", "player.hp=0..3", "--checkpoint", checkpoint)
                .isRefused("player.hp");
        Invocation.run("compare", GREEDY, "--vs", "player.hpp=3").isRefused("player.hp");
        Invocation.run("sweep", GREEDY, "--vary", "player.hp=1..999", "--vary", "limits.decisions=1..999")
                .isRefused("998001");
        Invocation.run("tune", GREEDY, "--vary", "player.hp=1..3").isRefused("--target");
        assertThat(folder).isEmptyDirectory();
        Invocation.run("find", GREEDY, "--where", "hp<1", "--save", Files.createFile(checkpoint))
                .isRefused("not a folder");
    }

    private static String sweep(Object... options) {
        return Invocation.run("sweep", GREEDY, List.of(options)).succeeds();
    }

    private static String replayed(String text, String label) {
        String line = text.lines()
                .map(String::strip)
                .filter(one -> one.startsWith(label))
                .findFirst()
                .orElseThrow();
        List<String> words = Splitter.on(' ').splitToList(line.substring(line.indexOf("replay")));
        return Invocation.run(words, JSON).json().get("outcome").text();
    }
}
