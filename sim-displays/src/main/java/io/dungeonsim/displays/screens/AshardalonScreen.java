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

/**
 * The screen for one decision in Ashardalon. A square is chosen with a cursor on the map, and any other move from a
 * menu.
 */
final class AshardalonScreen implements Screen<AshardalonMove> {
    private static final int WIDE = 118;
    private static final int HERO_COLUMN = 32;
    private static final int DIGITS = 9;
    private static final int LEAST_DECISION_ROWS = 16;

    private final Match<AshardalonMove, AshardalonView, AshardalonEvent> match;
    private final List<List<AshardalonEvent>> events;
    private final AshardalonView view;
    private final ViewLookup lookup;
    private final AshardalonText wording;
    private final MapPanel map;
    private final List<AshardalonMove> legal;
    private final List<AshardalonMove> menu;
    private final List<AshardalonMove> numbered;
    private final boolean picksSquare;

    /** The cursor, while the keys are on the map rather than in the menu. */
    private @Nullable Square cursor;

    private int line;
    private boolean endConfirmed;

    AshardalonScreen(Match<AshardalonMove, AshardalonView, AshardalonEvent> match, List<List<AshardalonEvent>> events) {
        this.match = match;
        this.events = events;
        view = match.view();
        lookup = new ViewLookup(view);
        wording = new AshardalonText(lookup);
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
        boolean confirmed = endConfirmed;
        endConfirmed = false;
        switch (key) {
            case "c" -> host.show("Cards in play", wording.allCards());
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
        endConfirmed = move == Basic.END;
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
        panels.figureList(Widgets.section(Widgets.below(side, rows - listed), "On the map"));
        TextCanvas log = canvas.region(0, top + rows, width, logRows);
        log.onClick("l");
        Widgets.log(Widgets.section(log, "Log"), events, event -> wording.logLine(event, match.game()));
        PartyPanels.dice(log, events);
    }

    private Optional<AshardalonMove> moveFor(String key, Host<AshardalonMove> host) {
        Optional<Square> clicked = MapPanel.clicked(key);
        if (clicked.isPresent()) {
            return click(clicked.get());
        }
        int digit = MoveKeys.digitIndex(key);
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

    /**
     * Returns the move for a click: the move whose target is on the square, or walking if the active hero is there. Any
     * other click only moves the cursor.
     */
    private Optional<AshardalonMove> click(Square square) {
        Optional<AshardalonMove> move = legal.stream()
                .filter(candidate -> lookup.squares(candidate).contains(square))
                .findFirst();
        if (move.isEmpty()
                && legal.contains(Basic.MOVE)
                && lookup.activeHero().square().equals(Optional.of(square))) {
            return Optional.of(Basic.MOVE);
        }
        cursor = map.clamp(square);
        return move;
    }

    private void choose(AshardalonMove move, boolean confirmed, Host<AshardalonMove> host) {
        if (move == Basic.END && lookup.activeHero().actionsLeft() > 1 && !confirmed) {
            pointAt(move);
            host.say(ViewLookup.name(lookup.activeHero())
                    + " has not moved or attacked. Choose it again to end the phase.");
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
                        .filter(move -> lookup.squares(move).contains(square))
                        .findFirst();
    }

    private boolean asks(Question question) {
        return view.prompt().filter(prompt -> prompt.question() == question).isPresent();
    }

    /** Returns the square of the figure that the decision is about. */
    private Square subject() {
        return view.prompt()
                .flatMap(Prompt::figure)
                .flatMap(figure -> lookup.squares(figure).stream().findFirst())
                .or(() -> lookup.activeHero().square())
                .orElse(map.clamp(new Square(0, 0)));
    }

    private Square firstSquare() {
        return legal.stream()
                .filter(ChooseSquare.class::isInstance)
                .map(lookup::squares)
                .findFirst()
                .orElseThrow()
                .get(0);
    }

    private void drawMap(TextCanvas canvas, PartyPanels panels) {
        List<Square> chosen = cursor != null
                ? List.of(cursor)
                : pointed().map(lookup::squares).orElse(List.of());
        Set<Square> offered =
                legal.stream().map(lookup::squares).flatMap(List::stream).collect(Collectors.toSet());
        Square focus = chosen.isEmpty() ? subject() : chosen.get(chosen.size() / 2);
        String more = map.draw(canvas.region(0, 1, canvas.width(), canvas.height() - 2), focus, offered, chosen);
        Widgets.section(canvas, more.isEmpty() ? "Map" : "Map, more " + more);
        int x = Widgets.button(canvas, canvas.width() - 18, 0, " x look ", Styles.CYAN, "x");
        Widgets.button(canvas, x, 0, " c cards ", Styles.CYAN, "c");
        panels.figures(Widgets.below(canvas, canvas.height() - 1));
    }

    private void drawDecision(TextCanvas canvas) {
        if (cursor != null && !picksSquare) {
            Widgets.paragraph(
                    Widgets.section(canvas, "Looking; Esc goes back"), 0, wording.square(cursor), Styles.PLAIN);
            return;
        }
        if (match.isOver()) {
            drawEnd(Widgets.section(canvas, "The end"));
            return;
        }
        Prompt prompt = view.prompt().orElseThrow();
        AshardalonView.Hero decider = view.heroes().get(prompt.seat());
        String actions = asks(Question.ACTION) ? ": " + Words.count(decider.actionsLeft(), "action") + " left" : "";
        TextCanvas panel = Widgets.section(canvas, ViewLookup.name(decider) + actions);
        int y = asks(Question.ACTION) ? 0 : Widgets.paragraph(panel, 0, prompt.text(), Styles.bold(Styles.CYAN));
        if (picksSquare) {
            y = Widgets.paragraph(panel, y, "Arrows and Enter, or click a +", Styles.FAINT);
        }
        y += drawMenu(panel.region(0, y, panel.width(), Math.max(3, (panel.height() - y) * 3 / 5)));
        TextCanvas details = Widgets.section(Widgets.below(panel, y), "");
        String effect = pointed()
                .map(move -> Words.capital(match.preview(move).summary()))
                .orElse("");
        String detail = cursor != null
                ? wording.square(cursor)
                : pointed().map(wording::detail).orElse("");
        // A card's preview is its text.
        boolean repeats = !detail.isEmpty() && effect.contains(detail.substring(1));
        Widgets.paragraph(
                details, Widgets.paragraph(details, 0, repeats ? "" : effect, Styles.BOLD), detail, Styles.PLAIN);
    }

    private int drawMenu(TextCanvas list) {
        int rows = Math.min(list.height(), menu.size());
        Widgets.list(rows, menu.size(), line, (i, y) -> {
            AshardalonMove move = menu.get(i);
            boolean here = i == line && cursor == null;
            boolean more = (y == 0 && i > 0) || (y == rows - 1 && i < menu.size() - 1);
            String tag = wording.tag(move) + (more ? y == 0 ? " ▲" : " ▼" : "");
            String key = numbered.contains(move) ? Integer.toString(numbered.indexOf(move) + 1) : shortcut(move);
            TextCanvas row = list.region(0, y, list.width(), 1);
            TextStyle style = here ? Styles.reverse(Styles.PLAIN) : Styles.PLAIN;
            Widgets.fill(row, " ", style);
            row.write(0, 0, key, here ? style : Styles.bold(Styles.CYAN));
            row.write(2, 0, Words.fit(wording.label(move), row.width() - tag.length() - 3), style);
            Widgets.right(row, 0, tag, here ? style : Styles.FAINT);
            row.onClick("menu " + move);
        });
        return rows;
    }

    private void drawEnd(TextCanvas panel) {
        boolean won = match.outcome() == Outcome.WON;
        TextStyle style = Styles.result(won);
        Widgets.fill(panel.region(0, 1, panel.width(), 1), " ", style);
        Widgets.centre(panel, 1, won ? "VICTORY" : match.outcome() == Outcome.LOST ? "DEFEAT" : "OUT OF MOVES", style);
        String cause = match.cause()
                .map(text -> "Cause: " + text.replace('-', ' ') + ".\n")
                .orElse("");
        Widgets.paragraph(
                panel,
                3,
                cause + Words.count(view.turn(), "turn") + ", " + Words.count(view.kills(), "monster") + " defeated, "
                        + Words.count(view.tiles().size(), "tile") + ".",
                Styles.PLAIN);
    }

    private static String shortcut(AshardalonMove move) {
        return move == Basic.MOVE ? "m" : move == Basic.END || move == Basic.SKIP ? "e" : "";
    }
}
