package io.dungeonsim.cli.lab;

import static io.dungeonsim.cli.Invocation.run;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.cli.Invocation;
import io.dungeonsim.input.Node;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveCommandTest {
    private static final String DEALS = "AC AS\n10D AC AS\n2C 3H\n";

    @TempDir
    Path folder;

    private Path write(String name, String text, Charset charset) throws IOException {
        return Files.writeString(folder.resolve(name), text, charset);
    }

    private List<String> verdicts(Path deals) throws IOException {
        Path table = folder.resolve("verdicts.csv");
        run("solve", "scoundrel", "--deals", deals, "--seed", 5, "--games-csv", table)
                .succeeds();
        return Files.readAllLines(table);
    }

    @Test
    void oneDealGivesAWinningLineThatReplays() {
        Path saved = folder.resolve("win.json");
        assertThat(run("solve", "scoundrel", "--seed", 3, "--save", saved).succeeds())
                .contains("clairvoyant", "The deal can be won", "You clear the dungeon");
        assertThat(run("replay", saved, "--format", "json")
                        .json()
                        .get("outcome")
                        .text())
                .isEqualTo("won");
    }

    @Test
    void anUnwinnableDealSavesNothing() {
        Path saved = folder.resolve("win.json");
        Invocation solved = run("solve", "scoundrel", "--seed", 1, "--set", "deck.cards=AC,AS", "--save", saved);
        assertThat(solved.succeeds()).contains("cannot be won");
        assertThat(solved.err()).contains("not written");
        assertThat(saved).doesNotExist();
    }

    @Test
    void aRangeOfSeedsGivesTheSameShareOnAnyNumberOfThreads() {
        Invocation alone = run("solve", "scoundrel", "--games", 60, "--format", "json", "--threads", 1);
        assertThat(run("solve", "scoundrel", "--games", 60, "--format", "json", "--threads", 3)
                        .succeeds())
                .isEqualTo(alone.succeeds());
        assertThat(alone.json().get("outcomes").get("won").integer(0, 60)).isGreaterThan(45);
        assertThat(alone.json().get("winrate").keys()).contains("estimate", "low", "high");
    }

    @Test
    void eachDealOfAFileGetsTheNextSeedAndAVerdict() throws IOException {
        assertThat(verdicts(write("deals.txt", DEALS, UTF_8)))
                .containsExactly(
                        "seed,outcome,cause,decisions,nodes", "5,lost,unwinnable,0,1", "6,won,,3,1", "7,won,,2,1");
    }

    @Test
    void aDealFileIsReadAsPeopleSaveIt() throws IOException {
        List<String> plain = verdicts(write("plain.txt", DEALS, UTF_8));
        String messy = "# caf\u00e9\r\n\r\nac,as  \r\n\"10d, AC,\tAS\" # armed\r\n,,\r\n2C 3H";
        for (Charset charset : List.of(UTF_8, UTF_16, Charset.forName("windows-1252"))) {
            assertThat(verdicts(write("messy.txt", messy, charset))).isEqualTo(plain);
        }
        assertThat(verdicts(write("marked.txt", "\uFEFF" + DEALS.replace("S", "\u2660"), UTF_8)))
                .isEqualTo(plain);
    }

    @Test
    void mistakesAreRefusedByName() throws IOException {
        run("solve", "scoundrel", "--deals", write("bad.txt", "2C\n\n3C 1X\n", UTF_8))
                .isRefused("bad.txt:3", "1X");
        run("solve", "scoundrel", "--deals", write("long.txt", "2C ".repeat(1001), UTF_8))
                .isRefused("long.txt:1", "1000");
        run("solve", "scoundrel", "--deals", write("none.txt", "# nothing\n", UTF_8))
                .isRefused("none.txt", "no deal");
        run("solve", "scoundrel", "--deals", write("deals.txt", DEALS, UTF_8), "--games", 2)
                .isRefused("--games", "--deals");
        run("solve", "scoundrel", "--games", 2, "--save", folder.resolve("win.json"))
                .isRefused("--save");
        run("solve", "scoundrel", "--nodes", 0).isRefused("--nodes");
        run("solve", "dungeoncards").isRefused("no solver");
    }

    @Test
    void aCheckpointOfOtherDealsIsRefused() throws IOException {
        Path deals = write("deals.txt", DEALS, UTF_8);
        Object[] command = {"solve", "scoundrel", "--deals", deals, "--checkpoint", folder.resolve("progress")};
        String first = run(command).succeeds();
        assertThat(run(command).succeeds()).isEqualTo(first);
        write("deals.txt", DEALS.replace("10D", "2D"), UTF_8);
        run(command).isRefused("progress");
    }

    @Test
    void dealsOverBudgetAreReportedAsUnfinished() {
        Path page = folder.resolve("page.html");
        assertThat(run("solve", "scoundrel", "--games", 4, "--nodes", 1, "--html", page)
                        .succeeds())
                .contains("unfinished", "ran out on 4 deals", "Up to 100.0%");
        assertThat(page).content(UTF_8).contains("clairvoyant", "ran out on 4 deals", "<svg");
    }

    private static Invocation analyse(String deck, String moves, String format) {
        return run(
                "replay",
                "scoundrel",
                "--set",
                "deck.cards=" + deck,
                "--set",
                "deck.shuffle=false",
                "--moves",
                moves,
                "--analyse",
                "--samples",
                5,
                "--format",
                format);
    }

    @Test
    void analysisMarksTheMoveThatLostTheGame() {
        String moves = "equip 10D; fight 2C; barehand AC; barehand KS";
        assertThat(analyse("10D,AC,KS,2C", moves, "text").succeeds())
                .contains("2. fight 2C   <--", "after move 2, 'fight 2C', the game could no longer be won");
        Node analysis = analyse("10D,AC,KS,2C", moves, "json").json().get("analysis");
        assertThat(analysis.get("losingmove").text()).isEqualTo("2");
        assertThat(analysis.get("winningmoves").items())
                .extracting(Node::text)
                .containsExactly("fight AC", "fight KS", "fight 2C");
    }

    @Test
    void analysisBlamesNoMoveThatIsBlameless() {
        assertThat(analyse("AC,AS", "barehand AC", "text").succeeds())
                .contains("could not be won")
                .doesNotContain("<--");
        assertThat(analyse("2C,3C", "barehand 2C", "text").succeeds())
                .contains("can still be won, starting with 'barehand 3C'");
        assertThat(analyse("2C", "barehand 2C", "text").succeeds()).contains("the game was won");
    }
}
