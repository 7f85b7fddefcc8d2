package io.dungeonsim.cli.play;

import io.dungeonsim.app.play.InteractiveGame;
import io.dungeonsim.app.play.PlayText;
import io.dungeonsim.display.Screen;
import io.dungeonsim.display.ScreenProvider;
import io.dungeonsim.display.TextCanvas;
import io.dungeonsim.display.TextStyle;
import io.dungeonsim.display.TextStyle.Effect;
import io.dungeonsim.game.Match;
import java.util.List;

/** The screens for a game that has none of its own: its text board, the latest events and a list of its moves. */
final class DefaultScreens<M, V, E> implements ScreenProvider<M, V, E> {
    private static final TextStyle BOLD = TextStyle.PLAIN.with(Effect.BOLD);
    private static final String CLICKED = "move ";
    private static final int DIGITS = 9;
    private static final int MOST_EVENT_LINES = 4;

    @Override
    public String gameId() {
        return "";
    }

    @Override
    public String controls() {
        return """
                Up, Down      choose a move
                Enter, Space  play it; its number or a click does too
                b             read the whole board, if it does not fit""";
    }

    @Override
    public Screen<M> screen(Match<M, V, E> match, List<List<E>> events) {
        return new MoveList(
                match,
                match.view(),
                events.get(events.size() - 1),
                match.outcome().toString());
    }

    /** Returns the screen for the person's seat, with what the bots have done since the person's last move. */
    Screen<M> screen(InteractiveGame<M, V, E> game) {
        return new MoveList(game.match(), game.view(), game.latestEvents(), PlayText.ending(game));
    }

    private final class MoveList implements Screen<M> {
        private final Match<M, V, E> match;
        private final List<M> moves;
        private final String board;
        private final String latestEvents;
        private final String ending;
        private int chosen;

        MoveList(Match<M, V, E> match, V view, List<E> events, String ending) {
            this.match = match;
            this.ending = ending;
            latestEvents = String.join(" ", PlayText.events(match.game(), events));
            moves = match.legalMoves();
            board = match.game().board(view);
        }

        @Override
        public boolean press(String key, Host<M> host) {
            if (key.equals("b")) {
                host.show("Board", board);
                return true;
            }
            if (moves.isEmpty()) {
                return false;
            }
            switch (key) {
                case "up", "back-tab", "wheel-up" -> chosen = Math.floorMod(chosen - 1, moves.size());
                case "down", "tab", "wheel-down" -> chosen = (chosen + 1) % moves.size();
                case "enter", "space" -> host.choose(moves.get(chosen));
                default -> {
                    String number = key.replace(CLICKED, "");
                    if (!number.matches("[1-9][0-9]*") || Integer.parseInt(number) > moves.size()) {
                        return false;
                    }
                    host.choose(moves.get(Integer.parseInt(number) - 1));
                }
            }
            return true;
        }

        @Override
        public void pointAt(M move) {
            chosen = moves.indexOf(move);
        }

        @Override
        public void draw(TextCanvas whole) {
            TextCanvas canvas = whole.region(1, 0, whole.width() - 2, whole.height());
            canvas.write(0, 0, match.game().type().title(), BOLD);
            List<String> eventLines = TextCanvas.wrap(latestEvents, canvas.width());
            eventLines = eventLines.subList(Math.max(0, eventLines.size() - MOST_EVENT_LINES), eventLines.size());
            List<String> lines = board.lines().toList();
            int room = canvas.height() - eventLines.size() - Math.min(moves.size() + 1, 6) - 4;
            int y = 2;
            for (int i = 0; i < Math.min(room, lines.size()); i++) {
                boolean cut = i == room - 1 && lines.size() > room;
                canvas.write(0, y++, cut ? "▼ more: press b" : lines.get(i), cut ? BOLD : TextStyle.PLAIN);
            }
            y++;
            for (String line : eventLines) {
                canvas.write(0, y++, line, TextStyle.PLAIN);
            }
            drawMoves(canvas.region(0, y + 1, canvas.width(), canvas.height()));
        }

        private void drawMoves(TextCanvas list) {
            if (moves.isEmpty()) {
                list.write(
                        0, 0, " The game is over: " + ending + PlayText.cause(match) + " ", BOLD.with(Effect.REVERSE));
                return;
            }
            list.write(0, 0, "Move " + (chosen + 1) + " of " + moves.size() + ": ↑↓ and Enter", BOLD);
            int rows = list.height() - 1;
            int first = Math.max(0, Math.min(chosen - rows / 2, moves.size() - rows));
            for (int i = first; i < Math.min(moves.size(), first + rows); i++) {
                int y = 1 + i - first;
                String label = " " + (i < DIGITS ? Integer.toString(i + 1) : " ") + " " + moves.get(i) + " ";
                int x = list.write(0, y, label, i == chosen ? BOLD.with(Effect.REVERSE) : TextStyle.PLAIN);
                list.write(x + 1, y, match.preview(moves.get(i)).summary(), TextStyle.PLAIN.with(Effect.FAINT));
                list.region(0, y, list.width(), 1).onClick(CLICKED + (i + 1));
            }
        }
    }
}
