package io.dungeonsim.cli.play;

import io.dungeonsim.app.exec.OutsideBotException;
import io.dungeonsim.app.play.Autosave;
import io.dungeonsim.app.play.BackgroundBot;
import io.dungeonsim.app.play.InteractiveGame;
import io.dungeonsim.app.play.PlayText;
import io.dungeonsim.app.play.SaveFile;
import io.dungeonsim.display.Screen;
import io.dungeonsim.display.ScreenProvider;
import io.dungeonsim.display.TextCanvas;
import io.dungeonsim.display.TextStyle;
import io.dungeonsim.display.TextStyle.Effect;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Full-screen play: shows a game's screens, and handles the keys that all games share. */
final class ScreenPlay<M, V, E> {
    private static final int LEAST_COLUMNS = 76;
    private static final int LEAST_ROWS = 22;
    private static final TextStyle KEY = TextStyle.PLAIN.withColour(6).with(Effect.BOLD);
    private static final List<String> IN_PLAY =
            List.of("? help", "u undo", "h hint", "s save", "l log", "n new", "q quit");
    private static final List<String> AT_END =
            List.of("enter new game", "u undo", "s save", "l log", "? help", "q quit");
    private static final List<String> IN_LOBBY = List.of("enter start", "? help", "q quit");
    private static final String CONTROLS = """
            u, Backspace  take back a move
            h             ask for a hint
            s             save
            l             read the whole log
            n             start a new game
            q, Esc        quit; a game under way is saved, as it is on Ctrl-C""";

    private final FullScreenTerminal terminal;
    private final ScreenProvider<M, V, E> screens;
    private final Autosave autosave;
    private InteractiveGame<M, V, E> game;
    private SaveFile file;
    private Screen<M> screen;
    private @Nullable Screen<Game<M, V, E>> lobby;
    private @Nullable TextPage page;
    private String message = "";
    private boolean confirmingRestart;
    private boolean tooSmall;
    private boolean quit;

    ScreenPlay(
            FullScreenTerminal terminal,
            ScreenProvider<M, V, E> screens,
            InteractiveGame<M, V, E> game,
            SaveFile file,
            Autosave autosave) {
        this.terminal = terminal;
        this.screens = screens;
        this.game = game;
        this.file = file;
        this.autosave = autosave;
        showPosition();
    }

    /** Plays until the player leaves. The game is saved however play ends, even on an exception. */
    void run(boolean showLobby) {
        try {
            lobby = showLobby ? newLobby() : null;
            while (!quit && !terminal.isEnding()) {
                terminal.paint(this::draw);
                terminal.nextKey().ifPresent(this::press);
            }
        } finally {
            if (lobby == null) {
                autosave.leave(game, file);
            }
            game.close();
        }
    }

    private void press(String key) {
        boolean confirming = confirmingRestart;
        confirmingRestart = false;
        message = "";
        if (tooSmall) {
            quit = key.equals("q") || key.equals("escape");
        } else if (page != null) {
            page = page.press(key) ? page : null;
        } else if (confirming) {
            if (key.equals("enter") || key.equals("y")) {
                restart();
            }
        } else if (lobby != null) {
            if (!lobby.press(key, new ScreenHost<>(this::begin))) {
                pressAnywhere(key);
            }
        } else if (!screen.press(key, new ScreenHost<>(this::play))) {
            pressInGame(key);
        }
    }

    private void pressInGame(String key) {
        switch (key) {
            case "u", "backspace" -> undo();
            case "h" -> hint();
            case "s" -> save();
            case "l" -> {
                page = new TextPage("Log", PlayText.log(game));
                page.press("end");
            }
            case "n", "enter" -> {
                confirmingRestart = !game.match().isOver() && game.match().decisions() > 0;
                if (confirmingRestart) {
                    message = "Save this game and start a new one? Enter or y: yes. Any other key: no.";
                } else {
                    restart();
                }
            }
            default -> pressAnywhere(key);
        }
    }

    private void pressAnywhere(String key) {
        if (key.equals("?")) {
            String keys = (screens.controls().strip() + "\n" + CONTROLS).indent(2);
            page = new TextPage(
                    game.match().game().type().title(),
                    "Keys\n" + keys + "\nRules\n"
                            + PlayText.rules(game.match().game()).indent(2).stripTrailing());
        }
        quit = key.equals("q") || key.equals("escape");
    }

    private void begin(Game<M, V, E> chosen) {
        game.close();
        game = InteractiveGame.start(chosen, game.match().seed(), game.adviser());
        lobby = null;
        showPosition();
    }

    private void play(M move) {
        game.play(move);
        showPosition();
    }

