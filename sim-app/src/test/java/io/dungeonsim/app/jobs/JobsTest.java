package io.dungeonsim.app.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.app.batch.BatchRequest;
import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.catalog.SetupRequest;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.render.text.TextRenderer;
import io.dungeonsim.app.report.LineChart;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.game.Game;
import io.dungeonsim.input.Node;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Estimate;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The jobs as a program calls them, with no command line. */
class JobsTest {
    private static final Catalog CATALOG = Catalog.open(List.of());
    private static final Pattern FIGURE = Pattern.compile("[-+]?[0-9]+\\.[0-9]+%?");

    @AfterAll
    static void close() {
        CATALOG.close();
    }

    static List<Job> jobs() {
        return List.of(
                new RunJob(),
                new CompareJob(List.of("player.hp=12"), false),
                new SweepJob(List.of("player.hp=8..10"), "score", OptionalInt.empty()),
                new SweepJob(List.of("player.hp=8,9", "preset=none,expanded"), "win-rate", OptionalInt.empty()),
                new TuneJob(List.of("player.hp=8..12"), "50%", Optional.empty()),
                new ImpactJob(List.of("monster")));
    }

    @ParameterizedTest
    @MethodSource("jobs")
    void thePageHasEveryFigureOfTheTextAndAFailedExpectation(Job job) throws IOException {
        JobResult result = job.run(request("dungeoncards", 60, "win-rate>=99%"), JobMonitor.NONE);
        String page = page(result);

        assertThat(FIGURE.matcher(text(result)).results().map(MatchResult::group))
                .isNotEmpty()
                .allSatisfy(
                        figure -> assertThat(page.contains(figure)).as(figure).isTrue());
        assertThat(result.failed()).isTrue();
        assertThat(page).containsPattern("Failed: </strong>[^<]*expected win-rate&gt;=99%");
    }

    @ParameterizedTest
    @MethodSource("jobs")
    void aCancelledJobReturnsAPartialAnswer(Job job) {
        JobMonitor cancelled = new JobMonitor() {
            @Override
            public boolean isCancelled() {
                return true;
            }
        };
        JobResult result = job.run(request("dungeoncards", 100_000_000), cancelled);

        assertThat(text(result)).contains("PARTIAL RESULT");
        assertThat(result.json().toString()).contains("\"partial\":true");
    }

    @Test
    void aTightIntervalGivesTheWinRateMorePlacesEverywhere() throws IOException {
        JobResult result = run(new RunJob(), "dungeoncards", 100_000);
        String rate = Pattern.compile("Win rate  ([0-9]+\\.[0-9]{2}%)")
                .matcher(text(result))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);

