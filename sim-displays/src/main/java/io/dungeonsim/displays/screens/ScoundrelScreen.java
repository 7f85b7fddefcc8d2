package io.dungeonsim.displays.screens;

import io.dungeonsim.display.Screen;
import io.dungeonsim.display.TextCanvas;
import io.dungeonsim.display.TextStyle;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.CardFace;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The screen for a room of Scoundrel: the cards with each move's damage, the weapon, and the defeated monsters. */
final class ScoundrelScreen implements Screen<ScoundrelMove> {
    private static final ScoundrelMove FLEE = new ScoundrelMove.Flee();
    private static final int MOST_HP_BLOCKS = 20;
    private static final int MOST_WRITTEN_LINES = 5;
    private static final int ROOMY_HEIGHT = 27;

    private final Match<ScoundrelMove, ScoundrelView, ScoundrelEvent> match;
    private final List<List<ScoundrelEvent>> events;
    private final ScoundrelView view;

    /** The legal moves of each card in the room, then fleeing if it is allowed. While a question is open, a card has none. */
    private final List<List<ScoundrelMove>> columns = new ArrayList<>();

    /** The moves that are listed under the room: the answers to a question, or else those of the pack's cards. */
    private final List<ScoundrelMove> listed;

    private int column;
    private int row;

    ScoundrelScreen(Match<ScoundrelMove, ScoundrelView, ScoundrelEvent> match, List<List<ScoundrelEvent>> events) {
        this.match = match;
        this.events = events;
        view = match.view();
        for (Card card : view.room()) {
            columns.add(Stream.<ScoundrelMove>of(
                            new ScoundrelMove.Equip(card),
                            new ScoundrelMove.Drink(card),
                            new ScoundrelMove.Fight(card),
                            new ScoundrelMove.Barehand(card),
                            new ScoundrelMove.Use(card))
                    .filter(match.legalMoves()::contains)
                    .toList());
        }
        if (match.legalMoves().contains(FLEE)) {
            columns.add(List.of(FLEE));
        }
        listed = match.legalMoves().stream()
                .filter(move -> columns.stream().noneMatch(moves -> moves.contains(move)))
                .toList();
        listed.forEach(move -> columns.add(List.of(move)));
        column = view.question().isPresent() ? columns.size() - listed.size() : 0;
    }

    @Override
    public boolean press(String key, Host<ScoundrelMove> host) {
        if (match.isOver()) {
            return false;
        }
        int digit = MoveKeys.digitIndex(key);
        switch (key) {
            case "left", "back-tab", "right", "tab" -> {
                int step = key.equals("left") || key.equals("back-tab") ? -1 : 1;
                do {
                    column = Math.floorMod(column + step, columns.size());
                } while (columns.get(column).isEmpty());
                row = 0;
            }
            case "up", "down" -> row = (row + 1) % columns.get(column).size();
            case "enter", "space" -> host.choose(chosen());
            case "f" -> attempt(FLEE, host);
            case "b" -> {
                if (column < view.room().size()) {
                    attempt(new ScoundrelMove.Barehand(view.room().get(column)), host);
                }
            }
            default -> {
                if (digit >= 0 && digit < firstListedDigit()) {
                    host.choose(columns.get(digit).get(digit == column ? row : 0));
                    return true;
                }
                if (digit >= 0 && digit - firstListedDigit() < listed.size()) {
                    host.choose(listed.get(digit - firstListedDigit()));
                    return true;
                }
                return MoveKeys.chooseNamed(match.legalMoves(), key, host);
            }
        }
        return true;
    }

    @Override
    public void pointAt(ScoundrelMove move) {
        for (int i = columns.size() - 1; i >= 0; i--) {
            if (columns.get(i).contains(move)) {
                column = i;
                row = columns.get(i).indexOf(move);
            }
        }
    }

    @Override
    public void draw(TextCanvas whole) {
        TextCanvas canvas = Widgets.middle(whole, Math.min(whole.width() - 2, 100), 32);
        drawHeader(canvas);
        int cardHeight = canvas.height() >= ROOMY_HEIGHT ? 9 : 7;
        int y = 2;
        drawRoom(canvas.region(0, y, canvas.width(), cardHeight + 3), cardHeight);
        y += cardHeight + 3;
        y += drawWritten(canvas.region(0, y, canvas.width(), MOST_WRITTEN_LINES));
        drawChoice(canvas.region(0, y, canvas.width(), 1));
        y += canvas.height() >= ROOMY_HEIGHT ? 2 : 1;
        int half = canvas.width() / 2;
        drawWeapon(canvas.region(0, y, half - 1, 4));
        TextCanvas defeated = canvas.region(half + 1, y, canvas.width() - half - 1, 4);
        ScoundrelCardFaces.pile(
                Widgets.section(defeated, "Defeated: " + view.defeated().size()), view.defeated());
        y += 4;
        Widgets.log(
                Widgets.section(canvas.region(0, y, canvas.width(), canvas.height() - y - 1), "Log"),
                events,
                event -> ScoundrelCardFaces.withSymbols(match.game().describe(event)));
        Widgets.centre(
                canvas,
                canvas.height() - 1,
                "♠ ♣ hurt, ♦ blocks, ♥ heals. Empty the deck alive.  ←→ Enter, or a number",
                Styles.FAINT);
    }