    private void undo() {
        message = PlayText.undone(game.undo());
        showPosition();
    }

    private void hint() {
        message = "Thinking...";
        terminal.paint(this::draw);
        try {
            Optional<M> hint = BackgroundBot.hint(game, terminal::checkEnding);
            hint.ifPresent(screen::pointAt);
            message = hint.map(move -> PlayText.hint(game, move, LEAST_COLUMNS - 2))
                    .orElse("The game is over.");
        } catch (OutsideBotException | BadInputException failure) {
            message = "";
            page = new TextPage("No hint", String.valueOf(failure.getMessage()));
        }
    }

    private void save() {
        try {
            file.write(game.match());
            message = file.describe();
        } catch (BadInputException problem) {
            message = "Not saved: " + problem.getMessage();
        }
    }

    private void restart() {
        Match<M, V, E> old = game.match();
        InteractiveGame<M, V, E> next = InteractiveGame.start(old.game(), old.seed() + 1, game.adviser());
        if (old.decisions() > 0 || file.path().isPresent()) {
            autosave.leave(game, file);
        }
        message = file.path().map(path -> "The last game is in " + path).orElse("");
        game.close();
        game = next;
        file = file.forNextGame();
        lobby = newLobby();
        showPosition();
    }

    // A lobby may change the number of seats, which the bots have already taken.
    private @Nullable Screen<Game<M, V, E>> newLobby() {
        return game.adviser().seated().isEmpty()
                ? screens.lobby(game.match().game()).orElse(null)
                : null;
    }

    private void showPosition() {
        quit = !BackgroundBot.playTurns(game, terminal::checkEnding) || quit;
        screen = screens instanceof DefaultScreens<M, V, E> plain
                ? plain.screen(game)
                : screens.screen(game.match(), game.events(), game.seat().orElse(0));
    }

    private void draw(TextCanvas canvas) {
        tooSmall = canvas.width() < LEAST_COLUMNS || canvas.height() < LEAST_ROWS;
        if (tooSmall) {
            String notice = "The window is " + canvas.width() + "x" + canvas.height() + "; the game needs "
                    + LEAST_COLUMNS + "x" + LEAST_ROWS + ". Enlarge it, or press q and play with --lines.";
            List<String> lines = TextCanvas.wrap(notice, canvas.width() - 1);
            for (int y = 0; y < lines.size(); y++) {
                canvas.write(0, y, lines.get(y), TextStyle.PLAIN);
            }
        } else if (page != null) {
            page.draw(canvas);
        } else {
            int last = canvas.height() - 1;
            Screen<?> front = lobby == null ? screen : lobby;
            front.draw(canvas.region(0, 0, canvas.width(), last));
            if (message.isEmpty()) {
                drawKeys(canvas.region(0, last, canvas.width() - 1, 1));
            } else {
                drawMessage(canvas);
            }
        }
    }

    private void drawKeys(TextCanvas bar) {
        int x = 1;
        for (String entry : lobby != null ? IN_LOBBY : game.match().isOver() ? AT_END : IN_PLAY) {
            String key = entry.substring(0, entry.indexOf(' '));
            bar.region(x, 0, entry.length(), 1).onClick(key);
            x = bar.write(x, 0, key.equals("enter") ? "Enter" : key, KEY);
            x = bar.write(x, 0, entry.substring(key.length()), TextStyle.PLAIN) + 2;
        }
        String seed = "seed " + game.match().seed();
        bar.write(Math.max(x, bar.width() - seed.length()), 0, seed, TextStyle.PLAIN.with(Effect.FAINT));
    }

    private void drawMessage(TextCanvas canvas) {
        List<String> lines = TextCanvas.wrap(message, canvas.width() - 2);
        for (int i = 0; i < lines.size(); i++) {
            int y = canvas.height() - lines.size() + i;
            canvas.region(0, y, canvas.width() - 1, 1)
                    .write(0, 0, " " + lines.get(i) + " ".repeat(canvas.width()), TextStyle.PLAIN.with(Effect.REVERSE));
            canvas.region(0, y, canvas.width(), 1).onClick("dismiss");
        }
    }

    /** Carries out the requests of a screen or a lobby. */
    private final class ScreenHost<T> implements Screen.Host<T> {
        private final Consumer<T> chosen;

        ScreenHost(Consumer<T> chosen) {
            this.chosen = chosen;
        }

        @Override
        public void choose(T choice) {
            chosen.accept(choice);
        }

        @Override
        public void undo() {
            ScreenPlay.this.undo();
        }

        @Override
        public void say(String text) {
            message = text;
        }

        @Override
        public void show(String title, String text) {
            page = new TextPage(title, text);
        }
    }
}
