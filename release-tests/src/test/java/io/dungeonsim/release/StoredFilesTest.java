package io.dungeonsim.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.dungeonsim.game.GameType;
import io.dungeonsim.game.GameTypes;
import io.dungeonsim.game.Match;
import io.dungeonsim.input.Node;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.rules.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** What users stored with a release opens whole. The samples under {@code stored/} are never edited or removed. */
class StoredFilesTest {
    private static final Path STORED = Product.ROOT.resolve("release-tests/stored");
    private static final List<String> GAMES = Product.GAMES;

    private static GameType<?, ?, ?> type(String game) {
        return GameTypes.find(game, StoredFilesTest.class.getClassLoader());
    }

    private static List<Path> samples(String game, String ending) {
        List<Path> samples = Product.files(STORED, game + ending);
        assertThat(samples).isNotEmpty();
        return samples;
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
    void aStoredRulesFileStillGivesTheRulesOfItsRelease(String game) {
        for (Path file : samples(game, "-rules.yaml")) {
            Rules rules = type(game).schema().defaults().withFile(file);
            Rules recorded = Replay.read(file.resolveSibling(game + "-replay.json"))
                    .start(type(game))
                    .game()
                    .rules();
            assertThat(recorded.changesFrom(type(game).compile(rules).rules())).isEmpty();
        }
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void aStoredCheckpointGivesTheResultOfAnUnbrokenRun(String game, @TempDir Path folder) throws IOException {
        String run = "run " + game + " --strategy random --games 200 --format json";
        String unbroken = Product.dungeonsim(folder, run.split(" ")).succeeds();
        for (Path file : samples(game, ".checkpoint")) {
            Files.copy(file, folder.resolve("stored"), StandardCopyOption.REPLACE_EXISTING);
            assertThat(Product.dungeonsim(folder, (run + " --checkpoint stored").split(" "))
                            .succeeds())
                    .isEqualTo(unbroken);
        }
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void printedRulesFedBackChangeNothingUnderEveryPreset(String game) {
        Rules defaults = type(game).schema().defaults();
        assertThat(defaults.withChanges(Node.parse(defaults.toYaml(), "rules.yaml")))
                .isEqualTo(defaults);
        for (String preset : defaults.schema().presets().keySet()) {
            Rules rules = defaults.withPreset(preset);
            Node printed = Node.parse(rules.toYaml(), preset + ".yaml");
            assertThat(defaults.withChanges(printed)).isEqualTo(rules);
            assertThat(rules.withChanges(printed)).isEqualTo(rules);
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
