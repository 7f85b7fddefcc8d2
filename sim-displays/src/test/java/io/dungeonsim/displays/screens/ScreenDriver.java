package io.dungeonsim.displays.screens;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.display.Screen;
import io.dungeonsim.display.ScreenProvider;
import io.dungeonsim.display.TextCanvas;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.Strategies;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Drives a game's screens with no terminal: presses keys, clicks on text, and reads what is drawn. */
final class ScreenDriver<M, V, E> implements Screen.Host<M> {
    private static final int[][] SIZES = {{76, 21}, {80, 23}, {120, 39}, {220, 59}};

    final Match<M, V, E> match;
    String lastMessage = "";

    private final ScreenProvider<M, V, E> screens;
    private final List<List<E>> events = new ArrayList<>();
    private Screen<M> screen;

    ScreenDriver(Game<M, V, E> game, long seed) {
        match = game.start(seed);
        screens = ScreenProvider.find(game.type(), getClass().getClassLoader()).orElseThrow();
        events.add(match.openingEvents());
        screen = screens.screen(match, events);
    }

    /** Presses keys, and returns whether the screen used the last. */
    boolean press(String... keys) {
        boolean used = false;
        for (String key : keys) {
            canvas();
            used = screen.press(key, this);
        }
        return used;
    }

    void click(String text) {
        int[] place = find(text);
        press(canvas().keyAt(place[0], place[1]).orElseThrow());
    }

    /** Returns the column and row at which some text first shows. */
    int[] find(String text) {
        assertThat(text()).contains(text);
        List<String> lines = text().lines().toList();
        int y = 0;
        while (!lines.get(y).contains(text)) {
            y++;
        }
        return new int[] {lines.get(y).indexOf(text), y};
    }

    TextCanvas canvas() {
        return canvas(80, 23);
    }

    TextCanvas canvas(int width, int height) {
        TextCanvas canvas = new TextCanvas(width, height);
        screen.draw(canvas);
        return canvas;
    }

    String text() {
        return canvas().toString();
    }

    List<String> moves() {
        return match.history().stream().map(String::valueOf).toList();
    }

    /** Plays a strategy's game to its end by keys, drawing each position at one of several sizes. */
    void finish(String strategy, Function<M, String> keyAfterHint) {
        Bot<M, V> bot = Strategies.of(match.game().type()).parse(strategy).newBot(match.game());
        while (!match.isOver()) {
            int before = match.decisions();
            M move = bot.choose(match);
            screen.pointAt(move);
            int[] size = SIZES[before % SIZES.length];
            assertThat(canvas(size[0], size[1]).toString()).isNotBlank();
            screen.press(keyAfterHint.apply(move), this);

            assertThat(match.history()).hasSize(before + 1).last().isEqualTo(move);
        }
    }

    @Override
    public void choose(M move) {
        events.add(match.play(move));
        screen = screens.screen(match, events);
    }

    @Override
    public void undo() {
        match.undo();
        events.remove(events.size() - 1);
        screen = screens.screen(match, events);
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
