package io.dungeonsim.displays.screens;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.dungeoncards.Direction;
import io.dungeonsim.dungeoncards.DungeonCards;
import io.dungeonsim.dungeoncards.DungeonCardsRules;
import io.dungeonsim.input.Node;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DungeonCardsScreenTest {
    /** The board in reading order, round the hero. */
    private static final List<String> BOARD =
            List.of("gold", "spider", "shield", "teleport", "sword", "potion", "slime", "bat");

    private final ScreenDriver<?, ?, ?> driver = new ScreenDriver<>(
            DungeonCards.game(
                    DungeonCardsRules.expanded().withRange("spider", 5, 5).withScriptedSpawns(BOARD)),
            1);

    @Test
    void theGridShowsCardsProgressAndWhatEachMoveCosts() {
        assertThat(driver.text())
                .containsPattern("Gold .* Spider .* Shield")
                .containsPattern("Teleport .* HERO .* Sword")
                .contains("Exit: 0/15", "10/10", "↑ -4 HP", "+3 ATK");
    }

    @Test
    void cardsHaveTheColoursOfTheirKinds() {
        Map.of("Spider", Styles.RED, "Sword", Styles.ORANGE, "Shield", Styles.GREY, "Potion", Styles.GREEN)
                .forEach((name, colour) -> {
                    int[] place = driver.find(name);
                    assertThat(driver.canvas().styleAt(place[0], place[1]).colour())
                            .isEqualTo(colour.colour());
                });
    }

    @Test
    void arrowsMoveAndAWallIsExplained() {
        driver.press("right", "right");
        assertThat(driver.moves()).containsExactly("right");
        assertThat(driver.lastMessage).contains("wall");
    }

    @Test
    void onlyAClickOnANeighbourMoves() {
        driver.click("Potion");
        assertThat(driver.lastMessage).contains("next to the hero");
        driver.click("Sword");
        assertThat(driver.moves()).containsExactly("right");
    }

    @Test
    void aWrittenCardShowsItsTextAndAsksItsQuestion() {
        String yaml = """
                counters: {wishes: 2}
                cards.well: {kind: special, weight: 0, name: Old well, text: Make a wish., effect: {may: {add: {wishes: -1}}}}
                script.spawns: [rat, well]
                """;
        var rules = DungeonCards.type().schema().defaults().withChanges(Node.parse(yaml, "well.yaml"));
        var wishing = new ScreenDriver<>(DungeonCards.type().compile(rules), 1);
        assertThat(wishing.text()).contains("Old well: Make a wish.", "Wishes 2");
        wishing.press("up");
        assertThat(wishing.text()).contains("Old well asks", "accept: lower wishes by 1");
        wishing.press("down", "up", "enter");
        assertThat(wishing.moves()).containsExactly("up", "accept");
        assertThat(wishing.text()).contains("Wishes 1");
    }

    @Test
    void aTeleportTakesACursorOrAClick() {
        driver.press("left", "right", "right", "down", "down", "enter");
        assertThat(driver.moves()).containsExactly("left", "swap bottom-right");
        driver.undo();
        driver.click("Shield");
        assertThat(driver.moves()).containsExactly("left", "swap top-right");
    }

    @Test
    void enterAndEscapeAreLeftToTheHost() {
        assertThat(driver.press("enter")).isFalse();
        assertThat(driver.press("escape")).isFalse();
    }

    @Test
    void wholeGamesCanBePlayedByKeys() {
        for (int seed = 1; seed <= 4; seed++) {
            var whole = new ScreenDriver<>(DungeonCards.game(DungeonCardsRules.expanded()), seed);
            whole.finish("greedy", move -> move instanceof Direction ? move.toString() : "enter");
            assertThat(whole.text()).contains("Killed by the", "Enter restarts");
        }
    }
}
