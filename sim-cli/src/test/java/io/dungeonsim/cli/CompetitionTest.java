package io.dungeonsim.cli;

import static io.dungeonsim.cli.Invocation.run;
import static io.dungeonsim.cli.Invocation.runWithInput;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.base.Splitter;
import io.dungeonsim.input.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The games in examples/games, and the files that {@code new} writes, as a user runs them. */
class CompetitionTest {
    @TempDir
    Path folder;

    private static List<Object> example(String id, String name) {
        Path games = Stream.of("examples/games", "../examples/games")
                .map(Path::of)
                .filter(Files::isDirectory)
                .findFirst()
                .orElseThrow();
        return List.of(id, "--plugin", games.resolve(name + ".java"));
    }

    private static double number(Node json, String path) {
        Node node = json;
        for (String key : Splitter.on('.').split(path)) {
            node = node.get(key);
        }
        return Double.parseDouble(node.toString());
    }

    @Test
    void randomTicTacToeHasItsKnownShares() {
        Node run = run("run", example("tictactoe", "TicTacToe"), "--games", 50_000, "--format", "json")
                .json();

        assertThat(number(run, "winrate.estimate")).isCloseTo(737.0 / 1260, within(0.008));
        assertThat(number(run, "drawrate.estimate")).isCloseTo(8.0 / 63, within(0.008));
        assertThat(number(run, "firstplayeradvantage.estimate")).isCloseTo(737.0 / 1260 - 121.0 / 420, within(0.015));
    }

    @Test
    void theSecondSeatOfKuhnPokerEarnsAnEighteenthAtEquilibrium() {
        var kuhn = example("kuhn-poker", "KuhnPoker");
        Node run = run("run", kuhn, "--for-seat", 1, "--games", 200_000, "--format", "json")
                .json();

        assertThat(number(run, "metrics.payoff.mean")).isCloseTo(1.0 / 18, within(0.01));
    }

    @Test
    void aPlaytestCountsTheWinsOfTheSeatThatThePersonTook() {
        var game = example("tictactoe", "TicTacToe");
        Path kept = folder.resolve("kept");
        Invocation.runWithInput("1;1;1;1;1", "play", game, "--for-seat=1", "--seat=0=mcts", "--keep-in", kept)
                .succeeds();

        Node found = run("playtest", kept, game.subList(1, 3), "--strategy=mcts:iterations=20", "--format=json")
                .json();

        assertThat(found.get("seats").items()).extracting(Node::text).containsExactly("1");
        assertThat(number(found, "outcomes.lost")).isEqualTo(1);
        assertThat(number(found, "choices")).isBetween(2.0, 4.0);
    }

    @Test
    void aTournamentRatesByPayoffAndResumesFromACheckpoint() {
        var command = List.of(
                "--entrant", "random", "--entrant", "expert", "--games", 3000, "--checkpoint", folder.resolve("kept"));
        String first =
                run("tournament", example("kuhn-poker", "KuhnPoker"), command).succeeds();
        Invocation again = run("tournament", example("kuhn-poker", "KuhnPoker"), command);

        assertThat(first).contains("expert has the top rating, and scores");
        assertThat(again.succeeds()).isEqualTo(first);
        assertThat(folder.resolve("kept")).isNotEmptyFile();
    }

    @Test
    void aPersonSeesNeitherTheOpponentsHandNorItsSecretMove() {
        String screen = runWithInput(
                        "1; log; undo",
                        "play",
                        example("duel", "Duel"),
                        "--seat",
                        "0=random",
                        "--save",
                        folder.resolve("duel.json"))
                .succeeds();

        assertThat(screen)
                .contains("You are in seat 1", "Seat 1 draws", "1. seat 0 moves", "Took back", "--for-seat 1")
                .doesNotContain("seat=0", "Seat 0 draws");
    }

    @Test
    void oddsStudyAndReplayNameTheSeatThatTheyAreAbout() {
        var game = example("tictactoe", "TicTacToe");
        Path save = folder.resolve("save.json");
        String moves =
                run("replay", game, "--strategy", "random", "--save", save).succeeds();
        assertThat(moves).contains("1. seat 0: ", "2. seat 1: ").containsPattern("Won by seat [01] after|Drawn after");

        List<Object> second = List.of("--for-seat", 1, "--strategy", "random", "--format", "json");
        Node odds = run("odds", save, game.subList(1, 3), "--until", 0, second).json();
        assertThat(number(odds, "winchance.estimate")).isCloseTo(121.0 / 420, within(0.02));
        assertThat(odds.get("moves").items()).isEmpty();

        Node study = run("study", game, "--games", 200, second).json();
        assertThat(number(study, "winrate.estimate")).isCloseTo(121.0 / 420, within(0.1));
        // The second seat never makes the ninth move, which is the only forced one.
        assertThat(number(study, "choices.forced")).isZero();
    }

    @Test
    void theDuelConforms() {
        assertThat(run("check", example("duel", "Duel"), "--games", 20).succeeds())
                .contains("for each seat");
    }

    @Test
    void aPartyCanMixStrategiesAndItsPrintedCommandsSaySo() {
        assertThat(run("run", "ashardalon", "--strategy", "random", "--seat", "1=greedy@1", "--games", 2)
                        .succeeds())
                .contains("--strategy random@1 --seat 1=greedy@1");
        run("run", "scoundrel", "--seat", "1=random").isRefused("no seat 1", "only seat 0");
        run("run", "scoundrel", "--seat", "random").isRefused("N=STRATEGY");
        run("tournament", "scoundrel", "--entrant", "random", "--entrant", "greedy")
                .isRefused("no seats compete");
    }

    @Test
    void newFilesWorkAndReplaceNothing() throws IOException {
        Path game = folder.resolve("DeepDive.java");
        Path bot = folder.resolve("Careful.java");
        assertThat(run("new", "game", folder.resolve("deep-dive")).succeeds()).contains("check deep-dive --plugin");
        run("new", "strategy", bot).succeeds();
        run("check", "deep-dive", "--plugin", game, "--strategy", bot, "--games", 20)
                .succeeds();

        Files.writeString(game, "mine");
        run("new", "game", game).isRefused("exists");
        assertThat(game).hasContent("mine");
        run("new", "game", folder.resolve("State")).isRefused("already uses the name");
        run("new", "game", folder.resolve("scoundrel")).isRefused("already a game");
        run("new", "game", "2048").isRefused("start with a letter");
    }

    @Test
    void aGameWithUndeclaredSeatsIsToldHowToDeclareThem() throws IOException {
        Path game = folder.resolve("Turns.java");
        run("new", "game", game).succeeds();
        Files.writeString(
                game,
                Files.readString(game)
                        .replace("private long dice;", "long dice; public int seat() { return now.hp() % 2; }"));
        Invocation check = run("check", "turns", "--plugin", game, "--games", 20);

        assertThat(check.succeeds()).contains("If they compete, implement io.dungeonsim.game.CompetitiveState");
        assertThat(check.err()).contains("count as one party");
    }
}
