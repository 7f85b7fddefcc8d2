package io.dungeonsim.displays.screens;

import io.dungeonsim.ashardalon.AshardalonEvent;
import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.display.Screen;
import io.dungeonsim.display.ScreenProvider;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import java.util.List;
import java.util.Optional;

/** Wrath of Ashardalon in the terminal. */
public final class AshardalonScreens implements ScreenProvider<AshardalonMove, AshardalonView, AshardalonEvent> {
    @Override
    public String gameId() {
        return "ashardalon";
    }

    @Override
    public String controls() {
        return """
                Arrow keys    move through the choices, or move the cursor on the map
                Tab           jump to the next choice or square
                Enter, Space  take the choice; its number or a click does too
                m, e          move; end the Hero Phase, or skip what is optional
                x             look around the map with the cursor
                c             read every card in play, and the key to the map
                Esc           go back from choosing a square or a target""";
    }

    @Override
    public Screen<AshardalonMove> screen(
            Match<AshardalonMove, AshardalonView, AshardalonEvent> match, List<List<AshardalonEvent>> events) {
        return new AshardalonScreen(match, events);
    }

    @Override
    public Optional<Screen<Game<AshardalonMove, AshardalonView, AshardalonEvent>>> lobby(
            Game<AshardalonMove, AshardalonView, AshardalonEvent> offered) {
        return Optional.of(new AshardalonLobby(offered));
    }
}
