package io.dungeonsim.app.render.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.dungeonsim.app.record.Playthrough;
import io.dungeonsim.display.Illustrator;
import io.dungeonsim.display.Lettering;
import io.dungeonsim.display.Sketch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The pages as headless Chromium shows them. */
class BrowserTest {
    private static final String NO_BROWSER = "The browser tests are skipped: no Chromium or Chrome is on the PATH.";
    private static final String MARKUP = "<img src=x>&amp;\"'<!--<script>";
    private static final String SCOUNDREL =
            "replay scoundrel --strategy greedy --seed 3 --set player.hp=200 --until 30";
    private static final int PHONE = 390;
    private static final int DESKTOP = 1280;

    private static Browser browser;

    @TempDir
    private Path folder;

    @BeforeAll
    static void start(@TempDir Path profile) throws IOException {
        Optional<Path> program = Browser.find();
        if (program.isPresent()) {
            browser = new Browser(program.get(), profile);
        } else {
            System.err.println(NO_BROWSER);
        }
    }

    @AfterAll
    static void quit() throws IOException, InterruptedException {
        if (browser != null) {
            browser.close();
        }
    }

    @BeforeEach
    void needABrowser() {
        assumeTrue(browser != null, NO_BROWSER);
    }

    @AfterEach
    void thePageRaisedNoErrorAndLoadedNothing() {
        if (browser != null) {
            assertThat(browser.problems()).isEmpty();
            assertThat(browser.requests()).singleElement().asString().startsWith("file:");
        }
    }

    @Test
    void keysStepThroughTheGameAndStopAtItsEnds() {
        browser.open(Samples.write(folder, SCOUNDREL), "", DESKTOP);
        List<String> keys = List.of(
                "ArrowLeft",
                "ArrowRight",
                "ArrowRight",
                "ArrowLeft",
                "PageDown",
                "End",
                "ArrowRight",
                "PageUp",
                "Home");
        List<Integer> moves = List.of(0, 1, 2, 1, 11, 30, 30, 20, 0);
        for (int i = 0; i < keys.size(); i++) {
            browser.press(keys.get(i));
            assertAt(moves.get(i));
        }
    }

    @Test
    void buttonsTheSliderAndTheLogGoToAMove() {
        browser.open(Samples.write(folder, SCOUNDREL), "#7", PHONE);
        assertAt(7);
        List<String> targets = List.of("#next", "#last", "#back", "#first", "#slider", "#log li:nth-child(4)");
        List<Integer> moves = List.of(8, 30, 29, 0, 15, 3);
        for (int i = 0; i < targets.size(); i++) {
            browser.click(targets.get(i), 0.5);
            assertAt(moves.get(i));
        }
        assertThat(browser.evaluate("location.hash").asString()).isEqualTo("#3");
    }

