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

    private static int brightness(String property) {
        return browser.evaluate("Number(getComputedStyle(document.body)." + property + ".match(/\\d+/g)[1])")
                .asInt();
    }
}
