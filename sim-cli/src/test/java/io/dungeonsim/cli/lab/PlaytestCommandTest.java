package io.dungeonsim.cli.lab;

import static io.dungeonsim.cli.Invocation.run;
import static io.dungeonsim.cli.Invocation.runWithInput;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.cli.Invocation;
import io.dungeonsim.input.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlaytestCommandTest {
    private static final List<String> QUICK = List.of("--strategy=greedy", "--games=2", "--threads=1");

    @TempDir
    Path folder;

    private Path plant(String game, String strategy, int games) {
        Path played = folder.resolve(game);
        run("find", game, "--strategy", strategy, "--where=decisions>=1", "--limit", games, "--save", played)
                .succeeds();
        return played;
    }

    private void play(String script, Object... options) {
        runWithInput(script, "play", List.of(options), "--keep-in", folder.resolve("kept"))
                .succeeds();
    }

    private Path export(String name) {
        run("play", "--export", folder.resolve(name), "--keep-in", folder.resolve("kept"))
                .succeeds();
        return folder.resolve(name);
    }

    private static Node playtest(Object... sources) {
        Invocation done = run("playtest", List.of(sources), QUICK, "--format=json");
        done.succeeds();
        return done.json();
    }

    private static void assertHolds(Node interval, double share, double widest) {
        double low = Double.parseDouble(interval.get("low").text());
        double high = Double.parseDouble(interval.get("high").text());
        assertThat(share).isBetween(low, high);
        assertThat(high - low).isLessThan(widest);
    }

    @Test
    void plantedMistakesAreFoundAndTheBotPlaysTheSameSeeds() {
        Node found = playtest(plant("dungeoncards", "greedy:mistakes=20%", 80));

        assertHolds(found.get("mistakes"), 0.2, 0.1);
        assertHolds(found.get("nearbest"), 0, 0.1);
        assertThat(found.get("bot").get("winrate"))
                .isEqualTo(run("run", "dungeoncards", "--strategy=greedy", "--games=80", "--format=json")
                        .json()
                        .get("winrate"));
        assertThat(found.get("mistakekinds").items())
                .extracting(kind -> kind.get("played").text())
                .contains("monster")
                .doesNotContain("up", "down", "left", "right");
        run(
                        "run",
                        "dungeoncards",
                        "--games=1",
                        "--strategy",
                        found.get("strategy").text())
                .succeeds();
    }

    @Test
    void aStrategyThatBreaksTiesByChanceMakesNoMistakesAndTheAnswerIsTheSameOnAnyThreads() {
        Path played = plant("dungeoncards", "greedy", 30);
        Node found = playtest(played);

        assertThat(Double.parseDouble(found.get("agreement").text())).isLessThan(1);
        assertHolds(found.get("mistakes"), 0, 0.08);
        assertThat(run("playtest", played, "--strategy=greedy", "--games=2", "--threads=3", "--format=json")
                        .json())
                .isEqualTo(found);
    }

    @Test
    void aBotThatTwoFitsGiveIsListedOnce() {
        Invocation done = run("playtest", plant("scoundrel", "expert", 2), "--games=2", "--threads=1");

        done.succeeds();
        String table = done.out().substring(done.out().indexOf("On people's seeds"));
        assertThat(table.lines().filter(line -> line.strip().startsWith("expert")))
                .hasSize(1);
    }

    @Test
    void plantedNearBestChoicesAreToldFromRandomOnes() {
        Node both = playtest(plant("scoundrel", "greedy:near-best=30%", 80))
                .get("standins")
                .items()
                .get(1);

        assertHolds(both.get("nearbest"), 0.3, 0.15);
        assertHolds(both.get("mistakes"), 0, 0.15);
    }

    @Test
    void playersWhoDifferFromTheBotButWinMoreGetTheFitToTheirWins() {
        Node found = playtest(plant("scoundrel", "expert", 20));

        assertThat(Double.parseDouble(found.get("mistakes").get("low").text())).isGreaterThan(0.1);
        assertThat(found.get("standins").items().get(2).get("fit").text()).isEqualTo("wins");
        assertThat(found.get("strategy").text()).startsWith("greedy@").doesNotContain("mistakes");
        assertThat(found.get("headline").text()).contains("No share of mistakes");
    }

    @Test
    void playKeepsEveryGameWithItsUndosAndHintsAcrossAResume() {
        Path save = folder.resolve("save.json");
        play("hint; flee; undo; flee", "scoundrel", "--save", save);
        Path early = export("early.json");
        play("hint; 1", "--resume", save);
        play("1;".repeat(60), "scoundrel", "--seed=2", "--set=player.hp=2");
        play("board", "scoundrel", "--seed=3");
        Path sent = export("sent.json");

        assertThat(Node.read(sent).get("games").items())
                .extracting(game ->
                        game.get("undos").text() + " " + game.get("hints").text())
                .containsExactly("1 2", "0 0");
        List<Node> ruleSets = playtest(sent, early).get("rulesets").items();
        assertThat(ruleSets.get(0).get("outcomes").get("lost").text()).isEqualTo("1");
        assertThat(ruleSets.get(1).get("games").text()).isEqualTo("0");
        assertThat(ruleSets.get(1).get("repeats").text()).isEqualTo("1");
        assertThat(ruleSets.get(1).get("assisted").get("hints").text()).isEqualTo("2");
    }

    @Test
    void aResumedGameNeverReplacesAFileThatHoldsOtherGames() throws IOException {
        Path save = folder.resolve("save.json");
        play("flee", "scoundrel", "--seed=2", "--save", save);
        play("flee", "scoundrel", "--seed=3", "--save", folder.resolve("other.json"));
        Path both = export("both.json");
        Path copy = Files.copy(both, folder.resolve("kept/scoundrel-2026-01-01.playtest.json"));
        Files.delete(folder.resolve("kept/scoundrel-2.playtest.json"));

        play("1", "--resume", save);

        assertThat(copy).hasSameTextualContentAs(both);
        assertThat(folder.resolve("kept/scoundrel-2.playtest.json")).exists();
    }

    @Test
    void goingBackToAnEarlierSaveCountsAsAnUndo() throws IOException {
        Path save = folder.resolve("save.json");
        play("flee", "scoundrel", "--save", save);
        Path copy = Files.copy(save, folder.resolve("copy.json"));
        play("1", "--resume", save);
        play("2", "--resume", copy);

        Node found = playtest(export("sent.json"));
        assertThat(found.get("outcomes").get("unfinished").text()).isEqualTo("1");
        assertThat(found.get("assisted").get("undos").text()).isEqualTo("1");
    }

    @Test
    void aDamagedFileIsNamedAndTheRestIsReportedInEveryForm() throws IOException {
        Path played = plant("scoundrel", "greedy:mistakes=30%", 3);
        Files.writeString(played.resolve("&cut&.json"), "{\"format\": 1, \"ga");
        Path page = folder.resolve("page.html");

        Invocation text = run("playtest", played, played, QUICK, "--html", page);
        assertThat(text.succeeds()).contains("of 3 games", "Counted once: 3 repeats", "Where games ended");
        assertThat(text.err()).contains("&cut&.json", "cut off");
        assertThat(page).content().contains("&amp;cut&amp;.json", "A bot that plays like them");
        assertThat(run("playtest", played, QUICK, "--format=csv").succeeds().lines())
                .hasSize(2);
    }

    @Test
    void nothingToReadOrExportIsRefused() {
        run("playtest", folder).isRefused("no game");
        run("playtest", folder.resolve("missing.json")).isRefused("missing.json", "no such file");
        run("play", "--export", folder.resolve("none.json"), "--keep-in", folder)
                .isRefused("no game to export");
        run("play", "--export", folder.resolve("none.json"), "--seed=1").isRefused("--seed", "--export");
        assertThat(folder).isEmptyDirectory();
    }
}
