package io.dungeonsim.app.replaypage;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.app.record.Playthrough;
import io.dungeonsim.app.render.html.BrowserFixture;
import io.dungeonsim.app.render.html.Samples;
import io.dungeonsim.display.Illustrator;
import io.dungeonsim.display.Lettering;
import io.dungeonsim.display.Sketch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The replay page as headless Chromium shows it. */
class ReplayBrowserTest extends BrowserFixture {
    private static final String SCOUNDREL =
            "replay scoundrel --strategy greedy --seed 3 --set player.hp=200 --until 30";
    private static final String FIVE_HEROES =
            "replay ashardalon --strategy greedy@1 --seed 42 --set adventure=12 --until 140 --brief --set party.heroes=quinn,vistra,keyleth,tarak,heskan";

    @Test
    void keysStepByMovesAndTurnsAndStopAtTheEnds() {
        browser.open(Samples.write(folder, SCOUNDREL), "", DESKTOP);
        browser.press("ArrowLeft");
        assertAt(0);
        List.of("ArrowRight", "ArrowRight", "ArrowLeft").forEach(browser::press);
        assertAt(1);
        List<String> rooms = new ArrayList<>();
        for (String key : List.of("n", "n", "p")) {
            rooms.add(browser.text("#turn :checked"));
            browser.press(key);
        }
        int room = Integer.parseInt(rooms.get(0).replace("Room ", ""));
        assertThat(rooms).endsWith("Room " + (room + 1), "Room " + (room + 2));
        assertThat(browser.text("#log [aria-current] small")).isEqualTo(rooms.get(1));
        browser.evaluate("turn.selectedIndex = 0; turn.dispatchEvent(new Event('input'))");
        assertAt(0);
        browser.click("#last", 0.5);
        browser.press("ArrowRight");
        assertAt(30);
    }

    @Test
    void pageDownAndEndScrollThePage() {
        for (Map.Entry<String, Integer> key : Map.of("PageDown", 34, "End", 35).entrySet()) {
            browser.open(Samples.write(folder, SCOUNDREL), "", PHONE);
            browser.press(key.getKey(), key.getValue(), false);
            browser.evaluate("new Promise(done => setInterval(() => scrollY > 0 && done(), 20))");
            assertAt(0);
        }
    }

    @Test
    void aLongGameStepsAcrossItsPartsWithOnePartsLogInThePage() {
        Path page = Samples.write(
                folder,
                "replay dungeoncards --strategy greedy --until 2100 --brief",
                "--set=player.hp=1000",
                "--set=player.attack=1000",
                "--set=floor.steps=1000");
        browser.open(page, "#1999", DESKTOP);
        assertThat(browser.count("#log li")).isEqualTo(ReplayParts.MOST_POSITIONS);
        String before = browser.evaluate("board.innerHTML").asString();
        browser.press("ArrowRight");
        assertThat(browser.text("#counter")).isEqualTo("Move 2,000 of 2,100");
        assertThat(browser.count("#log li")).isEqualTo(101);
        assertThat(browser.evaluate("board.innerHTML").asString()).isNotEqualTo(before);
        browser.press("ArrowLeft");
        assertThat(browser.evaluate("board.innerHTML").asString()).isEqualTo(before);
        browser.click("#first", 0.5);
        assertThat(browser.text("#log [aria-current] b")).isEqualTo("Set-up");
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
        Playthrough<?, ?, ?> played = ReplaySamples.played(game, 2);
        Illustrator<?> illustrator =
                Illustrator.find(game, getClass().getClassLoader()).orElseThrow();
        open(ReplaySamples.page(played, Optional.of(illustrator)));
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

    @ParameterizedTest
    @ValueSource(ints = {PHONE, DESKTOP})
    void aLargeMapIsLegibleAndKeepsTheActiveHeroItsNumbersAndItsCardInView(int width) {
        browser.open(Samples.write(folder, FIVE_HEROES), "#20", width);
        for (int turn = 0; turn < 8; turn++) {
            browser.press("n");
            assertThat(browser.evaluate("""
                    (() => {
                      const box = (element) => element.getBoundingClientRect();
                      const hero = box(board.querySelector('circle[r="17"]'));
                      const [x, y] = [hero.x + hero.width / 2, hero.y + hero.height / 2];
                      const frame = box(board);
                      const nearest = (ruler, distance) => Math.min(...[...ruler.children].map((n) => Math.abs(distance(box(n)))));
                      const scale = board.firstChild.getScreenCTM().a;
                      return {
                        heroInView: x > frame.left && x < frame.right && y > frame.top && y < frame.bottom,
                        column: nearest(columns, (n) => n.x + n.width / 2 - x) < 2,
                        row: nearest(rows, (n) => n.y + n.height / 2 - y) < 2,
                        legible: [...board.querySelectorAll('text')].every((text) => text.getAttribute('font-size') * scale >= 11),
                        card: panels.firstChild.ariaLabel.startsWith(turn.selectedOptions[0].text.split(' · ')[1]),
                        cardInView: box(panels.firstChild).top < innerHeight - 100,
                      };
                    })()""").toString()).doesNotContain("false");
        }
        assertFits();
    }

    @Test
    void theKeyboardPansAZoomedMapSidewaysWithoutStepping() {
        browser.open(Samples.write(folder, FIVE_HEROES), "#40", PHONE);
        browser.evaluate("board.scrollLeft = 0");
        browser.press("ArrowRight", 39, true);
        assertThat(browser.evaluate("board.scrollLeft").asInt()).isPositive();
        browser.evaluate("board.focus()");
        browser.press("ArrowLeft");
        assertThat(browser.evaluate("board.scrollLeft").asInt()).isZero();
        assertThat(browser.text("#counter")).startsWith("Move 40 ");
        browser.click("#zoom", 0.5);
        assertThat(browser.evaluate("board.scrollWidth - board.clientWidth").asInt())
                .isZero();
    }

    @Test
    void cardTextIsListedAndShownByATap() {
        browser.open(Samples.write(folder, FIVE_HEROES), "", PHONE);
        browser.click("#panels g:has(> title):has(> rect[rx='4'])", 0.5);
        String tip = browser.text("#tip");
        assertThat(tip).matches(".+ \\(.+\\): .+");
        assertThat(browser.text("#cards:not([hidden]) ul")).contains(tip);
    }

    @Test
    void aGameThatDrawsNothingGetsItsTextBoard() throws IOException {
        Playthrough<?, ?, ?> played = ReplaySamples.played("dungeoncards", 2);
        open(ReplaySamples.page(played, Optional.empty()));
        browser.click("#last", 0.5);
        assertThat(browser.text("#board pre").stripTrailing())
                .isEqualTo(lastBoard(played).stripTrailing());
    }

    @Test
    void textInAPictureStaysText() throws IOException {
        Sketch label = new Sketch().text(0, 20, MARKUP, Lettering.of(12, 0xffffff));
        open(ReplaySamples.page(
                ReplaySamples.played("scoundrel", 1),
                ReplaySamples.illustrator(
                        view -> List.of(new Sketch().place(0, 0, label, MARKUP).toPicture(MARKUP, 300, 30)))));
        browser.click("#last", 0.5);
        assertThat(List.of(browser.text("#board text"), browser.text("#board title")))
                .containsOnly(MARKUP);
        assertThat(browser.text("#turn option")).isEqualTo(ReplaySamples.TURN);
        assertThat(browser.count("img")).isZero();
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
