package io.dungeonsim.cli.lab;

import static io.dungeonsim.cli.Invocation.run;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.dungeonsim.app.catalog.ArmReader;
import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.catalog.SetupRequest;
import io.dungeonsim.cli.Invocation;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.input.Node;
import io.dungeonsim.lab.Lab;
import io.dungeonsim.lab.Scenario;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.scoundrel.Scoundrel;
import io.dungeonsim.scoundrel.ScoundrelRules;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.Monitor;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.strategy.Strategies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --from}, {@code --deals} and {@code --define}, and {@code solve} and {@code find} on a saved game. */
class ScenarioCommandsTest {
    private static final List<String> RANDOM = List.of("--strategy", "random");
    private static final List<String> GREEDY = List.of("--strategy", "greedy");
    private static final List<String> JSON = List.of("--format", "json");
    private static final String DEALS = "2C 3C 4C 5D 2H\n# too hard\nAS AC KS KC QS\n";

    @TempDir
    private Path folder;

    private Path save(String game, int moves, Object... options) {
        Path file = folder.resolve(game + "-" + moves + ".json");
        run("replay", game, "--seed", 3, GREEDY, "--until", moves, "--save", file, List.of(options))
                .succeeds();
        return file;
    }

    private static Node json(Object... args) {
        Invocation result = run(List.of(args), JSON);
        result.succeeds();
        return result.json();
    }

