package io.dungeonsim.displays.screens;

import io.dungeonsim.ashardalon.AshardalonEvent;
import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonMove.Basic;
import io.dungeonsim.ashardalon.AshardalonMove.ChooseSquare;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.AshardalonView.Prompt;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.Square;
import io.dungeonsim.display.Screen;
import io.dungeonsim.display.TextCanvas;
import io.dungeonsim.display.TextStyle;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Outcome;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One decision in Ashardalon. Squares are chosen with a cursor on the map, and all else from a menu beside it. */
final class AshardalonScreen implements Screen<AshardalonMove> {
    private static final int WIDE = 118;
    private static final int HERO_COLUMN = 32;
    private static final int DIGITS = 9;
    private static final int LEAST_DECISION_ROWS = 16;

    private final Match<AshardalonMove, AshardalonView, AshardalonEvent> match;
    private final List<List<AshardalonEvent>> events;
    private final AshardalonView view;
    private final Pieces pieces;
    private final Captions captions;
    private final MapPanel map;
    private final List<AshardalonMove> legal;
    private final List<AshardalonMove> menu;
    private final List<AshardalonMove> numbered;
    private final boolean picksSquare;

    /** The cursor, while the keys are on the map rather than in the menu. */
    private @Nullable Square cursor;

    private int line;
    private boolean endIsMeant;

    AshardalonScreen(Match<AshardalonMove, AshardalonView, AshardalonEvent> match, List<List<AshardalonEvent>> events) {
        this.match = match;
        this.events = events;
        view = match.view();
        pieces = new Pieces(view);
        captions = new Captions(pieces);
        map = new MapPanel(view);
        legal = match.legalMoves();
        menu = legal.stream()
                .filter(move -> !(move instanceof ChooseSquare))
                .sorted(Comparator.comparing(move -> shortcut(move).equals("e")))
                .toList();
        numbered = menu.stream()
                .filter(move -> shortcut(move).isEmpty())
                .limit(DIGITS)
                .toList();
        picksSquare = menu.size() < legal.size();
        if (picksSquare) {
            cursor = asks(Question.WALK) ? subject() : firstSquare();
        }
    }

    @Override
    public boolean press(String key, Host<AshardalonMove> host) {
        boolean confirmed = endIsMeant;
        endIsMeant = false;
        switch (key) {
            case "c" -> host.show("Cards in play", captions.allCards());
            case "x" -> cursor = cursor == null ? subject() : picksSquare ? cursor : null;
            case "up", "wheel-up" -> step(0, -1);
            case "down", "wheel-down" -> step(0, 1);
            case "left" -> step(-1, 0);
            case "right" -> step(1, 0);
            case "tab", "back-tab" -> cycle(key.equals("tab") ? 1 : -1);
            case "escape" -> {
                return goBack(host);
            }
            default -> {
                Optional<AshardalonMove> move = moveFor(key, host);
                move.ifPresent(chosen -> choose(chosen, confirmed, host));
                return move.isPresent()
                        || MapPanel.clicked(key).isPresent()
                        || (key.equals("enter") && !match.isOver());
            }
        }
        return true;
    }

    @Override
    public void pointAt(AshardalonMove move) {
        select(move);
        endIsMeant = move == Basic.END;
    }

    @Override
    public void draw(TextCanvas whole) {
        TextCanvas canvas = whole.region(1, 0, whole.width() - 2, whole.height());
        PartyPanels panels = new PartyPanels(view);
        panels.header(canvas);
        boolean wide = canvas.width() >= WIDE;
        int top = wide ? 2 : 4;
        int width = canvas.width() - (wide ? HERO_COLUMN + 1 : 0);
        if (wide) {
            panels.heroCards(canvas.region(width + 1, top, HERO_COLUMN, canvas.height()));
        } else {
            panels.heroStrip(canvas.region(0, 2, width, 2));
        }
        int logRows = Math.min(12, canvas.height() / 4);
        int rows = canvas.height() - top - logRows;
        int menuWidth = Math.min(44, Math.max(34, width * 2 / 5));
        drawMap(canvas.region(0, top, width - menuWidth - 1, rows), panels);
        TextCanvas side = canvas.region(width - menuWidth, top, menuWidth, rows);
        int listed = Math.min(view.figures().size() + 1, rows - LEAST_DECISION_ROWS);
        listed = listed > 1 ? listed : 0;
        drawDecision(side.region(0, 0, menuWidth, rows - listed));
        panels.figureList(Draw.section(Draw.below(side, rows - listed), "On the map"));
        TextCanvas log = canvas.region(0, top + rows, width, logRows);
        log.onClick("l");
        Draw.log(Draw.section(log, "Log"), events, event -> captions.brief(event, match.game()));
        PartyPanels.dice(log, events);
    }

