package io.dungeonsim.app.render.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The pages as headless Chromium shows them. */
class BrowserTest extends BrowserFixture {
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

    @Test
    void aTableThatScrollsSaysSoAndKeepsItsNamesWhole() {
        browser.open(Samples.write(folder, "run dungeoncards --strategy greedy --games 50"), "", PHONE);
        assertThat(cues()).isOne();
        assertThat(browser.evaluate("""
                        (() => {
                          const name = document.createRange();
                          name.selectNode(document.querySelector('tbody th').firstChild);
                          return name.getClientRects().length;
                        })()""").asInt()).as("lines of the first name").isOne();
        browser.resize(DESKTOP);
        assertThat(cues()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"200..210 --target 99%", "5..60:5 --target 1%", "30..80:10 --target 99%"})
    void theLabelsOfATuningDoNotOverlap(String search) {
        browser.open(
                Samples.write(folder, "tune scoundrel --strategy greedy --games 50 --vary player.hp=" + search),
                "",
                PHONE);
        assertThat(browser.evaluate("""
                        (() => {
                          const [a, b] = [...document.querySelector('.plot').querySelectorAll('.callout')]
                            .map(label => label.getBoundingClientRect());
                          return a.right < b.left || b.right < a.left || a.bottom < b.top || b.bottom < a.top;
                        })()""").asBoolean()).isTrue();
    }

    // The cues are set by an observer, which runs before the second frame.
    private static int cues() {
        browser.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
        return browser.count(".overflows > .scroll-cue");
    }

    private static int brightness(String property) {
        return browser.evaluate("Number(getComputedStyle(document.body)." + property + ".match(/\\d+/g)[1])")
                .asInt();
    }
}
