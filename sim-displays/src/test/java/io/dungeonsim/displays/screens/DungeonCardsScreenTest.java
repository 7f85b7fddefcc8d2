package io.dungeonsim.displays.screens;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.dungeoncards.Direction;
import io.dungeonsim.dungeoncards.DungeonCards;
import io.dungeonsim.dungeoncards.DungeonCardsRules;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DungeonCardsScreenTest {
    /** The board in reading order, round the hero. */
    private static final List<String> BOARD =
            List.of("gold", "spider", "shield", "teleport", "sword", "potion", "slime", "bat");

    private final Player<?, ?, ?> player = new Player<>(
            DungeonCards.game(
                    DungeonCardsRules.expanded().withRange("spider", 5, 5).withScriptedSpawns(BOARD)),
            1);

    @Test
    void theGridShowsCardsProgressAndWhatEachMoveCosts() {
        assertThat(player.text())
                .containsPattern("Gold .* Spider .* Shield")
                .containsPattern("Teleport .* HERO .* Sword")
                .contains("Exit: 0/15", "10/10", "↑ -4 HP", "+3 ATK");
    }

    @Test
    void cardsHaveTheColoursOfTheirKinds() {
        Map.of("Spider", Styles.RED, "Sword", Styles.ORANGE, "Shield", Styles.GREY, "Potion", Styles.GREEN)
                .forEach((name, colour) -> {
                    int[] place = player.find(name);
                    assertThat(player.canvas().styleAt(place[0], place[1]).colour())
                            .isEqualTo(colour.colour());
                });
    }

    @Test
    void arrowsMoveAndAWallIsExplained() {
        player.press("right", "right");
        assertThat(player.moves()).containsExactly("right");
        assertThat(player.told).contains("wall");
    }

    @Test
    void onlyAClickOnANeighbourMoves() {
        player.click("Potion");
        assertThat(player.told).contains("next to the hero");
        player.click("Sword");
        assertThat(player.moves()).containsExactly("right");
    }

    @Test
    void aTeleportTakesACursorOrAClick() {
        player.press("left", "right", "right", "down", "down", "enter");
        assertThat(player.moves()).containsExactly("left", "swap bottom-right");
        player.undo();
        player.click("Shield");
        assertThat(player.moves()).containsExactly("left", "swap top-right");
    }

    @Test
    void enterAndEscapeAreLeftToTheHost() {
        assertThat(player.press("enter")).isFalse();
        assertThat(player.press("escape")).isFalse();
    }

    @Test
    void wholeGamesCanBePlayedByKeys() {
        for (int seed = 1; seed <= 4; seed++) {
            var whole = new Player<>(DungeonCards.game(DungeonCardsRules.expanded()), seed);
            whole.finish("greedy", move -> move instanceof Direction ? move.toString() : "enter");
            assertThat(whole.text()).contains("Killed by the", "Enter restarts");
        }
    }
}
