package io.dungeonsim.app.render.html;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.cli.Invocation;
import io.dungeonsim.input.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the pages say. */
class PagesTest {
    private static final Pattern COMMAND = Pattern.compile("<div class=\"command\"><code>\\S+ (.*?)</code>");

    @TempDir
    private Path folder;

    @Test
    void aRunLeadsWithItsWinRateAndShowsTheRulesThatDiffer() {
        String command = "run scoundrel --strategy greedy --games 400 --set player.hp=40";
        double rate = Double.parseDouble(Invocation.run(List.of(command.split(" ")), "--format", "json")
                .json()
                .get("winrate")
                .get("estimate")
                .text());
        assertThat(Samples.page(folder, command))
                .contains(String.format(Locale.ROOT, "<h1>greedy wins %.1f%% of Scoundrel games</h1>", 100 * rate))
                .contains("Survival curve", "Histogram of score", "What loses games", "Best game", "Worst game")
                .containsPattern("player\\.hp<small>[^<]+</small></th><td><strong>40</strong></td><td>20<")
                .doesNotContain("weapon.durability");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run dungeoncards --preset expanded --games 90 --seed -5",
                "run scoundrel --set player.hp=30 --precision 5%",
                "compare scoundrel --games 200 --vs player.hp=30 --vs preset=official",
                "sweep dungeoncards --games 50 --vary player.hp=8..10",
                "tune dungeoncards --games 100 --vary player.hp=5..20 --target 50%",
                "impact dungeoncards --games 50",
                "replay dungeoncards --seed 4 --until 9"
            })
    void thePrintedCommandWritesTheSamePageAndEveryOtherOneRuns(String command) {
        String page = Samples.page(folder, command, "--strategy", "greedy", "--format=json");
        List<String> commands =
                COMMAND.matcher(page).results().map(found -> found.group(1)).toList();
        String last = commands.get(commands.size() - 1);
        assertThat(last).contains("--strategy greedy@").doesNotContain("--html", "--format");
        assertThat(Samples.page(folder, last)).isEqualTo(page);
        commands.subList(0, commands.size() - 1)
                .forEach(replay -> Invocation.run(List.of(replay.split(" "))).succeeds());
    }

    @Test
    void aSeedThatFlippedIsWonWithTheChangeAndLostWithout() {
        String page = Samples.page(folder, "compare scoundrel --strategy greedy --games 100 --vs player.hp=60");
        List<String> outcomes = COMMAND.matcher(page.substring(page.indexOf("went from a loss to a win")))
                .results()
                .limit(2)
                .map(found -> Invocation.run(List.of(found.group(1).split(" ")), "--format", "json")
                        .json()
                        .get("outcome")
                        .text())
                .toList();
        assertThat(outcomes).containsExactly("lost", "won");
        assertThat(page)
                .containsPattern("<h1[^>]*>player.hp=60 raises the win rate")
                .contains("track rise");
    }

    @Test
    void aClairvoyantStrategyIsLabelled() {
        assertThat(Samples.page(
                        folder, "sweep scoundrel --games 2 --vary player.hp=1..3 --vary strategy=greedy,oracle"))
                .containsPattern("oracle@\\d+ is clairvoyant");
    }

    @Test
    void aPageDoesNotDependOnThreadsOrLocale() {
        String command = "compare scoundrel --strategy greedy --games 2000 --vs player.hp=30";
        String page = Samples.page(folder, command, "--threads", 1);
        Locale usual = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR"));
            assertThat(Samples.page(folder, command, "--threads", 3)).isEqualTo(page);
        } finally {
            Locale.setDefault(usual);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--vary player.hp=20..24 | Line chart | 1",
                "--vary player.hp=20..24 --vary preset=none,official | Line chart | 1",
                "--vary preset=none,official | class=\"bar\" | 2",
                "--vary player.hp=20..24 --vary room.size=3..6 | Heat map | 1",
                "--vary player.hp=20..24 --vary room.size=3..6 --vary preset=none,official | Heat map | 2",
                "--vary player.hp=20 | class=\"bar\" | 1"
            })
    void aSweepIsDrawnToSuitItsAxes(String axes, String chart, int count) {
        String page = Samples.page(folder, "sweep scoundrel --strategy random --games 5 " + axes);
        assertThat(Pattern.compile(chart, Pattern.LITERAL).matcher(page).results())
                .hasSize(count);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run scoundrel",
                "compare scoundrel --vs player.hp=19",
                "sweep scoundrel --vary player.hp=18..20 --metric score",
                "tune scoundrel --vary player.hp=18..20 --target score=0",
                "impact dungeoncards"
            })
    void oneGameOrNoneStillMakesAPage(String command) {
        assertThat(Samples.page(folder, command, "--strategy", "random", "--games", 1))
                .doesNotContain("NaN", "Infinity");
        Path page = folder.resolve("partial.html");
        Invocation interrupted = Invocation.runIn(
                session -> session.interrupt().request(),
                "",
                List.of(command.split(" ")),
                List.of("--strategy", "random", "--games", 100_000_000, "--html", page));
        assertThat(interrupted.exitCode()).as(interrupted.err()).isEqualTo(130);
        assertThat(TextFiles.read(page)).contains("This result is partial").doesNotContain("NaN", "Infinity");
    }

    @Test
    void aFailedExpectationAndUnfinishedGamesAreOnThePage() {
        Path page = folder.resolve("page.html");
        String command = "run scoundrel --strategy greedy --games 20 --set limits.decisions=5 --expect win-rate>=50%";
        assertThat(Invocation.run(List.of(command.split(" ")), "--html", page).exitCode())
                .isOne();
        assertThat(TextFiles.read(page))
                .contains("win-rate&gt;=50%", "reached the rule limits.decisions", "Unfinished");
    }

    @Test
    void crashedGamesAreFlaggedAboveTheCharts() {
        Path broken = folder.resolve("Broken.java");
        TextFiles.write(broken, """
                import io.dungeonsim.chance.Rng;
                import io.dungeonsim.strategy.*;

                public class Broken<M, V> implements Strategy<M, V> {
                    public M choose(Decision<M, V> decision, Rng random) {
                        throw new IllegalStateException("no idea");
                    }
                }
                """);
        Path page = folder.resolve("page.html");
        List<String> command = List.of("compare scoundrel --games 3 --vs strategy=greedy".split(" "));
        assertThat(Invocation.run(command, "--strategy", broken, "--crash-dir", folder, "--html", page)
                        .exitCode())
                .isOne();
        assertThat(TextFiles.read(page))
                .containsSubsequence("Some games crashed", "Difference from the baseline", "<strong>Crashed");
    }
}
