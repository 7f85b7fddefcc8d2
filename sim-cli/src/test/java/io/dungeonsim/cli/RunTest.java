package io.dungeonsim.cli;

import static io.dungeonsim.cli.Invocation.run;
import static io.dungeonsim.cli.WalkPlugin.walk;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.input.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunTest {
    @TempDir
    Path folder;

    @Test
    void theReportShowsTheSeedsTheWinRateTheCausesTheMetricsAndGamesToReplay() {
        String report = run("run", "scoundrel", "--strategy", "random", "--games", 20, "--seed", 5)
                .succeeds();

        assertThat(report)
                .startsWith("Scoundrel · random@1 · 20 games, seeds 5 to 24\nRules: the defaults\n")
                .contains("Win rate  0.0%  (95% interval 0.0% to 16.1%)", "no-weapon", "Median", "How far: ")
                .containsPattern("best +dungeonsim replay scoundrel --seed \\d+ --strategy random@1\n");
    }

    @Test
    void everyFormatIsTheSameOnAnyNumberOfThreads() {
        for (String format : List.of("text", "json", "csv")) {
            List<Object> batch = List.of("run", "scoundrel", "--strategy=greedy", "--games=500", "--format", format);

            assertThat(run(batch, "--threads=1").succeeds())
                    .isEqualTo(run(batch, "--threads=5").succeeds());
        }
    }

    @Test
    void jsonWritesSeedsAsStringsAndAgreesWithTheRows() throws IOException {
        Path table = folder.resolve("games.csv");
        Invocation done =
                run("run", walk(), "--seed=9007199254740993", "--games=50", "--format=json", "--games-csv", table);
        List<String> rows = Files.readAllLines(table);

        assertThat(done.succeeds()).contains("\"firstSeed\": \"9007199254740993\"");
        assertThat(rows).hasSize(51).first().isEqualTo("seed,outcome,cause,decisions,distance");
        assertThat(rows.get(50)).startsWith("9007199254741042,");
        assertThat(rows.stream().filter(row -> row.contains(",won,")))
                .hasSize(done.json().get("outcomes").get("won").integer(1, 49));
    }

    @Test
    void aCauseCannotBecomeAFormula() throws IOException {
        Path table = folder.resolve("games.csv");
        run("run", walk(), "--games=1", "--set=goal=20", "--set=cause==1+1", "--games-csv", table)
                .succeeds();

        assertThat(Files.readAllLines(table).get(1)).startsWith("1,lost,'=1+1,4,");
    }

    @Test
    void aClairvoyantStrategyIsLabelledWithItsVersionAndPlaysItsOwnNumberOfGames() {
        List<String> batch = List.of(Invocation.words("run", walk(), "--strategy=seer"));

        assertThat(run(batch).succeeds()).contains("seer@3 (clairvoyant) · 25 games");
        assertThat(run(batch, "--format=json").succeeds()).contains("\"clairvoyant\": true", "\"strategyVersion\": 3");
        assertThat(run(batch, "--format=csv").succeeds()).contains("\nwalk,seer,3,true,1,25,");
        assertThat(run("replay", walk(), "--strategy=seer").succeeds()).contains("seer@3 (clairvoyant)");
        assertThat(run("strategies", walk()).succeeds()).contains("seer (clairvoyant)");
    }

    @Test
    void aGamesNotesAppearBesideItsResultsAndItsRules() {
        assertThat(run("run", walk(), "--games=1", "--set=goal=13").succeeds()).contains("Note: nobody walks");
        assertThat(run("rules", walk(), "--set=goal=13").succeeds()).contains("# Note: nobody walks");
    }

    @Test
    void aPrintedCommandCarriesPresetsFilesSettingsPlugInsAndTheStrategy() throws IOException {
        Path rules = Files.writeString(folder.resolve("it's mine.yaml"), "cause: tired\n");
        List<String> batch = List.of(Invocation.words(
                "run", walk(), "--preset=far", "--rules", rules, "--set=goal=7", "--strategy=seer:mistakes=50%"));
        Node summary = run(batch, "--format=json").json();

        Node worst =
                run(printed(run(batch).succeeds(), "worst"), "--format=json").json();

        assertThat(worst.get("seed")).isEqualTo(summary.get("seeds").get("worst"));
        assertThat(worst.get("strategy").text()).isEqualTo("seer:mistakes=50%");
        assertThat(worst.get("cause").text()).isEqualTo("tired");
        assertThat(printed(run(batch).out(), "best"))
                .contains("far", rules.toString(), "goal=7", "seer@3:mistakes=50%");
    }

    @Test
    void aCrashedGameIsCountedAndSavedAndItsFileCrashesAgain() throws IOException {
        Path crashes = folder.resolve("crashes");
        Invocation done = run("run", walk(), "--games=30", "--set=bug.move=7", "--crash-dir", crashes);

        assertThat(done.exitCode()).isEqualTo(1);
        assertThat(done.out()).containsPattern("crashed +1 ").contains("30 games");
        assertThat(done.err()).contains("seed 7", "tripped");
        try (Stream<Path> files = Files.list(crashes)) {
            Invocation again = run("replay", files.findAny().orElseThrow(), "--plugin", WalkPlugin.jar());
            assertThat(again.exitCode()).isEqualTo(1);
            assertThat(again.out()).contains("Crashed after 2 moves", "tripped");
            assertThat(again.err()).contains("Walk.java");
        }
        assertThat(run(printed(done.out(), "crashed")).out()).contains("Crashed after 2 moves");
    }

    @Test
    void aCrashInTheSetUpIsSavedToo() {
        Invocation done = run("run", walk(), "--games=1", "--set=bug.set-up=1", "--crash-dir", folder);

        assertThat(done.exitCode()).isEqualTo(1);
        assertThat(done.err()).contains("no way in", "saved as");
    }

    @Test
    void aFailedExpectationExitsWithOneAndSaysWhy() {
        List<Object> batch = List.of("run", "scoundrel", "--strategy=random", "--games=200");
        Invocation failed = run(batch, "--expect=win-rate=40%..60%");

        assertThat(failed.exitCode()).isEqualTo(1);
        assertThat(failed.out()).contains("Win rate");
        assertThat(failed.err()).contains("expected win-rate=40%..60%", "below");
        run(batch, "--expect=win-rate=0%..5%", "--expect=decisions=5..12").succeeds();
        run(batch, "--expect=decisons=1..2").isRefused("decisions");
    }

    @Test
    void precisionPlaysUntilTheIntervalIsTightOrTheGamesRunOut() {
        Node rate = run("run", walk(), "--precision=1%", "--format=json").json().get("winrate");

        assertThat(Double.parseDouble(rate.get("high").text())
                        - Double.parseDouble(rate.get("low").text()))
                .isBetween(0.01, 0.02);
        assertThat(run("run", walk(), "--precision=1%", "--games=100").err()).contains("--games ran out");
    }

    @Test
    void anInterruptBeforeAnyGameStillPrintsAPartialResult() {
        for (String format : List.of("text", "json", "csv")) {
            Invocation done =
                    Invocation.runIn(session -> session.interrupt().request(), "", "run", walk(), "--format", format);

            assertThat(done.exitCode()).isEqualTo(130);
            assertThat(done.out()).containsAnyOf("PARTIAL", "\"partial\": true", ",0,true,");
        }
    }

    /** Splits a printed command as a POSIX shell would, and drops the program's name. */
    private static List<String> printed(String report, String label) {
        Matcher line = Pattern.compile("(?m)^  " + label + " +dungeonsim (.*)$").matcher(report);
        assertThat(line.find()).as(report).isTrue();
        List<String> words = new ArrayList<>();
        Matcher word = Pattern.compile("(?:'[^']*'|\\\\'|[^ '])+").matcher(line.group(1));
        while (word.find()) {
            words.add(word.group().replaceAll("'([^']*)'|\\\\(')", "$1$2"));
        }
        return words;
    }
}
