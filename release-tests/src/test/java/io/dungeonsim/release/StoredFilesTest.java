package io.dungeonsim.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.google.common.hash.Hashing;
import io.dungeonsim.app.play.KeptGame;
import io.dungeonsim.app.play.PlaytestFile;
import io.dungeonsim.cli.Cli;
import io.dungeonsim.cli.session.Session;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.GameTypes;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Metric;
import io.dungeonsim.input.Node;
import io.dungeonsim.learning.BotFile;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.rules.RuleSchema;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.strategy.Bot;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

/** What users stored with a release opens whole. The samples under {@code stored/} are never edited or removed. */
class StoredFilesTest {
    private static final Path STORED = Product.ROOT.resolve("release-tests/stored");
    private static final List<String> GAMES = Product.GAMES;

    private static final Pattern SENTENCES = Pattern.compile(
            "(?s)\\S*\\.(board|log|summary|message|headline|warnings|notes|replay|command|text)\\S* was \".*");

    private static GameType<?, ?, ?> type(String game) {
        return GameTypes.find(game, StoredFilesTest.class.getClassLoader());
    }

    private static List<Path> samples(String game, String ending) {
        List<Path> samples = Product.files(STORED, game + ending);
        assertThat(samples).isNotEmpty();
        return samples;
    }

