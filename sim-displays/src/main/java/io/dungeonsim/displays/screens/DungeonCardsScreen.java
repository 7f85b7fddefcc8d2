package io.dungeonsim.displays.screens;

import io.dungeonsim.display.Screen;
import io.dungeonsim.display.TextCanvas;
import io.dungeonsim.display.TextStyle;
import io.dungeonsim.dungeoncards.Card;
import io.dungeonsim.dungeoncards.Cell;
import io.dungeonsim.dungeoncards.Direction;
import io.dungeonsim.dungeoncards.DungeonCardsEvent;
import io.dungeonsim.dungeoncards.DungeonCardsMove;
import io.dungeonsim.dungeoncards.DungeonCardsView;
import io.dungeonsim.effect.Question;
import io.dungeonsim.game.CardInfo;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.Preview;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The screen for Dungeon Cards: the grid, and beside it the hero's numbers, each move's preview and the log. */
final class DungeonCardsScreen implements Screen<DungeonCardsMove> {
    private static final int SIDE = 3;
    private static final int LEAST_PANEL = 30;
    private static final int MOST_BLOCKS = 15;
    // Keeps the log from jumping as the number of moves changes.
    private static final int LEAST_MOVE_ROWS = 6;

    private final Match<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> match;
    private final List<List<DungeonCardsEvent>> events;
    private final DungeonCardsView view;

    /** The card that a hint, or the cursor of a teleport, is on. */
    private @Nullable Cell marked;

    /** The answer that the cursor is on, while a card asks. */
    private int answer;

    DungeonCardsScreen(
            Match<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> match, List<List<DungeonCardsEvent>> events) {
        this.match = match;
        this.events = events;
        view = match.view();
        if ((view.teleporting() || view.question().isPresent()) && !match.isOver()) {
            pointAt(match.legalMoves().get(0));
        }
    }

    @Override
    public boolean press(String key, Host<DungeonCardsMove> host) {
        if (match.isOver()) {
            return false;
        }
        if (view.question().isPresent()) {
            return pressAnswer(key, host);
        }
        Optional<Direction> arrow = Arrays.stream(Direction.values())
                .filter(direction -> direction.toString().equals(key))
                .findFirst();
        Cell cursor = view.teleporting() ? marked : null;
        if (cursor != null && arrow.isPresent()) {
            marked = cursor.neighbour(arrow.get()).orElse(cursor);
        } else if (cursor != null && (key.equals("enter") || key.equals("space"))) {
            moveTo(cursor).ifPresentOrElse(host::choose, () -> host.say("Choose a card to swap places with."));
        } else if (!MoveKeys.chooseNamed(match.legalMoves(), key, host)) {
            if (arrow.isEmpty() && !key.equals("too-far")) {
                return false;
            }
            host.say(arrow.isPresent() ? "There is a wall on that side." : "Choose a card next to the hero.");
        }
        return true;
    }

    @Override
    public void pointAt(DungeonCardsMove move) {
        marked = view.target(move).orElse(null);
        answer = Math.max(0, match.legalMoves().indexOf(move));
    }

    private boolean pressAnswer(String key, Host<DungeonCardsMove> host) {
        List<DungeonCardsMove> answers = match.legalMoves();
        int digit = MoveKeys.digitIndex(key);
        if (digit >= 0 && digit < answers.size()) {
            host.choose(answers.get(digit));
        } else if (key.equals("enter") || key.equals("space")) {
            host.choose(answers.get(answer));
        } else if (key.equals("up") || key.equals("left")) {
            pointAt(answers.get(Math.floorMod(answer - 1, answers.size())));
        } else if (key.equals("down") || key.equals("right")) {
            pointAt(answers.get((answer + 1) % answers.size()));
        } else if (key.equals("too-far")) {
            host.say("Answer the question first.");
        } else {
            return MoveKeys.chooseNamed(answers, key, host);
        }
        return true;
    }

