package io.dungeonsim.displays.screens;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.Ashardalon;
import io.dungeonsim.ashardalon.AshardalonEvent;
import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonRules;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.Square;
import io.dungeonsim.display.TextCanvas;
import io.dungeonsim.strategy.Strategies;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AshardalonScreenTest {
    private final Player<AshardalonMove, AshardalonView, AshardalonEvent> player =
            new Player<>(Ashardalon.game(AshardalonRules.defaults().withSurges(20)), 1);

    private void playUntil(Predicate<AshardalonView> reached) {
        var bot = Strategies.of(Ashardalon.type()).parse("random").newBot(player.match.game());
        while (!reached.test(player.match.view())) {
            player.choose(bot.choose(player.match));
        }
    }

    private void playUntil(Question question) {
        playUntil(view -> view.prompt().orElseThrow().question() == question);
    }

    private Square heroSquare() {
        return player.match.view().heroes().get(0).square().orElseThrow();
    }

    @Test
    void theSmallScreenHasThePhaseThePartyTheMapAndTheActions() {
        playUntil(Question.ACTION);
        assertThat(player.text())
                .contains("Monster Hunt", "Turn 1 [Hero]", "Surges 20", "XP 0", "(0/12)", "▶Quinn", "Vistra", "8/8")
                .contains("QUI", "VIS", "Quinn: 2 actions left", "m Move", "e End the Hero Phase");
    }

    @Test
    void aWideScreenAddsTheHeroesCards() {
        assertThat(player.canvas(120, 39).toString()).contains("Sacred Flame", "Reaping Strike", "at-will");
    }

    @Test
    void exactlyTheSquaresInReachAreMarked() {
        playUntil(Question.ACTION);
        player.press("m");
        TextCanvas canvas = player.canvas(100, 30);
        Set<String> marked = new HashSet<>();
        for (int y = 0; y < canvas.height(); y++) {
            for (int x = 0; x < canvas.width(); x++) {
                if (canvas.glyphAt(x, y) == '+') {
                    canvas.keyAt(x, y).flatMap(MapPanel::clicked).ifPresent(square -> marked.add("square " + square));
                }
            }
        }
        assertThat(marked)
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(player.match.legalMoves().stream()
                        .map(String::valueOf)
                        .filter(move -> move.startsWith("square ") && !move.equals("square " + heroSquare()))
                        .toList());
    }

    @Test
    void theCursorWalksTheHeroAndRefusesAWall() {
        player.press("enter", "tab", "enter");
        assertThat(heroSquare()).isEqualTo(new Square(2, 0));
        player.press("m", "down", "down", "down", "enter");
        assertThat(player.told).contains("marked square");
        player.press("escape", "m", "down", "down", "enter");
        assertThat(heroSquare()).isEqualTo(new Square(2, 2));
    }

    @Test
    void escapeGoesBackFromAHalfMadeMoveAndOtherwiseQuits() {
        playUntil(Question.ACTION);
        int before = player.match.decisions();
        player.click("QUI");
        assertThat(player.moves()).endsWith("move");
        assertThat(player.press("escape")).isTrue();
        assertThat(player.match.decisions()).isEqualTo(before);
        assertThat(player.press("escape")).isFalse();
    }

    @Test
    void endingAnUnusedPhaseAsksFirst() {
        playUntil(Question.ACTION);
        player.press("e");
        assertThat(player.moves()).doesNotContain("end");
        player.press("e");
        assertThat(player.moves()).endsWith("end");
    }

    @Test
    void lookingAroundAndTheCardsPageTellOfMonsters() {
        playUntil(
                view -> !view.figures().isEmpty() && view.prompt().orElseThrow().question() == Question.ACTION);
        AshardalonView.Figure monster = player.match.view().figures().get(0);
        int before = player.match.decisions();
        player.press("at " + monster.square());
        assertThat(player.text()).contains("Looking", monster.card().name(), "AC " + monster.armorClass());
        player.press("c");
        assertThat(player.told).contains(monster.card().text(), "Healing Hymn", "scorch mark");
        assertThat(player.match.decisions()).isEqualTo(before);
    }

    @Test
    void attackRollsAreShownAsDice() {
        playUntil(view -> view.heroes().stream().anyMatch(hero -> hero.hp() < hero.maxHp() - 3));
        assertThat(player.text()).containsPattern("Dice .*\\[\\d+]");
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 8, 13})
    void enterTakesWhateverIsPointedAtUntilTheGameEnds(int adventure) {
        AshardalonRules rules = AshardalonRules.official()
                .withAdventure(adventure)
                .withHeroes("quinn", "vistra", "keyleth", "tarak", "heskan");
        var whole = new Player<>(Ashardalon.game(rules), adventure);
        whole.finish("random", move -> "enter");
        assertThat(whole.text()).containsAnyOf("VICTORY", "DEFEAT");
        assertThat(whole.press("enter")).isFalse();
    }
}