    private static Rules recordedRules(Path sibling, String name) {
        Replay replay = Replay.read(sibling.resolveSibling(name));
        return replay.start(type(replay.gameId())).game().rules();
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void aStoredReplayPlaysToItsEndWithEveryChecksum(String game) {
        for (Path file : samples(game, "-replay.json")) {
            Replay replay = Replay.read(file);
            Match<?, ?, ?> match = Match.resume(type(game), replay);
            assertThat(match.isOver()).isTrue();
            assertThat(match.toReplay().checksums()).isEqualTo(replay.checksums());
        }
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void aStoredSaveAndAHandWrittenFileCanBePlayedOn(String game) {
        for (String ending : List.of("-save.json", "-by-hand.json")) {
            for (Path file : samples(game, ending)) {
                Match<?, ?, ?> match = type(game).load(Product.read(file));
                assertThat(match.history()).isNotEmpty();
                assertThat(match.legalMoves()).isNotEmpty();
            }
        }
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void aStoredRulesFileIsTheDefaultsOfItsRevisionAndPlaysUnderTheNewest(String game) {
        RuleSchema schema = type(game).schema();
        for (Path file : samples(game, "-rules.yaml")) {
            Rules recorded = recordedRules(file, game + "-replay.json");
            assertThat(schema.defaults(recorded.revision()).withFile(file)).isEqualTo(recorded);

            Match<?, ?, ?> match =
                    type(game).compile(schema.defaults().withFile(file)).start(1);
            assertThat(match.legalMoves()).isNotEmpty();
        }
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void storedCardsGiveTheRulesOfTheSaveThatWasPlayedWithThem(String game) {
        RuleSchema schema = type(game).schema();
        for (Path file : samples(game, "-cards.yaml")) {
            Rules recorded = recordedRules(file, game + "-save.json");
            assertThat(schema.defaults(recorded.revision()).withFile(file)).isEqualTo(recorded);

            Match<?, ?, ?> match =
                    type(game).compile(schema.defaults().withFile(file)).start(1);
            assertThat(match.legalMoves()).isNotEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"scoundrel", "dungeoncards", "ashardalon", "delve"})
    void aStoredBotPlaysUnderTheRulesThatItLearnt(String game) {
        for (Path file : samples(game, ".bot")) {
            assertThat(firstMoves(type(game), BotFile.read(file))).isNotEmpty();
        }
    }

    private static <M, V> List<M> firstMoves(GameType<M, V, ?> type, BotFile file) {
        Game<M, V, ?> game = type.compile(file.rules(type));
        Match<M, V, ?> match = game.start(1);
        try (Bot<M, V> bot = file.strategy(type, "stored.bot").newBot(game)) {
            while (!match.isOver() && match.decisions() < 4) {
                match.play(bot.choose(match));
            }
        }
        return match.history();
    }

    @Test
    void everyGameOfAStoredPlaytestFileIsRead() {
        for (Path file : samples("games", ".playtest.json")) {
            List<Integer> moves = new ArrayList<>();
            PlaytestFile.read(file, new PlaytestFile.Listener() {
                @Override
                public void game(String place, KeptGame game, boolean isNoted) {
                    moves.add(Match.resume(type(game.replay().gameId()), game.replay())
                            .decisions());
                }

                @Override
                public void damage(String message) {
                    fail(message);
                }
            });
            assertThat(moves)
                    .hasSameSizeAs(Node.read(file).get("games").items())
                    .allMatch(count -> count > 0);
        }
    }

    @Test
    void storedRequestsGetTheStoredAnswers() {
        for (Path file : samples("serve", "-requests.jsonl")) {
            var out = new ByteArrayOutputStream();
            var in = new ByteArrayInputStream(Product.read(file).getBytes(UTF_8));
            assertThat(Cli.run(Session.of(in, out, new ByteArrayOutputStream()), "serve"))
                    .isZero();
            // Requests that run in the background are answered in any order, among notes of progress.
            List<String> answers = out.toString(UTF_8)
                    .lines()
                    .filter(line -> JsonMapper.shared().readTree(line).has("id"))
                    .sorted(Comparator.comparingInt(
                            line -> JsonMapper.shared().readTree(line).get("id").asInt()))
                    .toList();
            assertKeeps(file.resolveSibling("serve-answers.jsonl"), answers);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anOutsideBotThatGivesTheStoredRepliesGetsTheStoredMessages(@TempDir Path folder) {
        for (Path file : samples("bot", "-messages.jsonl")) {
            Path heard = folder.resolve(file.getParent().getParent().getFileName());
            String bot = "exec:sh '%s' '%s' '%s'"
                    .formatted(file.resolveSibling("bot.sh"), file.resolveSibling("bot-replies.jsonl"), heard);
            String run = Product.read(file.resolveSibling("bot-command.txt")).strip();
            runOn(Backend.threads(1), run, "--strategy", bot);
            assertKeeps(file, Product.read(heard).lines().toList());
        }
    }

    /** Messages may gain fields, and their sentences may be reworded. */
    private static void assertKeeps(Path stored, List<String> messages) {
        String released = "[" + String.join(",", Product.read(stored).lines().toList()) + "]";
        assertThat(OutputBreaks.inJson(released, "[" + String.join(",", messages) + "]", true))
                .as("%s", stored)
                .filteredOn(SENTENCES.asMatchPredicate().negate())
                .isEmpty();
    }

    /** A failure here means that released cards or presets changed. Raise the revision, and keep the earlier one. */
    @ParameterizedTest
    @FieldSource("GAMES")
    void eachReleasedRevisionKeepsItsDefaultsPresetsAndMetrics(String game) {
        for (Path file : samples(game, "-presets.txt")) {
            for (String line : Product.read(file).lines().skip(1).toList()) {
                List<String> words = List.of(line.split(" "));
                Rules rules = type(game).schema().defaults(Integer.parseInt(words.get(0)));
                Game<?, ?, ?> compiled =
                        type(game).compile(words.get(1).equals("-") ? rules : rules.withPreset(words.get(1)));
                String hash = Hashing.sha256()
                        .hashString(compiled.rules().toSparseNode().toJson(), UTF_8)
                        .toString();
                assertThat(hash).as("the rules of %s", line).startsWith(words.get(2));
                assertThat(compiled.metrics().stream().map(Metric::name))
                        .as("the metrics of %s", line)
                        .containsExactlyElementsOf(words.subList(3, words.size()));
            }
        }
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void aStoredCheckpointAnswersWithoutPlayingAGame(String game, @TempDir Path folder) throws IOException {
        String run = "run " + game + " --strategy random@1 --games 200 --format json";
        Backend idle = (batch, monitor) -> fail("the checkpoint was ignored");
        for (Path file : samples(game, ".checkpoint")) {
            String unbroken = runOn(
                    Backend.threads(1),
                    run + " --revision "
                            + recordedRules(file, game + "-replay.json").revision());
            Path copy = Files.copy(file, folder.resolve("stored"), StandardCopyOption.REPLACE_EXISTING);
            assertThat(runOn(idle, run, "--checkpoint", copy.toString())).isEqualTo(unbroken);
        }
    }

    private static String runOn(Backend backend, String line, String... more) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        Session session = Session.of(InputStream.nullInputStream(), out, err);
        session.useCluster(catalog -> backend);
        String[] words =
                Stream.concat(Stream.of(line.split(" ")), Stream.of(more)).toArray(String[]::new);
        assertThat(Cli.run(session, words)).as("%s", err).isZero();
        return out.toString(UTF_8);
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void printedRulesFedBackChangeNothingUnderEveryRevisionAndPreset(String game) {
        RuleSchema schema = type(game).schema();
        for (int revision = 1; revision <= schema.revision(); revision++) {
            Rules defaults = schema.defaults(revision);
            assertThat(defaults.withChanges(Node.parse(defaults.toYaml(), "rules.yaml")))
                    .isEqualTo(defaults);
            for (String preset : schema.presets(revision).keySet()) {
                Rules rules = defaults.withPreset(preset);
                Node printed = Node.parse(rules.toYaml(), preset + ".yaml");
                assertThat(defaults.withChanges(printed)).isEqualTo(rules);
                assertThat(rules.withChanges(printed)).isEqualTo(rules);
            }
        }
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void anotherJdkRecordsTheSameBytes(String game, @TempDir Path folder) throws IOException {
        String otherJdk = System.getProperty("other.jdk", "");
        assumeFalse(otherJdk.isEmpty(), "give -Dother.jdk=HOME to compare with a second JDK");
        List<String> recordings = new ArrayList<>();
        for (String java : List.of(Product.JAVA, otherJdk + "/bin/java")) {
            String narration = Product.onJava(java, folder, "replay", game, "--seed", "5", "--save", "a.json")
                    .succeeds();
            String batch = Product.onJava(java, folder, "run", game, "--games", "20", "--format", "json")
                    .succeeds();
            recordings.add(narration + batch + Files.readString(folder.resolve("a.json")));
            Files.delete(folder.resolve("a.json"));
        }
        assertThat(recordings.get(1)).isEqualTo(recordings.get(0));
    }
}
