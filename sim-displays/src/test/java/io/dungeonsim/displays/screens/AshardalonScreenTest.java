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
    private final ScreenDriver<AshardalonMove, AshardalonView, AshardalonEvent> driver =
            new ScreenDriver<>(Ashardalon.game(AshardalonRules.defaults().withSurges(20)), 1);

    private void playUntil(Predicate<AshardalonView> reached) {
        var bot = Strategies.of(Ashardalon.type()).parse("random").newBot(driver.match.game());
        while (!reached.test(driver.match.view())) {
            driver.choose(bot.choose(driver.match));
        }
    }

    private void playUntil(Question question) {
        playUntil(view -> view.prompt().orElseThrow().question() == question);
    }

    private Square heroSquare() {
        return driver.match.view().heroes().get(0).square().orElseThrow();
    }

    @Test
    void theSmallScreenHasThePhaseThePartyTheMapAndTheActions() {
        playUntil(Question.ACTION);
        assertThat(driver.text())
                .contains("Monster Hunt", "Turn 1 [Hero]", "Surges 20", "XP 0", "(0/12)", "▶Quinn", "Vistra", "8/8")
                .contains("QUI", "VIS", "Quinn: 2 actions left", "m Move", "e End the Hero Phase");
    }

    @Test
    void controlCharactersInNamesAreDrawnAsSpaces() {
        AshardalonRules rules = AshardalonRules.defaults()
                .with("adventures.monster-hunt.name", "Q\033[2J\u202eX")
                .with("heroes.quinn.name", "\033cQ\007q")
                .with("powers.sacred-flame.name", "S\u009b2JF");
        String text =
                new ScreenDriver<>(Ashardalon.game(rules), 1).canvas(120, 39).toString();
        assertThat(text).contains("Q [2J X", "cQ q", "S 2JF").doesNotContain("\033", "\007", "\u009b", "\u202e");
    }

    @Test
    void aWideScreenAddsTheHeroesCards() {
        assertThat(driver.canvas(120, 39).toString()).contains("Sacred Flame", "Reaping Strike", "at-will");
    }

    @Test
    void exactlyTheSquaresInReachAreMarked() {
        playUntil(Question.ACTION);
        driver.press("m");
        TextCanvas canvas = driver.canvas(100, 30);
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
                .containsExactlyInAnyOrderElementsOf(driver.match.legalMoves().stream()
                        .map(String::valueOf)
                        .filter(move -> move.startsWith("square ") && !move.equals("square " + heroSquare()))
                        .toList());
    }

    @Test
    void theCursorWalksTheHeroAndRefusesAWall() {
        driver.press("enter", "tab", "enter");
        assertThat(heroSquare()).isEqualTo(new Square(2, 0));
        driver.press("m", "down", "down", "down", "enter");
        assertThat(driver.lastMessage).contains("marked square");
        driver.press("escape", "m", "down", "down", "enter");
        assertThat(heroSquare()).isEqualTo(new Square(2, 2));
    }

    @Test
    void escapeGoesBackFromAHalfMadeMoveAndOtherwiseQuits() {
        playUntil(Question.ACTION);
        int before = driver.match.decisions();
        driver.click("QUI");
        assertThat(driver.moves()).endsWith("move");
        assertThat(driver.press("escape")).isTrue();
        assertThat(driver.match.decisions()).isEqualTo(before);
        assertThat(driver.press("escape")).isFalse();
    }

    @Test
    void endingAnUnusedPhaseAsksFirst() {
        playUntil(Question.ACTION);
        driver.press("e");
        assertThat(driver.moves()).doesNotContain("end");
        driver.press("e");
        assertThat(driver.moves()).endsWith("end");
    }

    @Test
    void lookingAroundAndTheCardsPageTellOfMonsters() {
        playUntil(
                view -> !view.figures().isEmpty() && view.prompt().orElseThrow().question() == Question.ACTION);
        AshardalonView.Figure monster = driver.match.view().figures().get(0);
        int before = driver.match.decisions();
        driver.press("at " + monster.square());
        assertThat(driver.text()).contains("Looking", monster.card().name(), "AC " + monster.armorClass());
        driver.press("c");
        assertThat(driver.lastMessage).contains(monster.card().text(), "Healing Hymn", "scorch mark");
        assertThat(driver.match.decisions()).isEqualTo(before);
    }

    @Test
    void attackRollsAreShownAsDice() {
        playUntil(view -> view.heroes().stream().anyMatch(hero -> hero.hp() < hero.maxHp() - 3));
        assertThat(driver.text()).containsPattern("Dice .*\\[\\d+]");
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 8, 13})
    void enterTakesWhateverIsPointedAtUntilTheGameEnds(int adventure) {
        AshardalonRules rules = AshardalonRules.official()
                .withAdventure(adventure)
                .withHeroes("quinn", "vistra", "keyleth", "tarak", "heskan");
        var whole = new ScreenDriver<>(Ashardalon.game(rules), adventure);
        whole.finish("random", move -> "enter");
        assertThat(whole.text()).containsAnyOf("VICTORY", "DEFEAT");
        assertThat(whole.press("enter")).isFalse();
    }
}
