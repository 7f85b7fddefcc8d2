package io.dungeonsim.displays.screens;

import io.dungeonsim.display.Screen;
import io.dungeonsim.display.ScreenProvider;
import io.dungeonsim.game.Match;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelView;
import java.util.List;

/** Scoundrel in the terminal. */
public final class ScoundrelScreens implements ScreenProvider<ScoundrelMove, ScoundrelView, ScoundrelEvent> {
    @Override
    public String gameId() {
        return "scoundrel";
    }

    @Override
    public String controls() {
        return """
                Left, Right   choose a card
                Up, Down      choose the weapon or bare hands, where the rules allow both
                Enter, Space  play the chosen move
                1 to 9        play that card or answer; a click on a card or a move does too
                b             fight the chosen monster bare-handed
                f             run away""";
    }

    @Override
    public Screen<ScoundrelMove> screen(
            Match<ScoundrelMove, ScoundrelView, ScoundrelEvent> match, List<List<ScoundrelEvent>> events) {
        return new ScoundrelScreen(match, events);
    }
}