    @Test
    void playingRunsToTheEndAndStops() {
        browser.open(Samples.write(folder, SCOUNDREL), "#28", DESKTOP);
        browser.press(" ");
        browser.evaluate("new Promise(done => setInterval(() => location.hash === '#30' && done(), 20))");
        assertAt(30);
        assertThat(browser.count("#play[aria-pressed=false]")).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"scoundrel", "dungeoncards", "ashardalon"})
    void aRebuiltFrameIsThePictureOfItsView(String game) throws IOException {
        Playthrough<?, ?, ?> played = Samples.played(game, 2);
        Illustrator<?> illustrator =
                Illustrator.find(game, getClass().getClassLoader()).orElseThrow();
        open(Samples.replay(played, Optional.of(illustrator)));
        for (int move : List.of(1, played.steps().size() / 2, played.steps().size())) {
            browser.evaluate("slider.value = " + move + "; slider.dispatchEvent(new Event('input'))");
            String shown =
                    browser.evaluate("board.innerHTML + panels.innerHTML").asString();
            assertThat(shown.replace("'", "&#x27;"))
                    .isEqualTo(drawn(
                            illustrator,
                            List.copyOf(played.steps()).get(move - 1).view()));
        }
    }

    @Test
    void aZoomedMapScrollsInItsFrameAndKeepsItsPlaceBetweenMoves() {
        browser.open(Samples.write(folder, "replay ashardalon --strategy random --until 3"), "#1", PHONE);
        browser.click("#zoom", 0.5);
        int scrolled = browser.evaluate("board.scrollLeft").asInt();
        browser.press("ArrowRight");
        assertThat(browser.evaluate("board.scrollLeft").asInt()).isPositive().isEqualTo(scrolled);
        assertFits();
    }

    @Test
    void aGameThatDrawsNothingGetsItsTextBoard() throws IOException {
        Playthrough<?, ?, ?> played = Samples.played("dungeoncards", 2);
        open(Samples.replay(played, Optional.empty()));
        browser.press("End");
        assertThat(browser.text("#board pre").stripTrailing())
                .isEqualTo(lastBoard(played).stripTrailing());
    }

    @Test
    void textInAPictureStaysText() throws IOException {
        Sketch label = new Sketch().text(0, 20, MARKUP, Lettering.of(12, 0xffffff));
        open(Samples.replay(
                Samples.played("scoundrel", 1),
                Samples.illustrator(
                        view -> List.of(new Sketch().place(0, 0, label, MARKUP).toPicture(MARKUP, 300, 30)))));
        browser.press("End");
        assertThat(List.of(browser.text("#board text"), browser.text("#board title")))
                .containsOnly(MARKUP);
        assertThat(browser.count("img")).isZero();
    }

    @Test
    void aFileNameStaysText() throws IOException {
        Path rules = Files.writeString(folder.resolve(MARKUP + "w".repeat(90) + ".yaml"), "player: {hp: 18}");
        browser.open(
                Samples.write(folder, "compare scoundrel --strategy greedy --games 100", "--vs", rules), "", PHONE);
        assertThat(browser.text("h1")).contains(MARKUP);
        assertThat(browser.text(".row .name")).contains(MARKUP);
        assertThat(browser.count("img")).isZero();
        assertFits();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run dungeoncards --preset expanded --games 200",
                "compare scoundrel --games 200 --vs player.hp=15 --vs preset=official --vs strategy=random",
                "sweep scoundrel --games 100 --vary player.hp=20..40:5 --vary preset=none,official",
                "sweep scoundrel --games 50 --vary player.hp=20..30 --vary room.size=3..6",
                "tune scoundrel --games 200 --vary player.hp=20..60 --target 50%",
                "impact dungeoncards --games 100",
                "replay scoundrel",
                "replay dungeoncards",
                "replay ashardalon --set party.heroes=quinn,vistra,keyleth,tarak,heskan --until 150"
            })
    void everyPageFitsAPhoneAndADesktopAndFollowsDarkMode(String command) {
        browser.prefer("light");
        browser.open(Samples.write(folder, command, "--strategy", "greedy"), "#999", PHONE);
        browser.evaluate("document.querySelectorAll('details').forEach(folded => folded.open = true)");
        assertThat(browser.count("svg[role=img][aria-label]")).isPositive();
        assertFits();
        browser.resize(DESKTOP);
        assertFits();
        assertThat(brightness("backgroundColor") - brightness("color")).isGreaterThan(180);
        browser.prefer("dark");
        assertThat(brightness("color") - brightness("backgroundColor")).isGreaterThan(180);
    }

    private void open(String page) throws IOException {
        browser.open(Files.writeString(folder.resolve("page.html"), page), "", DESKTOP);
    }

    private static void assertAt(int move) {
        assertThat(browser.text("#counter")).isEqualTo("Move " + move + " of 30");
        assertThat(browser.evaluate("slider.valueAsNumber").asInt()).isEqualTo(move);
        assertThat(browser.count("#log [aria-current]")).isOne();
        assertThat(browser.count("#log [aria-current]:nth-child(" + (move + 1) + ")"))
                .isOne();
    }

    private static void assertFits() {
        assertThat(browser.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")
                        .asInt())
                .as("pixels that stick out of the window")
                .isZero();
    }

    private static int brightness(String property) {
        return browser.evaluate("Number(getComputedStyle(document.body)." + property + ".match(/\\d+/g)[1])")
                .asInt();
    }

    private static <V> String drawn(Illustrator<V> illustrator, Object view) {
        return illustrator.draw(illustrator.viewType().cast(view)).stream()
                .map(picture -> PictureSvg.whole(picture).render())
                .collect(Collectors.joining());
    }

    private static <M, V, E> String lastBoard(Playthrough<M, V, E> played) {
        return played.game()
                .board(List.copyOf(played.steps())
                        .get(played.steps().size() - 1)
                        .view());
    }
}
