package io.dungeonsim.displays.screens;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.Ashardalon;
import io.dungeonsim.ashardalon.AshardalonEvent;
import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonRules;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.display.Screen;
import io.dungeonsim.display.TextCanvas;
import io.dungeonsim.game.Game;
import org.junit.jupiter.api.Test;

class AshardalonLobbyTest implements Screen.Host<Game<AshardalonMove, AshardalonView, AshardalonEvent>> {
    private final AshardalonRules offered = AshardalonRules.hard();
    private final AshardalonLobby lobby = new AshardalonLobby(Ashardalon.game(offered));
    private Game<AshardalonMove, AshardalonView, AshardalonEvent> chosen;
    private String lastMessage = "";

    private String press(String... keys) {
        for (String key : keys) {
            assertThat(lobby.press(key, this)).isTrue();
        }
        TextCanvas canvas = new TextCanvas(80, 23);
        lobby.draw(canvas);
        return canvas.toString();
    }

    @Test
    void enterAloneKeepsTheRulesAsTheyWereGiven() {
        press("enter");
        assertThat(chosen.rules()).isEqualTo(offered.toRules());
    }

    @Test
    void reconstructedAdventuresAreMarkedAndExplained() {
        assertThat(press("up", "up"))
                .containsPattern("Monster Hunt +reported")
                .containsPattern("Free the Captives +reconstructed")
                .contains("Assault on Firestorm Peak is reconstructed");
    }

    @Test
    void thePartyFollowsTheAdventureUntilItIsPicked() {
        assertThat(press("up")).contains("[1] Quinn", "[ ] Vistra");
        assertThat(press("down")).contains("[1] Quinn", "[2] Vistra");
    }

    @Test
    void heroesPlayInTheOrderPicked() {
        assertThat(press("down", "right", "space", "up", "space")).contains("[ ] Quinn", "[2] Heskan", "wizard");
        press("enter");
        AshardalonView view = chosen.start(1).view();
        assertThat(view.adventure().id()).isEqualTo("roghars-gear");
        assertThat(view.heroes()).extracting(hero -> hero.id().card()).containsExactly("vistra", "heskan");
        assertThat(view.surges()).isEqualTo(1);
    }

    @Test
    void controlCharactersInANameAreDrawnAsSpaces() {
        TextCanvas canvas = new TextCanvas(80, 23);
        new AshardalonLobby(Ashardalon.game(offered.with("adventures.monster-hunt.name", "Q\033[2J\u009bX")))
                .draw(canvas);
        assertThat(canvas.toString()).contains("Q [2J X").doesNotContain("\033", "\u009b");
    }

    @Test
    void anEmptyPartyCannotStart() {
        press("hero quinn", "hero vistra", "enter");
        assertThat(chosen).isNull();
        assertThat(lastMessage).contains("at least one hero");
    }

    @Override
    public void choose(Game<AshardalonMove, AshardalonView, AshardalonEvent> game) {
        chosen = game;
    }

    @Override
    public void undo() {
        throw new AssertionError("there is no move in a lobby");
    }

    @Override
    public void say(String message) {
        lastMessage = message;
    }

    @Override
    public void show(String title, String text) {
        lastMessage = text;
    }
}