    private int firstListedDigit() {
        return view.question().isPresent() ? 0 : view.room().size();
    }

    /** Draws the question or the chosen card's text, the listed moves, the counters and the pack. Returns the lines used. */
    private int drawWritten(TextCanvas canvas) {
        int y = 0;
        if (view.roomFaces().stream().anyMatch(face -> !face.text().isEmpty())
                || view.question().isPresent()) {
            String cardText =
                    column < view.room().size() ? view.roomFaces().get(column).text() : "";
            String text = view.question()
                    .map(question -> question.name() + " asks: " + question.prompt())
                    .orElse(cardText);
            // The lines are kept for a card without text too, so that nothing jumps as the cursor moves.
            Widgets.paragraph(canvas.region(0, 0, canvas.width(), 2), 0, text, Styles.CYAN);
            y += 2;
        }
        if (!listed.isEmpty()) {
            drawListed(canvas.region(0, y++, canvas.width(), 1));
        }
        List<String> held = new ArrayList<>();
        view.counters().forEach((name, value) -> held.add(Words.fromId(name) + " " + value));
        for (CardFace face : view.pack()) {
            held.add("Kept " + (ScoundrelCardFaces.name(face.card()) + " " + face.name()).strip() + " (" + face.value()
                    + ")");
        }
        if (!held.isEmpty()) {
            canvas.write(0, y++, Words.fit(String.join("   ", held), canvas.width()), Styles.ORANGE);
        }
        return y;
    }

    private void drawListed(TextCanvas line) {
        int chosen = column - (columns.size() - listed.size());
        int x = 0;
        for (int i = Math.max(0, chosen - 3); i < listed.size(); i++) {
            int digit = firstListedDigit() + i + 1;
            String move = listed.get(i).toString();
            String label = (digit <= 9 ? "[" + digit + "] " : "") + ScoundrelCardFaces.withSymbols(move);
            TextCanvas button = line.region(x, 0, label.length(), 1);
            button.write(0, 0, label, i == chosen ? Styles.reverse(Styles.BOLD) : Styles.BOLD);
            button.onClick(move);
            x += label.length() + 2;
        }
    }

    private ScoundrelMove chosen() {
        return columns.get(column).get(row);
    }

    private void attempt(ScoundrelMove move, Host<ScoundrelMove> host) {
        if (match.legalMoves().contains(move)) {
            host.choose(move);
        } else {
            host.say(
                    Words.capital(match.game().whyIllegal(view, move.toString()).orElse("that is not allowed")) + ".");
        }
    }

    private void drawHeader(TextCanvas canvas) {
        int x = canvas.write(0, 0, "SCOUNDREL   HP ", Styles.BOLD);
        TextStyle health = Styles.health(view.hp(), view.maxHp());
        x = Widgets.bar(canvas, x, 0, Math.min(view.maxHp(), MOST_HP_BLOCKS), view.hp(), view.maxHp(), health);
        canvas.write(x + 1, 0, view.hp() + "/" + view.maxHp(), Styles.BOLD);
        Widgets.right(
                canvas,
                0,
                (view.dungeons() > 1 ? "Dungeon " + view.dungeon() + "/" + view.dungeons() + "   " : "") + "Deck "
                        + view.deckSize(),
                Styles.BOLD);
        String task = ": play " + Words.count(view.cardsToPlay(), "card")
                + (view.potionsLeft() == 0 ? ", and no more potions heal" : "");
        Widgets.section(
                Widgets.below(canvas, 1),
                "Room " + view.roomNumber() + (match.isOver() || view.question().isPresent() ? "" : task));
    }

