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
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.EventEmitter;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Party;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.view.ChangeReporter;
import io.dungeonsim.ashardalon.internal.view.ViewBuilder;
import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Implements {@link State} over a {@link Position}. */
public final class AshardalonState implements State<AshardalonMove, AshardalonView, AshardalonEvent> {
    private final Position position;
    // It is kept from one move to the next while a listener hears them all.
    private @Nullable ChangeReporter reporter;

    public AshardalonState(CompiledRules rules) {
        position = new Position(rules);
    }

    public Position position() {
        return position;
    }

    @Override
    public void reset(long seed, @Nullable Consumer<? super AshardalonEvent> events) {
        reporter = events != null && position.settings.revision().reportsEveryChange()
                ? ChangeReporter.forNewGame(position).to(events)
                : null;
        position.events.listen(reporter == null ? events : reporter);
        position.clear(seed);
        position.start(Setup.DUNGEON);
        if (reporter != null) {
            reporter.endMove();
        }
    }

    @Override
    public void legalMoves(MoveList moves) {
        position.choice.addTo(moves);
    }

    @Override
    public void apply(int move, @Nullable Consumer<? super AshardalonEvent> events) {
        if (events == null || !position.settings.revision().reportsEveryChange()) {
            reporter = null;
            position.events.listen(events);
            position.answer(move);
            return;
        }
        ChangeReporter changes = reporter == null ? ChangeReporter.fromHere(position) : reporter;
        reporter = changes;
        position.events.listen(changes.to(events));
        position.answer(move);
        changes.endMove();
    }

    @Override
    public boolean isOver() {
        return position.isOver();
    }

    @Override
    public boolean isWon() {
        return position.isOver() && position.won();
    }

    @Override
    public String cause() {
        return position.cause();
    }

    @Override
    public void metrics(int[] values) {
        position.copyMetricsTo(values);
    }

    @Override
    public double progress() {
        return Campaign.progress(position);
    }

    @Override
    public void copyFrom(State<AshardalonMove, AshardalonView, AshardalonEvent> other) {
        position.copyFrom(((AshardalonState) other).position);
        reporter = null;
    }

    @Override
    public void resample(long seed) {
        position.resample(seed);
    }

    @Override
    public AshardalonView view() {
        return new ViewBuilder(position).view();
    }

    @Override
    public int seatCount() {
        return position.seats();
    }

    @Override
    public int seat() {
        return position.choice.isPending() ? position.choice.seat() : position.turn.active();
    }

    @Override
    public AshardalonMove move(int code) {
        EventEmitter names = position.events;
        int argument = MoveCode.argument(code);
        return switch (MoveCode.kind(code)) {
            case BASIC -> AshardalonMove.Basic.values()[argument];
            case USE -> new AshardalonMove.Use(position.rules.cards[argument].id());
            case DISABLE -> new AshardalonMove.Disable(position.rules.cards[argument].id());
            case OPEN -> new AshardalonMove.OpenDoor(names.tilePosition(argument));
            case UNLOCK -> new AshardalonMove.UnlockDoor(names.tilePosition(argument));
            case PICK_UP -> new AshardalonMove.PickUp(names.square(argument));
            case SQUARE -> new AshardalonMove.ChooseSquare(names.square(argument));
            case TILE -> new AshardalonMove.ChooseTile(names.tilePosition(argument));
            case EDGE ->
                new AshardalonMove.ChooseEdge(
                        names.tilePosition(argument / Squares.SIDES), Direction.values()[argument % Squares.SIDES]);
            case FIGURE -> new AshardalonMove.ChooseFigure(names.id(argument));
            case CARD -> new AshardalonMove.ChooseCard(position.rules.cards[argument].id());
            case CURE -> new AshardalonMove.Cure(Condition.values()[argument]);
            case OPTION -> new AshardalonMove.ChooseOption(position.rules.effects.labels.get(argument));
        };
    }

    // This encoding is frozen. It names cards by the hash of their id and squares by place.
    @Override
    public void checksum(Checksum sum) {
        Party party = position.party;
        sum.add(position.turn.phase().name())
                .add(position.turn.active())
                .add(position.turn.actionsUsed())
                .add(position.choice.size());
        sum.add(party.dungeon()).add(party.surges()).add(party.experience()).add(party.kills());
        sum.add(party.dazed()).add(party.poisoned()).add(party.veterans()).add(party.escaped());
        for (int seat = 0; seat < position.seats(); seat++) {
            sum.add(party.savings(seat));
        }
        for (int tile = 0; tile < position.board.count(); tile++) {
            sum.add(position.rules.cards[position.board.layout(tile).card()].idHash())
                    .add(position.board.column(tile))
                    .add(position.board.row(tile));
            sum.add(position.board.door(tile) != 0).add(position.board.lock(tile));
        }
        for (long rest = position.figures.living(); rest != 0; rest = Bits.rest(rest)) {
            int figure = Bits.first(rest);
            sum.add(position.figures.card(figure).idHash())
                    .add(position.figures.hp(figure))
                    .add(Bits.has(position.figures.onMap(), figure));
            sum.add(position.figures.x(figure)).add(position.figures.y(figure));
        }
        for (int token = 0; token < position.tokens.count(); token++) {
            int place = position.tokens.place(token);
            sum.add(position.tokens.card(token).idHash())
                    .add(
                            place < 0
                                    ? "seat " + ~place
                                    : position.events.square(place).toString());
        }
        for (int piece = 0; piece < position.rules.pieces.length; piece++) {
            if (position.pieces.inPlay(piece)) {
                sum.add(position.pieces.card(piece).idHash())
                        .add(position.pieces.holder(piece))
                        .add(position.pieces.is(piece, Pieces.FLIPPED));
            }
        }
        for (int deck = 0; deck < Decks.NAMES.size(); deck++) {
            for (int depth = 0; depth < position.pieces.deck(deck).size(); depth++) {
                sum.add(position.rules.cards[position.pieces.deck(deck).peek(depth)].idHash());
            }
        }
    }

    @Override
    public void census(Consumer<String> pieces) {
        for (int piece = 0; piece < position.rules.pieces.length; piece++) {
            if (position.pieces.zone(piece) != Pieces.DECK) {
                pieces.accept(position.pieces.card(piece).id() + " in zone " + position.pieces.zone(piece));
            }
        }
        for (int deck = 0; deck < position.rules.deckNames.size(); deck++) {
            for (int depth = 0; depth < position.pieces.deck(deck).size(); depth++) {
                pieces.accept(position.rules.cards[position.pieces.deck(deck).peek(depth)].id() + " in "
                        + position.rules.deckNames.get(deck));
            }
        }
    }
}
