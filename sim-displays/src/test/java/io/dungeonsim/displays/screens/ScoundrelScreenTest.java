package io.dungeonsim.displays.screens;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.Scoundrel;
import io.dungeonsim.scoundrel.ScoundrelRules;
import org.junit.jupiter.api.Test;

class ScoundrelScreenTest {
    private static final String DECK = "7D 10S 9C 5H 4S 3H 2C KS";

    private static Player<?, ?, ?> dealt(ScoundrelRules rules, String deck) {
        return new Player<>(Scoundrel.game(rules.withStackedDeck(Card.parseAll(deck))), 1);
    }

    @Test
    void eachMoveShowsItsDamageBeforeItIsMade() {
        var player = dealt(ScoundrelRules.official(), DECK);
        player.press("1");
        assertThat(player.text())
                .containsPattern("fight -3 HP +fight -2 HP +drink 0 HP")
                .containsPattern("fists -10 HP +fists -9 HP")
                .contains("Fight 10♠: take 3 damage", "(HP 20 → 17)", "Weapon: kills any monster", "Deck 4");
    }

    @Test
    void theWeaponSlotShowsWhatItCanStillKill() {
        var player = dealt(ScoundrelRules.defaults(), DECK);
        player.press("1", "2");
        assertThat(player.text()).contains("Weapon: kills up to 8", "Defeated: 1", "18/20", "fists -10 HP");
    }

    @Test
    void aMoveThatKillsIsMarkedInWords() {
        assertThat(dealt(ScoundrelRules.defaults().withHp(10), DECK).text()).contains("FATAL -10", "fists -9");
    }

    @Test
    void arrowsChooseACardAndThenBareHands() {
        var player = dealt(ScoundrelRules.official(), DECK);
        player.press("enter", "right", "down", "enter");
        assertThat(player.moves()).containsExactly("equip 7D", "barehand 9C");
    }

    @Test
    void clicksPlayCardsMovesAndTheRunAwayButton() {
        var player = dealt(ScoundrelRules.official(), "4S 3H 2C KS 7D 10S 9C 5H");
        player.click("Run away");
        player.click("weapon");
        player.click("fists -9");
        assertThat(player.moves()).containsExactly("flee", "equip 7D", "barehand 9C");
    }

    @Test
    void aRefusedFleeSaysWhy() {
        var player = dealt(ScoundrelRules.defaults(), DECK);
        player.press("f", "f");
        assertThat(player.told).contains("two rooms in a row");
        assertThat(player.text()).doesNotContain("Run away");
    }

    @Test
    void sixCardsFitTheSmallestWindowWithTheirDamage() {
        var player = dealt(ScoundrelRules.defaults().withRoomSize(6), "10S 10C JS QS KS AS 2H");
        assertThat(player.canvas(76, 21).toString())
                .containsPattern("fists -10 +fists -10 +fists -11 +fists -12 +fists -13 +fists -14 +Run away");
    }

    @Test
    void enterPlaysTheHintedMoveUntilTheGameEnds() {
        for (int seed = 1; seed <= 4; seed++) {
            var player = new Player<>(Scoundrel.game(ScoundrelRules.official().withRoomSize(2 + seed)), seed);
            player.finish("greedy", move -> "enter");
            assertThat(player.text()).contains("Score " + player.match.view().score());
            assertThat(player.press("enter"))
                    .as("left to the host, for a new game")
                    .isFalse();
        }
    }
}