    private Optional<AshardalonMove> moveFor(String key, Host<AshardalonMove> host) {
        Optional<Square> clicked = MapPanel.clicked(key);
        if (clicked.isPresent()) {
            return click(clicked.get());
        }
        int digit = Draw.digitIndex(key);
        if (digit >= 0) {
            return numbered.stream().skip(digit).findFirst();
        }
        if (key.equals("enter") || key.equals("space")) {
            Optional<AshardalonMove> move = pointed();
            if (move.isEmpty() && picksSquare) {
                host.say("Choose a marked square: the arrow keys move the cursor, and Tab jumps to one.");
            } else if (move.isEmpty()) {
                cursor = null;
            }
            return move;
        }
        return legal.stream()
                .filter(move -> key.equals(shortcut(move)) || key.equals("menu " + move))
                .findFirst();
    }

    /** A click on what a move is about makes that move; one on the active hero walks; any other looks. */
    private Optional<AshardalonMove> click(Square square) {
        Optional<AshardalonMove> move = legal.stream()
                .filter(candidate -> pieces.squares(candidate).contains(square))
                .findFirst();
        if (move.isEmpty()
                && legal.contains(Basic.MOVE)
                && pieces.activeHero().square().equals(Optional.of(square))) {
            return Optional.of(Basic.MOVE);
        }
        cursor = map.clamp(square);
        return move;
    }

    private void choose(AshardalonMove move, boolean confirmed, Host<AshardalonMove> host) {
        if (move == Basic.END && pieces.activeHero().actionsLeft() > 1 && !confirmed) {
            pointAt(move);
            host.say(
                    Pieces.name(pieces.activeHero()) + " has not moved or attacked. Choose it again to end the phase.");
        } else {
            host.choose(move);
        }
    }

    private boolean goBack(Host<AshardalonMove> host) {
        if (cursor != null && !picksSquare) {
            cursor = null;
            return true;
        }
        List<AshardalonMove> history = match.history();
        AshardalonMove last = history.isEmpty() ? Basic.END : history.get(history.size() - 1);
        boolean halfway = !match.isOver()
                && !asks(Question.ACTION)
                && (last == Basic.MOVE || last instanceof AshardalonMove.Use)
                && events.get(history.size()).stream().noneMatch(AshardalonEvent.DieRolled.class::isInstance);
        if (halfway) {
            host.undo();
        }
        return halfway;
    }

    private void step(int east, int south) {
        Square from = cursor == null && menu.isEmpty() ? subject() : cursor;
        if (from != null) {
            cursor = map.clamp(new Square(from.x() + east, from.y() + south));
        } else {
            cycle(east + south);
        }
    }

    private void cycle(int by) {
        List<AshardalonMove> order = picksSquare ? legal : menu;
        if (!order.isEmpty()) {
            int from = pointed().map(order::indexOf).orElse(by > 0 ? -1 : 0);
            select(order.get(Math.floorMod(from + by, order.size())));
        }
    }

    private void select(AshardalonMove move) {
        cursor = move instanceof ChooseSquare choice ? choice.square() : null;
        line = Math.max(0, menu.indexOf(move));
    }

    private Optional<AshardalonMove> pointed() {
        Square square = cursor;
        return square == null
                ? menu.stream().skip(line).findFirst()
                : legal.stream()
                        .filter(move -> pieces.squares(move).contains(square))
                        .findFirst();
    }

    private boolean asks(Question question) {
        return view.prompt().filter(prompt -> prompt.question() == question).isPresent();
    }

    /** Returns the square of the figure that the decision is about. */
    private Square subject() {
        return view.prompt()
                .flatMap(Prompt::figure)
                .flatMap(figure -> pieces.squares(figure).stream().findFirst())
                .or(() -> pieces.activeHero().square())
                .orElse(map.clamp(new Square(0, 0)));
    }

    private Square firstSquare() {
        return legal.stream()
                .filter(ChooseSquare.class::isInstance)
                .map(pieces::squares)
                .findFirst()
                .orElseThrow()
                .get(0);
    }

