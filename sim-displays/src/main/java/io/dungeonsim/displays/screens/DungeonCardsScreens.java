package io.dungeonsim.displays.screens;

import io.dungeonsim.display.Screen;
import io.dungeonsim.display.ScreenProvider;
import io.dungeonsim.dungeoncards.DungeonCardsEvent;
import io.dungeonsim.dungeoncards.DungeonCardsMove;
import io.dungeonsim.dungeoncards.DungeonCardsView;
import io.dungeonsim.game.Match;
import java.util.List;

/** Dungeon Cards in the terminal. */
public final class DungeonCardsScreens
        implements ScreenProvider<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> {
    @Override
    public String gameId() {
        return "dungeoncards";
    }

    @Override
    public String controls() {
        return """
                Arrow keys    clash with the card on that side; a click on it does too
                Enter         restart
                After a teleport, choose any card with the arrow keys and Enter, or click it.
                1 to 9        answer a card's question; so do the arrow keys and Enter, or a click""";
    }

    @Override
    public Screen<DungeonCardsMove> screen(
            Match<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> match, List<List<DungeonCardsEvent>> events) {
        return new DungeonCardsScreen(match, events);
    }
}