    @Override
    public void draw(TextCanvas whole) {
        TextCanvas canvas = Widgets.middle(whole, Math.min(whole.width() - 2, 110), 32);
        drawHeader(canvas);
        int cardHeight = Math.min((canvas.height() - 2) / SIDE, 10);
        int pitch = Math.min(cardHeight * 2 + 2, (canvas.width() - LEAST_PANEL) / SIDE);
        for (Cell cell : Cell.values()) {
            drawCell(canvas.region(cell.column() * pitch, 2 + cell.row() * cardHeight, pitch - 1, cardHeight), cell);
        }
        TextCanvas panel = canvas.region(SIDE * pitch + 1, 2, canvas.width(), SIDE * cardHeight);
        int y = drawHero(panel);
        y += 1 + (match.isOver() ? drawEnd(Widgets.below(panel, y)) : drawMoves(Widgets.below(panel, y)));
        y += drawTexts(Widgets.below(panel, y));
        Widgets.log(Widgets.section(Widgets.below(panel, y), "Log"), events, this::sentence);
    }

    private Optional<DungeonCardsMove> moveTo(Cell cell) {
        return match.legalMoves().stream()
                .filter(move -> view.target(move).equals(Optional.of(cell)))
                .findFirst();
    }

    private void drawHeader(TextCanvas canvas) {
        int x = canvas.write(0, 0, "DUNGEON CARDS   Floor " + view.floor(), Styles.BOLD);
        boolean reached = view.floor() >= view.goalFloor();
        String goal = reached ? " (goal reached)" : " (goal " + view.goalFloor() + ")";
        x = canvas.write(x, 0, goal, reached ? Styles.GREEN : Styles.FAINT);
        int steps = Math.min(view.steps(), view.floorSteps());
        x = canvas.write(x + 3, 0, "Exit: " + steps + "/" + view.floorSteps() + " ", Styles.PLAIN);
        x = Widgets.bar(canvas, x, 0, Math.min(view.floorSteps(), MOST_BLOCKS), steps, view.floorSteps(), Styles.CYAN);
        if (view.steps() >= view.exitStep()) {
            canvas.write(x + 1, 0, "open", Styles.bold(Styles.CYAN));
        }
    }

    private void drawCell(TextCanvas canvas, Cell cell) {
        Card card = view.cards().get(cell);
        if (card == null) {
            if (cell == view.hero()) {
                DungeonCardFaces.hero(canvas, view);
            }
            return;
        }
        DungeonCardFaces.card(canvas, card, cell == marked);
        Optional<DungeonCardsMove> move = moveTo(cell);
        canvas.onClick(move.map(String::valueOf).orElse("too-far"));
        if (move.isPresent()) {
            Preview preview = match.preview(move.get());
            int hp = preview.effect("hp");
            String effect = preview.effect("fatal") > 0 ? " FATAL" : hp == 0 ? "" : " " + Words.signed(hp) + " HP";
            String label = cell == marked || !view.teleporting() ? arrow(move.get()) + effect : effect.strip();
            if (!label.isEmpty()) {
                TextStyle style = Styles.bold(Styles.change(hp));
                Widgets.centre(
                        canvas, canvas.height() - 1, " " + label + " ", cell == marked ? Styles.reverse(style) : style);
            }
        }
    }

    private int drawHero(TextCanvas panel) {
        TextStyle health = Styles.health(view.hp(), view.maxHp());
        int x = panel.write(0, 0, "HP    ", Styles.BOLD);
        x = Widgets.bar(panel, x, 0, Math.min(view.maxHp(), MOST_BLOCKS), view.hp(), view.maxHp(), health);
        panel.write(x + 1, 0, view.hp() + "/" + view.maxHp(), Styles.BOLD);
        x = panel.write(0, 1, "ATK   " + view.attack(), Styles.BOLD);
        String weapon = view.weapon()
                .map(held -> held.name() + " +" + held.value() + (held.charges() > 1 ? " x" + held.charges() : ""))
                .orElse("");
        panel.write(x + 2, 1, weapon, Styles.ORANGE);
        panel.write(panel.write(0, 2, "Gold  ", Styles.BOLD), 2, "" + view.gold(), Styles.bold(Styles.YELLOW));
        int y = 3;
        if (view.armor() > 0) {
            panel.write(0, y++, "Armor " + view.armor(), Styles.BOLD);
        }
        if (view.curseTurns() > 0) {
            String curse = "Curse -" + view.curse() + " ATK for " + Words.count(view.curseTurns(), "turn");
            panel.write(0, y++, curse, Styles.MAGENTA);
        }
        String counters = view.counters().entrySet().stream()
                .map(counter -> Words.fromId(counter.getKey()) + " " + counter.getValue())
                .collect(Collectors.joining("  "));
        return (counters.isEmpty() ? y : Widgets.paragraph(panel, y, counters, Styles.BOLD)) + 1;
    }