    private void drawMap(TextCanvas canvas, PartyPanels panels) {
        List<Square> chosen = cursor != null
                ? List.of(cursor)
                : pointed().map(pieces::squares).orElse(List.of());
        Set<Square> offered =
                legal.stream().map(pieces::squares).flatMap(List::stream).collect(Collectors.toSet());
        Square focus = chosen.isEmpty() ? subject() : chosen.get(chosen.size() / 2);
        String more = map.draw(canvas.region(0, 1, canvas.width(), canvas.height() - 2), focus, offered, chosen);
        Draw.section(canvas, more.isEmpty() ? "Map" : "Map, more " + more);
        int x = Draw.button(canvas, canvas.width() - 18, 0, " x look ", Styles.CYAN, "x");
        Draw.button(canvas, x, 0, " c cards ", Styles.CYAN, "c");
        panels.figures(Draw.below(canvas, canvas.height() - 1));
    }

    private void drawDecision(TextCanvas canvas) {
        if (cursor != null && !picksSquare) {
            Draw.paragraph(Draw.section(canvas, "Looking; Esc goes back"), 0, captions.square(cursor), Styles.PLAIN);
            return;
        }
        if (match.isOver()) {
            drawEnd(Draw.section(canvas, "The end"));
            return;
        }
        Prompt prompt = view.prompt().orElseThrow();
        AshardalonView.Hero decider = view.heroes().get(prompt.seat());
        String actions = asks(Question.ACTION) ? ": " + Draw.count(decider.actionsLeft(), "action") + " left" : "";
        TextCanvas panel = Draw.section(canvas, Pieces.name(decider) + actions);
        int y = asks(Question.ACTION) ? 0 : Draw.paragraph(panel, 0, prompt.text(), Styles.bold(Styles.CYAN));
        if (picksSquare) {
            y = Draw.paragraph(panel, y, "Arrows and Enter, or click a +", Styles.FAINT);
        }
        y += drawMenu(panel.region(0, y, panel.width(), Math.max(3, (panel.height() - y) * 3 / 5)));
        TextCanvas details = Draw.section(Draw.below(panel, y), "");
        String effect = pointed()
                .map(move -> Draw.capital(match.preview(move).summary()))
                .orElse("");
        String detail = cursor != null
                ? captions.square(cursor)
                : pointed().map(captions::detail).orElse("");
        // A card's preview is its text.
        boolean repeats = !detail.isEmpty() && effect.contains(detail.substring(1));
        Draw.paragraph(details, Draw.paragraph(details, 0, repeats ? "" : effect, Styles.BOLD), detail, Styles.PLAIN);
    }

    private int drawMenu(TextCanvas list) {
        int rows = Math.min(list.height(), menu.size());
        int first = Math.max(0, Math.min(line - rows / 2, menu.size() - rows));
        for (int y = 0; y < rows; y++) {
            int i = first + y;
            AshardalonMove move = menu.get(i);
            boolean here = i == line && cursor == null;
            boolean more = (y == 0 && i > 0) || (y == rows - 1 && i < menu.size() - 1);
            String tag = captions.tag(move) + (more ? y == 0 ? " ▲" : " ▼" : "");
            String key = numbered.contains(move) ? Integer.toString(numbered.indexOf(move) + 1) : shortcut(move);
            TextCanvas row = list.region(0, y, list.width(), 1);
            TextStyle style = here ? Styles.reverse(Styles.PLAIN) : Styles.PLAIN;
            Draw.fill(row, " ", style);
            row.write(0, 0, key, here ? style : Styles.bold(Styles.CYAN));
            row.write(2, 0, Draw.fit(captions.label(move), row.width() - tag.length() - 3), style);
            Draw.right(row, 0, tag, here ? style : Styles.FAINT);
            row.onClick("menu " + move);
        }
        return rows;
    }

    private void drawEnd(TextCanvas panel) {
        boolean won = match.outcome() == Outcome.WON;
        TextStyle style = Styles.reverse(Styles.bold(won ? Styles.GREEN : Styles.RED));
        Draw.fill(panel.region(0, 1, panel.width(), 1), " ", style);
        Draw.centre(panel, 1, won ? "VICTORY" : match.outcome() == Outcome.LOST ? "DEFEAT" : "OUT OF MOVES", style);
        String cause = match.cause()
                .map(text -> "Cause: " + text.replace('-', ' ') + ".\n")
                .orElse("");
        Draw.paragraph(
                panel,
                3,
                cause + Draw.count(view.turn(), "turn") + ", " + Draw.count(view.kills(), "monster") + " defeated, "
                        + Draw.count(view.tiles().size(), "tile") + ".",
                Styles.PLAIN);
    }

    private static String shortcut(AshardalonMove move) {
        return move == Basic.MOVE ? "m" : move == Basic.END || move == Basic.SKIP ? "e" : "";
    }
}
