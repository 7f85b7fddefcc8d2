package io.dungeonsim.cli.lab;

import static io.dungeonsim.cli.Invocation.run;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.cli.Invocation;
import io.dungeonsim.input.Node;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands {@code odds} and {@code study}, and the ways in which {@code replay} plays on. */
class ExplainCommandsTest {
    private static final List<String> GREEDY = List.of("--strategy", "greedy");

    @TempDir
    Path folder;

    private Path save;

    @BeforeEach
    void saveAGameInProgress() {
        save = folder.resolve("save.json");
        run("replay", "dungeoncards", GREEDY, "--seed", 5, "--until", 6, "--save", save)
                .succeeds();
    }

    private static Node json(Object... args) {
        Invocation done = run(List.of(Invocation.words(args)), "--format", "json");
        done.succeeds();
        return done.json();
    }

    private static long total(Node items, String field) {
        return items.items().stream()
                .mapToLong(item -> Long.parseLong(item.get(field).text()))
                .sum();
    }

    @Test
    void oddsListEveryLegalMoveInEveryFormat() {
        Path page = folder.resolve("odds.html");
        List<Object> odds = List.of("odds", save, "--until", 0, "--strategy", "greedy", "--games", 50);

        assertThat(json(odds).get("moves").items())
                .extracting(move -> move.get("move").text())
                .containsExactlyInAnyOrder("up", "down", "left", "right");
        assertThat(run(odds, "--format", "csv").succeeds().lines()).hasSize(6);
        assertThat(run(odds, "--html", page).succeeds()).contains("From here, greedy wins");
        assertThat(page).content(UTF_8).contains("After each move");
    }

    @Test
    void mistakenOptionsAreRefusedWithTheirCause() {
        run("odds", save, "--until", 7).isRefused("--until", "0 to 6");
        run("odds", "scoundrel").isRefused("takes a saved game");
        run("odds", save, "--crash-dir", folder).isRefused("--from");
        run("study", "scoundrel", "--judge", "nobody").isRefused("nobody");
        run("replay", save, "--judge", "greedy").isRefused("without --analyse");
    }

    @Test
    void aBotFinishesASaveAsItWouldHavePlayedTheSeed() {
        assertThat(json("replay", save, GREEDY).toJson())
                .isEqualTo(json("replay", "dungeoncards", GREEDY, "--seed", 5).toJson());
    }

    @Test
    void aGameWithoutASolverIsAnalysedInEveryFormat() {
        Path page = folder.resolve("replay.html");
        List<Object> analyse = List.of("replay", save, "--analyse", "--judge", "greedy", "--samples", 20);

        assertThat(json(analyse).get("analysis").get("winchances").items()).hasSize(7);
        assertThat(run(analyse, "--format", "csv").succeeds()).contains(",analysis,win-chance,");
        assertThat(run(analyse, "--html", page).succeeds())
                .contains("Win chance")
                .doesNotContain("clairvoyant");
        assertThat(page).content(UTF_8).contains("Win chance by Move");
    }

    @Test
    void aStudyAnswersSixQuestionsAlikeOnAnyNumberOfThreads() {
        List<Object> study = List.of("study", "scoundrel", "--strategy", "greedy", "--games", 30, "--judge", "random");

        assertThat(run(study, "--threads", 1).succeeds())
                .isEqualTo(run(study, "--threads", 3).succeeds())
                .contains("Where do players die?", "Which moves", "Do choices matter?")
                .contains("Luck or skill?", "Is it tense?", "Is there an exploit?");
        assertThat(run(study, "--format", "csv").succeeds()).contains(",stage,", ",part,", ",ladder,", ",exploits,");
    }

    @Test
    void aStudyReportsADefinedMetricAsARunDoes() {
        List<Object> options = List.of("scoundrel", GREEDY, "--games", 5, "--define", "hurt=sum(fought.damage)");
        List<Object> study = List.of("study", options, "--judge", "random");

        assertThat(json(study).get("metrics").get("hurt").toJson())
                .isEqualTo(json("run", options).get("metrics").get("hurt").toJson());
        assertThat(run(study).succeeds()).containsPattern("\\n  hurt +[0-9]");
        assertThat(run(study, "--format", "csv").succeeds()).contains(",metric,hurt,");
    }

    @Test
    void damageAndHealingAddUpToTheHealthThatIsLeft() {
        for (String game : List.of("scoundrel", "dungeoncards")) {
            Node played = json("replay", game, GREEDY);
            Node parts = json("study", game, GREEDY, "--games", 1, "--judge", "random")
                    .get("parts");

            long start =
                    Long.parseLong(played.get("opening").get("view").get("hp").text());
            List<Node> steps = played.get("steps").items();
            long left = Long.parseLong(
                    steps.get(steps.size() - 1).get("view").get("hp").text());
            long expected = start - total(parts, "damagetoplayer") + total(parts, "healing");
            assertThat(Math.max(0, expected)).as(game).isEqualTo(Math.max(0, left));
            assertThat(total(parts, "healing")).as(game).isPositive();
            assertThat(total(parts, "damagetoenemies")).as(game).isPositive();
        }
    }

    @Test
    void aShuttleBetweenTwoSquaresIsFoundThoughNoPositionRepeats() {
        Node study = json(
                List.of("study", "ashardalon", "--revision", 1, "--preset", "official", "--set", "adventure=1"),
                List.of("--strategy", "expert@1", "--games", 1, "--judge", "random"));

        Node loop = study.get("exploits").get("looped").get("examples").items().get(0);
        assertThat(Integer.parseInt(loop.get("from").text())).isBetween(275, 330);
        assertThat(study.get("exploits").get("repeated").get("games").text()).isEqualTo("0");
        assertThat(total(study.get("parts"), "healing")).isPositive();
    }
}