    /** Draws the text of each written card in play, and returns the rows used. */
    private int drawTexts(TextCanvas canvas) {
        List<String> texts = Stream.concat(view.cards().values().stream(), view.weapon().stream())
                .filter(card -> !card.text().isEmpty())
                .map(card -> DungeonCardFaces.name(card) + ": " + card.text())
                .distinct()
                .toList();
        if (texts.isEmpty()) {
            return 0;
        }
        TextCanvas list = Widgets.section(canvas, "Cards");
        int y = 0;
        for (String text : texts) {
            y = Widgets.paragraph(list, y, text, Styles.PLAIN);
        }
        return y + 2;
    }

    private int drawAnswers(TextCanvas canvas, Question question) {
        TextCanvas list = Widgets.section(canvas, Words.capital(question.name()) + " asks");
        int y = 0;
        List<DungeonCardsMove> answers = match.legalMoves();
        for (int i = 0; i < answers.size(); i++) {
            y = drawMove(list, y, answers.get(i), i < 9 ? "" + (i + 1) : " ", i == answer);
        }
        return 1 + Math.max(y, LEAST_MOVE_ROWS);
    }

    private int drawMoves(TextCanvas canvas) {
        if (view.question().isPresent()) {
            return drawAnswers(canvas, view.question().get());
        }
        TextCanvas list = Widgets.section(canvas, view.teleporting() ? "Teleport" : "Moves");
        if (view.teleporting()) {
            int y = Widgets.paragraph(list, 0, "Pick any card: arrow keys and Enter, or click.", Styles.PLAIN);
            String effect = Optional.ofNullable(marked)
                    .flatMap(this::moveTo)
                    .map(move -> Words.capital(match.preview(move).summary()))
                    .orElse("The cursor is on the hero.");
            return 1 + Widgets.paragraph(list, y, effect, Styles.BOLD);
        }
        int y = 0;
        for (DungeonCardsMove move : match.legalMoves()) {
            y = drawMove(list, y, move, arrow(move), view.target(move).equals(Optional.ofNullable(marked)));
        }
        return 1 + Math.max(y, LEAST_MOVE_ROWS);
    }

    /** Draws a move's key and its preview, and returns the row after them. An answer is named too. */
    private int drawMove(TextCanvas list, int y, DungeonCardsMove move, String key, boolean pointedAt) {
        Preview preview = match.preview(move);
        String text = (view.question().isPresent() ? move + ": " : "") + preview.summary();
        list.write(0, y, key, pointedAt ? Styles.reverse(Styles.BOLD) : Styles.BOLD);
        int next = Widgets.paragraph(
                list.region(2, 0, list.width(), list.height()), y, text, Styles.change(preview.effect("hp")));
        list.region(0, y, list.width(), next - y).onClick(move.toString());
        return next;
    }

    private int drawEnd(TextCanvas canvas) {
        boolean won = match.outcome() == Outcome.WON;
        TextStyle style = Styles.result(won);
        Widgets.fill(canvas.region(0, 0, canvas.width(), 1), " ", style);
        Widgets.centre(canvas, 0, won ? "YOU WON" : "GAME OVER", style);
        String story = view.killedBy()
                        .map(id -> "Killed by the "
                                + match.game().findCard(id).map(CardInfo::name).orElse(id))
                        .orElse("Stopped")
                + " on floor " + view.floor() + ", with " + view.gold() + " gold.";
        int y = Widgets.paragraph(canvas, 1, story, Styles.PLAIN);
        Widgets.button(canvas, 0, y, "Enter restarts.", Styles.BOLD, "enter");
        return y + 1;
    }

    private String sentence(DungeonCardsEvent event) {
        boolean plainToSee = event instanceof DungeonCardsEvent.CardDealt
                || event instanceof DungeonCardsEvent.HeroMoved
                || event instanceof DungeonCardsEvent.Clashed;
        return plainToSee || !match.game().isLogged(event) ? "" : match.game().describe(event);
    }

    private static String arrow(DungeonCardsMove move) {
        if (!(move instanceof Direction direction)) {
            return move instanceof DungeonCardsMove.Swap ? "swap" : "choose";
        }
        return switch (direction) {
            case UP -> "↑";
            case DOWN -> "↓";
            case LEFT -> "←";
            case RIGHT -> "→";
        };
    }
}