    private static List<String> printedReplay(String text, String label) {
        String line = text.lines()
                .filter(one -> one.contains(label) && one.contains(" replay "))
                .findFirst()
                .orElseThrow();
        return Splitter.on(' ')
                .splitToList(line.substring(line.indexOf(" replay ") + 1).replace("'", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"scoundrel", "dungeoncards", "ashardalon"})
    void aGameFromASampleReplaysAndSavesExactly(String game) throws IOException {
        Path start = save(game, 4);
        Path csv = folder.resolve("games.csv");
        String text = run("run", game, "--from", start, RANDOM, "--games", 6, "--games-csv", csv)
                .succeeds();
        List<String> command = printedReplay(text, "best");
        Path file = folder.resolve("best.json");
        Node played = json(command, "--save", file);

        List<String> cells = played.get("metrics").keys().stream()
                .map(name -> played.get("metrics").get(name).text())
                .toList();
        assertThat(Files.readAllLines(csv))
                .anyMatch(row -> row.startsWith(command.get(command.indexOf("--seed") + 1) + ",")
                        && row.endsWith("," + String.join(",", cells)));
        assertThat(Replay.read(file).moves())
                .startsWith(Replay.read(start).moves().toArray(String[]::new));
        assertThat(run("replay", file, "--brief").succeeds())
                .contains("Verified", "sample of the position after 4 moves");
        assertThat(file).content().contains("\"format\": 2");
        assertThat(start).content().contains("\"format\": 1");
        run("shrink", file, "--check").isRefused("sample of a position");
    }

    @Test
    void savesThatDifferOnlyInWhatIsHiddenGiveTheSameGames() {
        List<Node> results = List.of("9S,AS,2D,KC,9D,3H", "3H,9D,KC,2D,AS,9S").stream()
                .map(rest ->
                        save("scoundrel", 1, "--set", "deck.shuffle=false", "--set", "deck.cards=2C,3C,4C,5D," + rest))
                .map(file -> json("run", "scoundrel", "--from", file, RANDOM, "--games", 200)
                        .get("metrics"))
                .toList();
        assertThat(results.get(0).toJson()).isEqualTo(results.get(1).toJson());
        assertThat(results.get(0).get("hp").get("sd").text()).isNotEqualTo("0");
    }

    @Test
    void undoGoesBackThroughASample() {
        Path file = folder.resolve("sampled.json");
        run("replay", "scoundrel", "--from", save("scoundrel", 2), "--seed", 9, GREEDY, "--save", file)
                .succeeds();
        Replay replay = Replay.read(file);
        Match<?, ?, ?> match =
                Match.resume(Scoundrel.game(ScoundrelRules.official()).type(), replay);
        while (match.decisions() > 1) {
            match.undo();
            assertThat(match.checksum()).isEqualTo(replay.checksums().get(match.decisions() - 1));
        }
        run("replay", file, "--analyse", "--judge", "random", "--samples", 4, "--threads", 1)
                .succeeds();
    }

    @Test
    void anArmWithOtherRulesStartsWhereTheSavedMovesLeadOrIsRefused() {
        Path start = save("scoundrel", 9, "--preset", "official");
        List<Object> compare = List.of("compare", "scoundrel", "--from", start, GREEDY, "--games", 100);
        String text = run(compare, "--vs", "player.hp=60").succeeds();
        assertThat(text).contains("raises the win rate", "where its seed and moves lead", "in place of");
        assertThat(json(printedReplay(text, "after")).get("outcome").text()).isEqualTo("won");
        assertThat(json(printedReplay(text, "before")).get("outcome").text()).isEqualTo("lost");
        run(compare, "--vs", "deck.shuffle=false").isRefused("deck.shuffle=false", "do not reach the saved position");
    }

    @Test
    void aStartThatCannotBePlayedIsRefused() throws IOException {
        run("run", "scoundrel", "--from", save("scoundrel", 999)).isRefused("is over");
        run("run", "dungeoncards", "--from", save("scoundrel", 1)).isRefused("scoundrel");
        run("run", "scoundrel", "--from", save("scoundrel", 1), "--deals", "x.txt")
                .isRefused("--deals cannot");
        Path deals = Files.writeString(folder.resolve("deals.txt"), "2C 3C 4C 5C\n2C ZZ\n");
        run("run", "scoundrel", "--deals", deals).isRefused("deals.txt:2");
        run("run", "dungeoncards", "--deals", deals).isRefused("deals.txt:1", "KEY=VALUE");
    }

    @Test
    void eachDealIsPlayedOnceAndItsCommandStandsAlone() throws IOException {
        Path deals = Files.writeString(folder.resolve("deals.txt"), DEALS);
        Node outcomes = json("run", "scoundrel", "--deals", deals, GREEDY, "--seed", 7, "--games", 50)
                .get("outcomes");
        assertThat(List.of(outcomes.get("won").text(), outcomes.get("lost").text()))
                .containsExactly("1", "1");
        String text = run("compare", "scoundrel", "--deals", deals, GREEDY, "--vs", "player.hp=99")
                .succeeds();
        Files.writeString(deals, "limits.decisions=1\nlimits.decisions=2 player.hp=50\n");
        assertThat(json(printedReplay(text, "after")).get("metrics").get("hp").text())
                .isEqualTo("33");
        assertThat(json(
                                "run",
                                "dungeoncards",
                                "--deals",
                                Files.writeString(deals, "limits.decisions=1\nlimits.decisions=2"),
                                RANDOM)
                        .get("metrics")
                        .get("decisions")
                        .get("mean")
                        .text())
                .isEqualTo("1.5");
    }

    @Test
    void aCheckpointBelongsToOnePositionAndOneDefinition() {
        Path start = save("scoundrel", 2);
        List<Object> command = List.of(
                "run", "scoundrel", "--from", start, RANDOM, "--games", 30, "--checkpoint", folder.resolve("c"));
        String first = run(command, "--define", "f=count(fled)").succeeds();
        assertThat(run(command, "--define", "f=count(fled)").succeeds()).isEqualTo(first);
        run(command, "--define", "f=count(fought)").isRefused("name another file");
        run("replay", "scoundrel", "--seed", 4, "--until", 2, RANDOM, "--save", start)
                .succeeds();
        run(command, "--define", "f=count(fled)").isRefused("name another file");
    }

    @Test
    void theJsonOfARunHasEveryNoteThatItsTextHas() {
        List<Object> command =
                List.of("run", "scoundrel", "--from", save("scoundrel", 5), RANDOM, "--games=2", "--set=player.hp=25");
        List<String> notes = run(command)
                .succeeds()
                .lines()
                .filter(line -> line.startsWith("Note: "))
                .toList();

        assertThat(json(command).get("notes").items())
                .extracting(note -> "Note: " + note.text())
                .isNotEmpty()
                .isEqualTo(notes);
    }

    @Test
    void anotherProcessRebuildsEveryKindOfArmFromText() throws IOException {
        try (Catalog catalog = Catalog.open(List.of())) {
            SetupRequest request = new SetupRequest(
                    "scoundrel", OptionalInt.empty(), List.of(), List.of(), List.of(), Optional.empty());
            Path deals = Files.writeString(folder.resolve("deals.txt"), DEALS);
            List<Arm> arms = List.of(
                    arm(Setup.from(save("scoundrel", 5), "", catalog, catalog.game("scoundrel"), request)),
                    arm(Setup.of("", catalog, request).withDeals(deals, 1)));
            Batch batch = Batch.of(arms, 1, 2).withAllPairings();
            Batch rebuilt = Batch.parse(batch.toText(), new ArmReader(catalog)::read);
            assertThat(Backend.threads(1).run(rebuilt, Monitor.NONE).toText())
                    .isEqualTo(Backend.threads(1).run(batch, Monitor.NONE).toText());
        }
    }

    private static <M, V> Arm arm(Setup<M, V, ?> setup) {
        return setup.scenario().define("hurt=sum(fought.damage)").arm(setup.game(), setup.parseStrategy("greedy"));
    }

    @Test
    void aCrashFromASampleIsSavedAsAFileThatReplays() throws IOException {
        Path bot = Files.writeString(folder.resolve("Frail.java"), """
                import io.dungeonsim.strategy.*;
                public class Frail<M, V> implements Strategy<M, V> {
                    public M choose(Decision<M, V> decision, io.dungeonsim.chance.Rng random) {
                        if (decision.moves().toString().contains("AS")) throw new IllegalStateException("an ace");
                        return decision.moves().get(0);
                    }
                }
                """);
        Path crashes = folder.resolve("crashes");
        Invocation result = run(
                "run",
                "scoundrel",
                "--from",
                save("scoundrel", 2),
                "--strategy",
                bot,
                "--games",
                12,
                "--crash-dir",
                crashes);
        assertThat(result.err()).contains("an ace", "shorten it").doesNotContain("does not crash alone");
        try (var files = Files.list(crashes)) {
            assertThat(run("replay", files.sorted().findFirst().orElseThrow(), "--strategy", bot)
                            .err())
                    .contains("an ace");
        }
        try (var files = Files.list(crashes)) {
            assertThat(run("shrink", files.sorted().findFirst().orElseThrow(), "--strategy", bot, "--effort", 0.01)
                            .succeeds())
                    .contains("became", "Frail");
        }
    }

    @Test
    void aDefinedMetricServesWhereverAMetricDoes() {
        List<Object> shared =
                List.of("scoundrel", GREEDY.get(0), GREEDY.get(1), "--games", 20, "--define", "flights=count(fled)");
        assertThat(run("run", shared, "--expect", "flights>=99").err()).contains("the mean flights is");
        assertThat(run("sweep", shared, "--vary", "player.hp=10,20", "--metric", "flights")
                        .succeeds())
                .contains("mean flights");
        assertThat(run("tune", shared, "--vary", "player.hp=10,20", "--target", "flights=2")
                        .succeeds())
                .contains("mean flights");
        assertThat(run("compare", shared, "--vs", "player.hp=30", "--format", "csv")
                        .succeeds())
                .contains("flights-difference");
        String byMetric =
                run("find", shared, "--where", "flights>=3", "--format", "csv").succeeds();
        assertThat(byMetric)
                .contains(",flights,")
                .isEqualTo(run("find", shared, "--where", "count(fled)>=3", "--format", "csv")
                        .succeeds());
        assertThat(byMetric.lines().count()).isGreaterThan(1);
    }

    @Test
    void findGivesTheMoveAtWhichAConditionFirstHolds() {
        Path file = save("scoundrel", 999);
        List<Node> steps = json("replay", file).get("steps").items();
        int first = IntStream.range(0, steps.size())
                .filter(step -> steps.get(step).get("view").get("hp").integer(-99, 99) <= 10)
                .findFirst()
                .orElseThrow();
        Node found = json("find", file, "--where", "hp<=10", "--save", folder);
        assertThat(found.get("step").text()).isEqualTo(Integer.toString(first + 1));
        assertThat(found.get("move").text())
                .isEqualTo(steps.get(first).get("move").text());
        assertThat(Replay.read(folder.resolve("scoundrel-seed-3-move-" + (first + 1) + ".json"))
                        .moves())
                .hasSize(first + 1);
        assertThat(run("find", file, "--where", "hp>=1").succeeds()).contains("after the set-up");
        assertThat(run("find", file, "--define", "d=sum(fought.damage)", "--where", "d>=999")
                        .succeeds())
                .contains("never holds");
        assertThat(run("find", file, "--where", "outcome=won,lost").succeeds()).contains("after move " + steps.size());
        run("find", file, "--where", "hp<=10", "--games", 5).isRefused("--games cannot");
    }

    @Test
    void solveGoesOnFromTheSavedMoves() {
        Path start = save("scoundrel", 1, "--set", "player.hp=200");
        Path win = folder.resolve("win.json");
        assertThat(json("solve", start, "--save", win).get("outcome").text()).isEqualTo("won");
        assertThat(Replay.read(win).moves().get(0))
                .isEqualTo(Replay.read(start).moves().get(0));
        assertThat(json("replay", win).get("outcome").text()).isEqualTo("won");
        assertThat(run("solve", win).succeeds()).contains("the game is won");
        Path hopeless = save("scoundrel", 0, "--set", "deck.cards=AS,AC,KS,KC,QS");
        assertThat(run("solve", hopeless).succeeds()).contains("cannot be won");
        run("solve", save("dungeoncards", 1)).isRefused("has no solver");
    }

    @Test
    void theJavaApiStartsFromAPosition() {
        var game = Scoundrel.game(ScoundrelRules.official());
        var greedy = Strategies.of(game.type()).parse("greedy");
        var match = game.start(1);
        match.playText("flee");

        Scenario afterFleeing = Scenario.USUAL.from(match).define("flights=count(fled)");
        Summary summary =
                Simulation.of(afterFleeing.arm(game, greedy)).seeds(1, 100).run();
        Lab lab = Lab.of(game, greedy).scenario(afterFleeing).seeds(1, 100);

        assertThat(summary.metric("flights").min()).isPositive();
        assertThat(lab.compare().vs("player.hp=30").run().baseline().summary().count(Outcome.WON))
                .isEqualTo(summary.count(Outcome.WON));
    }
}