    private void drawRoom(TextCanvas canvas, int cardHeight) {
        int slots = Math.max(view.room().size(), match.game().rules().integer("room.size")) + 1;
        int pitch = Math.min(cardHeight + 9, canvas.width() / slots);
        int cardWidth = Math.min(cardHeight + 6, pitch - 1);
        int left = (canvas.width() - slots * pitch + pitch - cardWidth) / 2;
        for (int i = 0; i < view.room().size(); i++) {
            TextCanvas place = canvas.region(left + i * pitch, 0, cardWidth, canvas.height());
            TextCanvas card = place.region(0, 0, cardWidth, cardHeight);
            boolean here = i == column && !match.isOver();
            ScoundrelCardFaces.face(card, view.roomFaces().get(i), here);
            if (!match.isOver() && view.question().isEmpty()) {
                card.onClick(Integer.toString(i + 1));
                Widgets.centre(place, cardHeight, "[" + (i + 1) + "]", here ? Styles.BOLD : Styles.FAINT);
            }
            for (int j = 0; j < columns.get(i).size(); j++) {
                drawMove(
                        place.region(0, cardHeight + 1 + j, cardWidth, 1),
                        columns.get(i).get(j),
                        here && j == row);
            }
        }
        TextCanvas deck = canvas.region(left + (slots - 1) * pitch, 0, cardWidth, canvas.height());
        ScoundrelCardFaces.back(deck.region(0, 0, cardWidth, cardHeight), view.deckSize());
        if (match.legalMoves().contains(FLEE)) {
            boolean here = column == view.room().size();
            Widgets.centre(deck, cardHeight, "[f]", here ? Styles.BOLD : Styles.FAINT);
            TextCanvas button = deck.region(0, cardHeight + 1, cardWidth, 1);
            TextStyle style = here ? Styles.reverse(Styles.CYAN) : Styles.CYAN;
            Widgets.fill(button, " ", style);
            Widgets.centre(button, 0, "Run away", style);
            Widgets.below(deck, cardHeight).onClick("f");
        }
    }

    private void drawMove(TextCanvas line, ScoundrelMove move, boolean here) {
        int hp = match.preview(move).effect("hp");
        String verb = move instanceof ScoundrelMove.Barehand
                ? "fists"
                : move.toString().split(" ", 2)[0];
        TextStyle style = move instanceof ScoundrelMove.Equip ? Styles.ORANGE : Styles.change(hp);
        String effect = move instanceof ScoundrelMove.Equip || (move instanceof ScoundrelMove.Use && hp == 0)
                ? ""
                : Words.signed(hp);
        if (match.preview(move).effect("fatal") != 0) {
            verb = "FATAL";
            style = Styles.bold(style);
        }
        String text = (verb + " " + effect).strip();
        style = here ? Styles.reverse(style) : style;
        Widgets.fill(line, " ", style);
        Widgets.centre(line, 0, effect.isEmpty() || text.length() + 3 > line.width() ? text : text + " HP", style);
        line.onClick(move.toString());
    }

    private void drawChoice(TextCanvas line) {
        if (match.isOver()) {
            boolean won = match.outcome() == Outcome.WON;
            String verdict = won
                    ? "YOU CLEARED THE DUNGEON"
                    : view.hp() <= 0 ? "YOU DIED" : match.outcome() == Outcome.LOST ? "YOU LOST" : "OUT OF MOVES";
            TextStyle style = Styles.result(won);
            Widgets.centre(line, 0, "  " + verdict + ". Score " + view.score() + "  ", style);
            return;
        }
        int hp = match.preview(chosen()).effect("hp");
        String hpChange = hp == 0 ? "" : " (HP " + view.hp() + " → " + (view.hp() + hp) + ")";
        String text = Words.capital(chosen() + ": " + match.preview(chosen()).summary()) + hpChange;
        Widgets.centre(line, 0, ScoundrelCardFaces.withSymbols(text), Styles.BOLD);
    }

    private void drawWeapon(TextCanvas canvas) {
        if (view.weapon().isEmpty()) {
            Widgets.section(canvas, "Weapon: none").write(1, 1, "Monsters deal their full value.", Styles.FAINT);
            return;
        }
        int limit = view.weaponLimit();
        String reach = limit >= view.freshLimit()
                ? "kills any monster"
                : limit < (view.freshLimit() == Card.HIGHEST_VALUE ? 1 : 2) ? "worn out" : "kills up to " + limit;
        CardFace held = view.weaponFace().orElseThrow();
        String value = held.value() == held.card().value() ? "" : " of " + held.value();
        TextCanvas slot =
                Widgets.section(canvas, (held.name().isEmpty() ? "Weapon" : held.name()) + value + ": " + reach);
        ScoundrelCardFaces.pile(slot, List.of(view.weapon().get()));
        int x = ScoundrelCardFaces.SMALL_WIDTH + 1;
        if (!view.weaponKills().isEmpty()) {
            x = slot.write(x, 1, "killed ", Styles.FAINT);
            ScoundrelCardFaces.pile(slot.region(x, 0, slot.width(), slot.height()), view.weaponKills());
        }
    }
}
