package io.dungeonsim.cli;

import static io.dungeonsim.cli.Invocation.run;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.input.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code --strategy exec:COMMAND}. The bots are shell scripts, so that the build needs no other language. */
@DisabledOnOs(OS.WINDOWS)
class OutsideBotTest {
    // It plays the first legal move, and logs what it hears. The second game that a process plays runs the fault.
    private static final String BOT = """
            cd "$(dirname "$0")"
            echo $$ >>pids
            games=0
            while IFS= read -r line; do
              printf '%%s\\n' "$line" >>"heard-$$"
              case $line in
                '{"type":"start"'*) games=$((games + 1)) ;;
                '{"type":"decide"'*)
                  if [ $games = 2 ]; then echo "last words" >&2; %s; fi
                  rest=${line#*'"legal":["'}
                  printf '{"move":"%%s"}\\n' "${rest%%%%\\"*}" ;;
              esac
            done
            """;
    private static final List<String> SHORT = List.of("scoundrel", "--set", "limits.decisions=3");

    @TempDir
    Path folder;

    private String bot(String fault) throws IOException {
        return "exec:sh " + Files.writeString(folder.resolve("bot.sh"), BOT.formatted(fault));
    }

    private Invocation play(String strategy, int games, Object... more) {
        List<Object> options = List.of("--games", games, "--threads", 1, "--crash-dir", folder, "--format", "json");
        return run("run", SHORT, "--strategy", strategy, options, List.of(more));
    }

    private List<String> pids() throws IOException {
        return Files.readAllLines(folder.resolve("pids"));
    }

    private List<String> heard(int process) throws IOException {
        return Files.readAllLines(folder.resolve("heard-" + pids().get(process)));
    }

    private void assertAllEnded() throws Exception {
        for (String pid : pids()) {
            // A killed orphan has no command, but is listed until the system collects it.
            ProcessHandle process = ProcessHandle.of(Long.parseLong(pid)).orElse(null);
            for (int i = 0;
                    i < 500 && process != null && process.info().command().isPresent();
                    i++) {
                TimeUnit.MILLISECONDS.sleep(10);
            }
            assertThat(process == null || process.info().command().isEmpty()).isTrue();
        }
    }

    @Test
    void oneProcessPlaysEveryGameAndIsNeverToldTheSeed() throws Exception {
        play(bot(":"), 2, "--seed", 987654321).succeeds();

        assertThat(pids()).hasSize(1);
        assertThat(heard(0).stream()
                        .map(line -> Node.parse(line, "line.json").get("type").text()))
                .containsExactly(
                        "hello", "start", "decide", "decide", "decide", "end", "start", "decide", "decide", "decide",
                        "end");
        assertThat(heard(0)).noneMatch(line -> line.contains("98765432"));
        assertThat(heard(0).get(1)).isNotEqualTo(heard(0).get(6));
        assertAllEnded();
    }