        assertThat(text(result)).containsPattern("won +[0-9,]+ +" + rate);
        assertThat(page(result)).contains("wins " + rate + " of");
    }

    @Test
    void cellsThatTieAreNamedAlikeInTextAndOnThePage() throws IOException {
        JobResult result = run(
                new SweepJob(List.of("player.hp=1,2,500,600,700"), "win-rate", OptionalInt.empty()), "scoundrel", 10);
        String[] ties = {
            "2 cells tie for the lowest: player.hp=1; player.hp=2.",
            "3 cells tie for the highest: player.hp=500; player.hp=600; player.hp=700.",
            "100.0% at player.hp=700"
        };

        assertThat(text(result)).contains(ties);
        assertThat(page(result)).contains(ties).contains("highest cell · player.hp=700");
    }

    @Test
    void theWinningDepthHasARowOfItsOwn() {
        JobRequest sturdy = JobRequest.of(
                setup("dungeoncards", "player.hp=16"),
                BatchRequest.of(Backend.threads(), 1, OptionalLong.of(2000), Optional.empty()));

        assertThat(text(new RunJob().run(sturdy, JobMonitor.NONE)))
                .containsPattern("\\n +2 to 3 .*\\n +4 .*\\n +5 .*\\n +6 to 7 ");
    }

    @Test
    void theSurvivalCurveIsTheShareOfGamesThatGotAtLeastSoFar() {
        Setup<?, ?, ?> setup = setup("scoundrel");
        List<Integer> lengths = new ArrayList<>();
        Summary summary = Simulation.of(Variants.arm(setup))
                .seeds(1, 40)
                .onGame(game -> lengths.add(game.metrics().get("decisions")))
                .run();
        Section section = RunSections.survival(setup.game(), "", Map.of("", summary.metric("decisions")));

        assertThat(((LineChart) section.blocks().get(0)).series().get(0).points())
                .isNotEmpty()
                .allSatisfy(point -> {
                    long reached = lengths.stream()
                            .filter(length -> length >= point.x())
                            .count();
                    assertThat(point.y()).isEqualTo(Estimate.ofShare(reached, 40));
                });
    }

    @Test
    void causesAndPartsComeWithTheGamesExplanation() throws IOException {
        Game<?, ?, ?> game = setup("dungeoncards").game();
        String cause = game.describeCause("spider").orElseThrow();
        JobResult run = run(new RunJob(), "dungeoncards", 100);

        assertThat(text(run)).contains("spider: " + cause);
        assertThat(page(run)).contains("spider<small>" + cause);
        assertThat(page(run(new ImpactJob(List.of("cards.axe")), "dungeoncards", 20)))
                .contains("cards.axe<small>" + game.describePart("cards.axe").orElseThrow());
    }

    @Test
    void impactTellsDrawnFromUsed() {
        JobResult result = run(new ImpactJob(List.of("cards.spider")), "dungeoncards", 100);
        Node part = Node.parse(result.json().toString(), "impact.json")
                .get("parts")
                .items()
                .get(0);
        int drawn = part.get("drawningames").integer(1, 100);
        int used = part.get("usedingames").integer(1, 100);
        StringWriter csv = new StringWriter();
        result.csv().print(new PrintWriter(csv));

        assertThat(drawn).isGreaterThan(used);
        assertThat(text(result)).containsPattern("monster +" + drawn + ".0% +" + used + ".0%");
        assertThat(csv.toString())
                .contains(
                        ",drawn-in-games,revision\n",
                        "," + drawn + "," + setup("dungeoncards").rules().revision() + "\n");
    }

    @Test
    void aMeanOrAChangeInAMeanOfTooFewGamesComesWithAWarning() {
        for (Job job : List.of(new RunJob(), new CompareJob(List.of("player.hp=12"), false))) {
            assertThat(text(run(job, "dungeoncards", 30))).contains("too narrow for every metric");
            assertThat(text(run(job, "dungeoncards", 5000))).doesNotContain("too narrow");
        }
    }

    @Test
    void thePageFoldsAwayAllButThreeOfManyFailures() throws IOException {
        Job sweep = new SweepJob(List.of("player.hp=1..8"), "win-rate", OptionalInt.empty());
        String[] parts = page(sweep.run(request("scoundrel", 2, "win-rate>=99%"), JobMonitor.NONE))
                .split("<summary>5 more like these", -1);

        assertThat(parts[0]).contains("player.hp=3: expected").doesNotContain("player.hp=4: expected");
        assertThat(parts[1]).contains("player.hp=4: expected", "player.hp=8: expected");
    }

    private static Setup<?, ?, ?> setup(String game, String... settings) {
        return Setup.of(
                "dungeonsim",
                CATALOG,
                new SetupRequest(
                        game, OptionalInt.empty(), List.of(), List.of(), List.of(settings), Optional.of("greedy")));
    }

    private static JobRequest request(String game, long games, String... expectations) {
        BatchRequest batch = BatchRequest.of(Backend.threads(), 1, OptionalLong.of(games), Optional.empty());
        return new JobRequest(setup(game), batch, OptionalDouble.empty(), List.of(expectations), Optional.empty());
    }

    private static JobResult run(Job job, String game, long games) {
        return job.run(request(game, games), JobMonitor.NONE);
    }

    private static String text(JobResult result) {
        StringWriter text = new StringWriter();
        TextRenderer.print(result.document(), new PrintWriter(text));
        return text.toString();
    }

    private static String page(JobResult result) throws IOException {
        StringBuilder page = new StringBuilder();
        result.writePage(page);
        return page.toString();
    }
}
