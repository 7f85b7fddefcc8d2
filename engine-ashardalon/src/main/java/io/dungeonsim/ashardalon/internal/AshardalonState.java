package io.dungeonsim.ashardalon.internal;

import io.dungeonsim.ashardalon.AshardalonEvent;
import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.Condition;
import io.dungeonsim.ashardalon.Direction;
import io.dungeonsim.ashardalon.internal.adventure.Campaign;
import io.dungeonsim.ashardalon.internal.adventure.Setup;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.content.Box;
import io.dungeonsim.ashardalon.internal.state.Choice;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Deck;
import io.dungeonsim.ashardalon.internal.state.Journal;
import io.dungeonsim.ashardalon.internal.state.Party;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.view.Viewer;
import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The game contract over a {@link Table}. */
public final class AshardalonState implements State<AshardalonMove, AshardalonView, AshardalonEvent> {
    private final Table table;

    public AshardalonState(Box box) {
        table = new Table(box);
    }

    public Table table() {
        return table;
    }

    @Override
    public void reset(long seed, @Nullable Consumer<? super AshardalonEvent> events) {
        table.journal.listen(events);
        table.clear(seed);
        table.start(Setup.DUNGEON);
    }

    @Override
    public void legalMoves(MoveList moves) {
        Choice choice = table.choice;
        for (int i = 0; i < choice.size(); i++) {
            moves.add(choice.option(i));
        }
    }

    @Override
    public void apply(int move, @Nullable Consumer<? super AshardalonEvent> events) {
        table.journal.listen(events);
        table.answer(move);
    }

    @Override
    public boolean isOver() {
        return table.isOver();
    }

    @Override
    public boolean isWon() {
        return table.isOver() && table.won;
    }

    @Override
    public String cause() {
        return table.cause;
    }

    @Override
    public void metrics(int[] values) {
        System.arraycopy(table.tally, 0, values, 0, table.tally.length);
    }

    @Override
    public double progress() {
        return Campaign.progress(table);
    }

    @Override
    public void copyFrom(State<AshardalonMove, AshardalonView, AshardalonEvent> other) {
        table.copyFrom(((AshardalonState) other).table);
    }

    @Override
    public void resample(long seed) {
        table.resample(seed);
    }

    @Override
    public AshardalonView view() {
        return new Viewer(table).view();
    }

    @Override
    public int seat() {
        return table.choice.pending ? table.choice.seat : table.turn.active;
    }

    @Override
    public AshardalonMove move(int code) {
        Journal names = table.journal;
        int argument = Code.argument(code);
        return switch (Code.kind(code)) {
            case BASIC -> AshardalonMove.Basic.values()[argument];
            case USE -> new AshardalonMove.Use(table.box.cards[argument].id);
            case DISABLE -> new AshardalonMove.Disable(table.box.cards[argument].id);
            case OPEN -> new AshardalonMove.OpenDoor(names.position(argument));
            case UNLOCK -> new AshardalonMove.UnlockDoor(names.position(argument));
            case PICK_UP -> new AshardalonMove.PickUp(names.square(argument));
            case SQUARE -> new AshardalonMove.ChooseSquare(names.square(argument));
            case TILE -> new AshardalonMove.ChooseTile(names.position(argument));
            case EDGE ->
                new AshardalonMove.ChooseEdge(
                        names.position(argument / Squares.SIDES), Direction.values()[argument % Squares.SIDES]);
            case FIGURE -> new AshardalonMove.ChooseFigure(names.id(argument));
            case CARD -> new AshardalonMove.ChooseCard(table.box.cards[argument].id);
            case CURE -> new AshardalonMove.Cure(Condition.values()[argument]);
            case OPTION -> new AshardalonMove.ChooseOption(table.box.labels.get(argument));
        };
    }

    // This encoding is frozen. It names cards by the hash of their id and squares by place.
    @Override
    public void checksum(Checksum sum) {
        Party party = table.party;
        sum.add(table.turn.phase.name())
                .add(table.turn.active)
                .add(table.turn.actionsUsed)
                .add(table.choice.size());
        sum.add(party.dungeon).add(party.surges).add(party.experience).add(party.kills);
        sum.add(party.dazed).add(party.poisoned).add(party.veterans).add(party.escaped);
        for (int seat = 0; seat < table.seats(); seat++) {
            sum.add(party.savings[seat]);
        }
        for (int tile = 0; tile < table.board.count(); tile++) {
            sum.add(table.box.cards[table.board.layout(tile).card()].stream)
                    .add(table.board.column(tile))
                    .add(table.board.row(tile));
            sum.add(table.board.door(tile) != 0).add(table.board.lock(tile));
        }
        for (long rest = table.figures.living(); rest != 0; rest = Bits.rest(rest)) {
            int figure = Bits.first(rest);
            sum.add(table.figures.card(figure).stream)
                    .add(table.figures.hp(figure))
                    .add(Bits.has(table.figures.onMap, figure));
            sum.add(table.figures.x(figure)).add(table.figures.y(figure));
        }
        for (int token = 0; token < table.tokens.count(); token++) {
            int place = table.tokens.place(token);
            sum.add(table.tokens.card(token).stream)
                    .add(
                            place < 0
                                    ? "seat " + ~place
                                    : table.journal.square(place).toString());
        }
        for (int piece = 0; piece < table.box.pieces.length; piece++) {
            if (table.pieces.inPlay(piece)) {
                sum.add(table.pieces.card(piece).stream)
                        .add(table.pieces.holder(piece))
                        .add(table.pieces.is(piece, Pieces.FLIPPED));
            }
        }
        for (int deck = 0; deck < Deck.NAMES.size(); deck++) {
            for (int depth = 0; depth < table.pieces.deck(deck).size(); depth++) {
                sum.add(table.box.cards[table.pieces.deck(deck).peek(depth)].stream);
            }
        }
    }

    @Override
    public void census(Consumer<String> pieces) {
        for (int piece = 0; piece < table.box.pieces.length; piece++) {
            if (table.pieces.zone(piece) != Pieces.DECK) {
                pieces.accept(table.pieces.card(piece).id + " in zone " + table.pieces.zone(piece));
            }
        }
        for (int deck = 0; deck < table.box.deckNames.size(); deck++) {
            for (int depth = 0; depth < table.pieces.deck(deck).size(); depth++) {
                pieces.accept(table.box.cards[table.pieces.deck(deck).peek(depth)].id + " in "
                        + table.box.deckNames.get(deck));
            }
        }
    }
}