    @Test
    void aReplayTellsTheBotWhatTheRunDid() throws IOException {
        String bot = bot(":");
        play(bot, 1, "--seed", 5).succeeds();
        run("replay", SHORT, "--seed", 5, "--strategy", bot + "@1").succeeds();

        assertThat(heard(1)).isEqualTo(heard(0));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "sleep 999 & echo $! >>pids; exit 3 | ended with exit code 3",
                "sleep 999 & echo $! >>pids; wait | gave no answer in 2 s",
                "echo hello | not JSON",
                "echo '{\"move\":\"dance\"}' | unknown move 'dance'",
                "cat /dev/zero | flooded its output",
                "printf '{\"move\":\"flee\"}\\nmore\\n'; continue | without being asked",
                "echo '{\"type\":\"playouts\",\"strategy\":\"exec:true\"}' | unknown strategy"
            })
    void aFaultCrashesOneGameAndTheBotIsStartedAgain(String fault, String explanation) throws Exception {
        Invocation run = play(bot(fault) + (explanation.contains("no answer") ? ":wait=2" : ""), 3);

        assertThat(run.exitCode()).as(run.err()).isEqualTo(1);
        assertThat(run.json().get("seeds").get("crashed").items()).containsExactly(Node.of(2));
        assertThat(run.err()).contains(explanation, "| last words");
        assertAllEnded();
    }

    @Test
    void aBotsCrashCanBeShrunk() throws IOException {
        String diesAfterFleeing = "exec:while read -r line; do case $line in *'legal\":[\"flee'*)"
                + " echo '{\"move\":\"flee\"}' ;; *decide*) exit 1 ;; esac; done";
        Path crash = folder.resolve("crash.json");
        Path shrunk = folder.resolve("shrunk.json");
        run("replay", "scoundrel", "--strategy", diesAfterFleeing, "--save", crash);

        run("shrink", crash, "--strategy", diesAfterFleeing, "--effort", "0.001", "--save", shrunk)
                .succeeds();

        assertThat(Node.read(shrunk).get("moves").items()).hasSize(1);
    }

    @Test
    void aFailedHintLeavesThePlayGoingAndTheNextHintStartsTheBotAgain() throws IOException {
        String failsFirst = bot(":").replace(
                                "exec:",
                                "exec:if mkdir " + folder.resolve("once") + "; then"
                                        + " read -r hello; read -r start; read -r decide; echo last words >&2; echo nonsense; else ")
                + "; fi";

        Invocation play = Invocation.runWithInput("hint; hint", "play", SHORT, "--strategy", failsFirst, "--no-keep");

        assertThat(play.exitCode()).as(play.err()).isZero();
        assertThat(play.err()).contains("there is no hint", "| last words");
        assertThat(play.out()).contains("Hint from");
    }

    @Test
    void aTimeoutStopsAHungBot() throws Exception {
        Invocation run = play(bot("sleep 999"), 2, "--timeout", 2);

        assertThat(run.json().get("crashes").keys()).containsExactly("timeout");
        assertThat(run.err()).contains("| last words");
        assertAllEnded();
    }

    @Test
    void aBotThatDoesNotStartIsRefusedHoweverLongItTakesToFail() {
        play("exec:" + folder.resolve("missing"), 1000).isRefused("does not start", "exit code 127");
        play("exec:sleep 0.5; echo no model >&2; exit 1", 1000).isRefused("does not start", "| no model");
        play("exec: ", 1).isRefused("needs a command");
    }

    @Test
    void aScriptNamedWithoutExecIsRefusedWithTheRightForm() {
        play("bot.py", 1).isRefused("'exec:python3 bot.py'");
    }

    @Test
    void aBotPlaysOnFromASavedGameAndInChecks() throws IOException {
        String bot = bot(":");
        Path saved = Files.writeString(
                folder.resolve("saved.json"),
                "{\"format\": 1, \"game\": \"scoundrel\", \"seed\": \"1\", \"moves\": [\"flee\"]}");
        List<Object> options = List.of("--strategy", bot, "--games", 1);

        run("run", "scoundrel", "--from", saved, options).succeeds();
        assertThat(heard(0).get(2)).contains("\"roomNumber\":2", "\"events\":[]");
        assertThat(run("odds", saved, options).succeeds()).contains("After each move");
        assertThat(run("check", SHORT, options).succeeds()).contains("passes");
    }

    @Test
    void eachCompetingSeatHasItsOwnProcessAndHearsOnlyItsOwnCard() throws IOException {
        Path game = Path.of(Files.exists(Path.of("examples")) ? "." : "..", "examples/games/KuhnPoker.java");
        run("replay", "kuhn-poker", "--plugin", game, "--strategy", bot(":")).succeeds();

        assertThat(pids()).hasSize(2);
        for (int process = 0; process < 2; process++) {
            String beforeTheEnd = String.join("\n", heard(process).subList(0, 3));
            assertThat(List.of("jack", "queen", "king"))
                    .filteredOn(beforeTheEnd::contains)
                    .hasSize(1);
        }
    }

    @Test
    void aCommandWithSpacesCanBeComparedAndServedIfTheCommandLineNamesIt() throws IOException {
        String bot = bot(":") + " --config ../a.json";
        String requests = """
                {"jsonrpc":"2.0","method":"match.start","params":{"game":"scoundrel"}}
                {"jsonrpc":"2.0","id":1,"method":"match.hint","params":{"match":1,"strategy":"%s"}}
                """.formatted(bot);

        assertThat(run("compare", SHORT, "--strategy", "random", "--vs", "player.hp=9 strategy=" + bot, "--games", 2)
                        .succeeds())
                .contains("--config");
        assertThat(Invocation.runWithInput(requests, "serve", "--strategy", bot).succeeds())
                .contains("\"move\":\"flee\"");
    }

    @Test
    void aFileThatNamesACommandDoesNotRunIt() throws IOException {
        String strategy = "\"strategy\": \"" + bot(":") + "\"";
        Path rules = Files.writeString(folder.resolve("rules.json"), "{" + strategy + "}");
        Path replay = Files.writeString(
                folder.resolve("replay.json"),
                "{\"format\": 1, \"game\": \"scoundrel\", \"seed\": \"1\", \"moves\": [], " + strategy + "}");
        Path checkpoint = folder.resolve("run.checkpoint");
        play(bot(":"), 1, "--checkpoint", checkpoint).succeeds();

        run("compare", SHORT, "--strategy", "random", "--vs", rules).isRefused("strategy");
        run("replay", replay);
        play("random", 2, "--checkpoint", checkpoint);

        assertThat(pids()).hasSize(1);
    }

    @Test
    void aSignalStopsEveryProcessAndCountsNoCrash() throws Exception {
        String bot = bot("trap '' TERM; sleep 999 & echo $! >>pids; wait") + ":wait=999";
        List<Object> options = List.of("--strategy", bot, "--threads", 1, "--format", "json");
        try (Child child = Child.start(folder, Child.java(), "run", SHORT, options)) {
            child.await(() -> Files.exists(folder.resolve("pids")) && pids().size() == 2);
            child.signal("TERM");

            assertThat(child.finish().json().get("outcomes").get("crashed")).isEqualTo(Node.of(0));
        }
        assertAllEnded();
    }
}
