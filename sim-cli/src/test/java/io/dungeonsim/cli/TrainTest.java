package io.dungeonsim.cli;

import static io.dungeonsim.cli.Invocation.run;
import static io.dungeonsim.cli.WalkPlugin.walk;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.catalog.UserCode;
import io.dungeonsim.input.Node;
import io.dungeonsim.learning.BotFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainTest {
    private static final List<String> BRIEFLY = List.of("--effort=0.002", "--games=60");
    // Enough to beat an untrained bot.
    private static final List<String> LONGER = List.of("--effort=0.03", "--games=300");

    private static Path bot;

    @TempDir
    Path folder;

    @BeforeAll
    static void train(@TempDir Path shared) {
        bot = shared.resolve("walker.bot");
        run("train", walk(), LONGER, "--out", bot).succeeds();
    }

    private static Invocation interrupted(Object... args) {
        return Invocation.runIn(session -> session.interrupt().request(), "", args);
    }

    @Test
    void theAnswerComesInEveryFormat() throws IOException {
        List<Object> out = List.of("--out", folder.resolve("my.bot"));
        Path page = folder.resolve("page.html");
        assertThat(run("train", walk(), BRIEFLY, out, "--html", page).succeeds())
                .contains("The new bot wins", "an untrained bot", "Win rate on 60 seeds", "run walk --strategy");
        assertThat(page).content().contains("The new bot wins", "train walk");
        assertThat(run("train", walk(), BRIEFLY, out, "--format=json").succeeds())
                .contains("\"testGames\": 60", "\"before\": {", "\"difference\": {");
        byte[] first = Files.readAllBytes(folder.resolve("my.bot"));
        assertThat(run("train", walk(), BRIEFLY, out, "--format=csv", "--threads=3")
                        .succeeds())
                .startsWith("game,file,effort,practice-games,test-games,partial,improved,before,")
                .hasLineCount(2);
        assertThat(folder.resolve("my.bot")).hasBinaryContent(first);
    }

    @Test
    void aBotPlaysItsOwnRulesQuietlyAndOthersWithAWarning() {
        Invocation home = run("run", walk(), "--strategy", bot, "--games=20");
        assertThat(home.succeeds()).contains("walker.bot");
        assertThat(home.err()).isEmpty();
        Invocation away = run("run", walk(), "--strategy", bot, "--games=20", "--preset=far", "--format=json");
        assertThat(away.err()).contains("differ in goal", "train walk --strategy", "--out my.bot --preset far");
        assertThat(run("replay", walk(), "--strategy", bot, "--preset=far").err())
                .contains("differ in goal");
        assertThat(away.json().get("warnings").items()).hasSize(1);
        assertThat(run("compare", walk(), "--strategy", bot, "--games=20", "--vs=goal=7")
                        .err())
                .contains("the arm 'goal=7'", "add --train", "--set goal=7")
                .hasLineCount(1);
    }

    @Test
    void winRatesNearAnEndGetAWarning() {
        assertThat(run("compare", walk(), "--set=goal=12", "--vs=goal=11", "--games=200")
                        .err())
                .contains("this near 0%", "train walk --out my.bot --set goal=12");
        assertThat(run("sweep", walk(), "--vary=goal=1..2", "--games=200").err())
                .contains("this near 100%");
        assertThat(run("compare", walk(), "--set=goal=1", "--vs=goal=6", "--games=200")
                        .err())
                .isEmpty();
    }

    @Test
    void aMistakeIsRefusedBeforeTraining() {
        List<Object> out = List.of("--out", folder.resolve("my.bot"));
        run("train", walk(), "--out", folder.resolve("my.txt")).isRefused("ending .bot");
        run("train", walk(), "--out", folder.resolve("gone/my.bot")).isRefused("its folder does not exist");
        run("train", walk(), out, "--effort=0").isRefused("effort must be between");
        run("train", walk(), out, "--effort=lots").isRefused("--effort");
        run("train", walk(), out, "--strategy=random").isRefused("random@1 cannot be trained");
        run("train", walk(), out, "--checkpoint", folder.resolve("c")).isRefused("--checkpoint");
        run("train", "scoundrel", out, "--strategy", bot).isRefused("is a bot for 'walk', not scoundrel");
        run("compare", walk(), "--vs=goal=7", "--effort=2").isRefused("without --train");
        run("compare", walk(), "--vs=goal=7", "--vs=goal=99", "--train", "--bot-dir", folder)
                .isRefused("goal");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aBotIsTrainedFurtherInPlace() {
        Path file = folder.resolve("my.bot");
        run("train", walk(), BRIEFLY, "--out", file).succeeds();
        assertThat(run("run", walk(), "--strategy", file, "--games=5").err()).contains("still random");
        run("train", walk(), LONGER, "--strategy", file, "--out", file).succeeds();
        assertThat(file).hasSameBinaryContentAs(bot);
    }

    @Test
    void anInterruptedTrainingWithNoGainLeavesAnEarlierFile() throws IOException {
        Path copy = Files.copy(bot, folder.resolve("my.bot"));
        Invocation stopped = interrupted("train", walk(), "--out", copy);
        assertThat(stopped.exitCode()).isEqualTo(130);
        assertThat(stopped.out()).contains("was left as it was");
        assertThat(copy).hasSameBinaryContentAs(bot);
    }

    @Test
    void eachArmIsPlayedByTheBotThatTrainWouldMakeForIt() {
        List<Node> arms = run(
                        "compare",
                        walk(),
                        BRIEFLY,
                        List.of("--train", "--bot-dir", folder, "--format=json"),
                        List.of("--vs=goal=8", "--vs=strategy.mistakes=50%", "--vs=strategy=random"))
                .json()
                .get("arms")
                .items();
        List<String> players =
                arms.stream().map(arm -> arm.get("strategy").text()).toList();
        assertThat(folder.toFile().list()).hasSize(2);
        assertThat(players.subList(2, 4)).containsExactly(players.get(0) + ":mistakes=50%", "random");
        Path alone = folder.resolve("alone.bot");
        run("train", walk(), "--effort=0.002", "--set=goal=8", "--out", alone).succeeds();
        assertThat(Path.of(players.get(1))).hasSameBinaryContentAs(alone);
        Node again = run("run", walk(), "--set=goal=8", "--strategy", alone, "--games=60", "--format=json")
                .json();
        assertThat(again.get("metrics").toJson())
                .isEqualTo(arms.get(1).get("metrics").toJson());
    }

    @Test
    void aBriefTrainingWithNoGainDoesNotSilenceAWarning() {
        // No bot can do better than another where every game is won.
        List<Object> options = List.of("--strategy", bot, "--set=goal=1", "--vs=goal=2", "--bot-dir", folder);
        assertThat(run("compare", walk(), BRIEFLY, options, "--train").err())
                .contains("showed no gain", "differ in goal", "raise --effort");
    }

    @Test
    void aResumedSearchTrainsNoBotTwice() {
        List<Object> options = List.of("--vary=goal=5..7", "--target=50%", "--train", "--bot-dir", folder);
        List<Object> saved = List.of("--checkpoint", folder.resolve("progress"));
        assertThat(interrupted("tune", walk(), BRIEFLY, options, saved).exitCode())
                .isEqualTo(130);
        assertThat(folder).isEmptyDirectory();
        Invocation first = run("tune", walk(), BRIEFLY, options, saved);
        Invocation second = run("tune", walk(), BRIEFLY, options, saved);
        assertThat(first.err()).contains("training bot 3");
        assertThat(second.err()).doesNotContain("training");
        assertThat(second.succeeds()).isEqualTo(first.succeeds());
    }

    @Test
    void aCheckpointIsNotResumedByAnotherBotOfTheSameName() throws IOException {
        Path copy = Files.copy(bot, folder.resolve("my.bot"));
        List<Object> options = List.of("--strategy", copy, "--games=20", "--checkpoint", folder.resolve("progress"));
        run("run", walk(), options).succeeds();
        run("train", walk(), BRIEFLY, "--seed=2", "--out", copy).succeeds();
        run("run", walk(), options).isRefused("progress");
    }

    @Test
    void aBotTravelsToAnotherMachineWithTheUsersCode() throws IOException {
        Path copy = Files.copy(bot, folder.resolve("my.bot"));
        UserCode packed;
        try (Catalog here = Catalog.open(List.of(WalkPlugin.jar()))) {
            here.strategy(here.game("walk"), copy.toString());
            packed = UserCode.of(here);
        }
        Files.delete(copy);
        try (Catalog there = packed.unpack(folder)) {
            assertThat(BotFile.playedBy(there.strategy(there.game("walk"), copy + "@1:samples=8"))
                            .orElseThrow()
                            .toBytes())
                    .isEqualTo(Files.readAllBytes(bot));
        }
    }
}
