package io.dungeonsim.displays.screens;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.Scoundrel;
import io.dungeonsim.scoundrel.ScoundrelRules;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ScoundrelScreenTest {
    private static final String DECK = "7D 10S 9C 5H 4S 3H 2C KS";

    private static ScreenDriver<?, ?, ?> dealt(ScoundrelRules rules, String deck) {
        return new ScreenDriver<>(Scoundrel.game(rules.withStackedDeck(Card.parseAll(deck))), 1);
    }

    @Test
    void eachMoveShowsItsDamageBeforeItIsMade() {
        var driver = dealt(ScoundrelRules.official(), DECK);
        driver.press("1");
        assertThat(driver.text())
                .containsPattern("fight -3 HP +fight -2 HP +drink 0 HP")
                .containsPattern("fists -10 HP +fists -9 HP")
                .contains("Fight 10♠: take 3 damage", "(HP 20 → 17)", "Weapon: kills any monster", "Deck 4");
    }

    @Test
    void theWeaponSlotShowsWhatItCanStillKill() {
        var driver = dealt(ScoundrelRules.defaults(), DECK);
        driver.press("1", "2");
        assertThat(driver.text()).contains("Weapon: kills up to 8", "Defeated: 1", "18/20", "fists -10 HP");
    }

    @Test
    void aMoveThatKillsIsMarkedInWords() {
        assertThat(dealt(ScoundrelRules.defaults().withHp(10), DECK).text()).contains("FATAL -10", "fists -9");
    }

    @Test
    void arrowsChooseACardAndThenBareHands() {
        var driver = dealt(ScoundrelRules.official(), DECK);
        driver.press("enter", "right", "down", "enter");
        assertThat(driver.moves()).containsExactly("equip 7D", "barehand 9C");
    }

    @Test
    void clicksPlayCardsMovesAndTheRunAwayButton() {
        var driver = dealt(ScoundrelRules.official(), "4S 3H 2C KS 7D 10S 9C 5H");
        driver.click("Run away");
        driver.click("weapon");
        driver.click("fists -9");
        assertThat(driver.moves()).containsExactly("flee", "equip 7D", "barehand 9C");
    }

    @Test
    void aRefusedFleeSaysWhy() {
        var driver = dealt(ScoundrelRules.defaults(), DECK);
        driver.press("f", "f");
        assertThat(driver.lastMessage).contains("two rooms in a row");
        assertThat(driver.text()).doesNotContain("Run away");
    }

    @Test
    void sixCardsFitTheSmallestWindowWithTheirDamage() {
        var driver = dealt(ScoundrelRules.defaults().withRoomSize(6), "10S 10C JS QS KS AS 2H");
        assertThat(driver.canvas(76, 21).toString())
                .containsPattern("fists -10 +fists -10 +fists -11 +fists -12 +fists -13 +fists -14 +Run away");
    }

    @Test
    void enterPlaysTheHintedMoveUntilTheGameEnds() {
        for (int seed = 1; seed <= 4; seed++) {
            var driver =
                    new ScreenDriver<>(Scoundrel.game(ScoundrelRules.official().withRoomSize(2 + seed)), seed);
            driver.finish("greedy", move -> "enter");
            assertThat(driver.text()).contains("Score " + driver.match.view().score());
            assertThat(driver.press("enter"))
                    .as("left to the host, for a new game")
                    .isFalse();
        }
    }

    @Test
    void aWrittenCardShowsItsTextAsksItsQuestionAndIsPlayedFromThePack() {
        var town = ScoundrelRules.official().withFile(Path.of("../examples/rules/scoundrel-town.yaml"));
        var driver = dealt(town, "JH joker 17C 5D 2C");
        assertThat(driver.text()).contains("Flask", "Merchant", "17♣", "Heal its value now, or keep it for later.");
        driver.press("1");
        assertThat(driver.text()).contains("Flask asks: Choose drink", "[1] option drink  [2] option keep");
        driver.press("right", "enter");
        assertThat(driver.text()).contains("Kept J♥ Flask (5)", "[4] use J♥");
        driver.press("4");
        assertThat(driver.moves()).containsExactly("use JH", "option keep", "use JH");
    }
}
