package io.dungeonsim.ashardalon.internal.view;

import io.dungeonsim.ashardalon.AshardalonEvent;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.Pile;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.EventEmitter;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * Passes events on to a listener, and adds those named {@code Changed}. It finds them by keeping a number for each thing
 * that it has reported, so no effect has to know what it changes in passing, such as the armor class that an item gives.
 */
public final class ChangeReporter implements Consumer<AshardalonEvent> {
    private static final long UNREPORTED = Long.MIN_VALUE;
    private static final long MIX = 0x9e3779b97f4a7c15L;

    private final Position position;
    private final long[] tiles = new long[Board.MAX_TILES];
    private final long[] stats = new long[Figures.MAX];
    private final long[] controllers = new long[Figures.MAX];
    private final long[] actions = new long[CompiledRules.SEATS];
    private final long[] piles;
    private final long[] pilesNow;
    private List<AshardalonView.Goal> goals = List.of();
    private Consumer<? super AshardalonEvent> listener = event -> {};

    private ChangeReporter(Position position) {
        this.position = position;
        piles = new long[Piles.FIRST_DISCARDS + position.rules.deckNames.size()];
        pilesNow = new long[piles.length];
        Arrays.fill(piles, Piles.FIRST_DISCARDS, piles.length, UNREPORTED);
        Arrays.fill(stats, UNREPORTED);
        Arrays.fill(tiles, UNREPORTED);
    }

    /** Returns a reporter for a listener that knows nothing yet. */
    public static ChangeReporter forNewGame(Position position) {
        return new ChangeReporter(position);
    }

    /** Returns a reporter for a listener that knows the position as it is now. */
    public static ChangeReporter fromHere(Position position) {
        ChangeReporter reporter = new ChangeReporter(position);
        reporter.endMove();
        return reporter;
    }

    public ChangeReporter to(Consumer<? super AshardalonEvent> newListener) {
        listener = newListener;
        return this;
    }

    @Override
    public void accept(AshardalonEvent event) {
        listener.accept(event);
        if (event instanceof AshardalonEvent.DungeonStarted) {
            Arrays.fill(tiles, UNREPORTED);
        } else if (event instanceof AshardalonEvent.TileLaid || event instanceof AshardalonEvent.DoorChanged) {
            reportTiles();
        } else if (event instanceof AshardalonEvent.FigureAppeared appeared
                && !appeared.figure().isHero()) {
            stats[appeared.figure().number()] = UNREPORTED;
            controllers[appeared.figure().number()] = UNREPORTED;
        }
    }

    /** Reports what has changed since the last move ended. */
    public void endMove() {
        reportTiles();
        reportFigures();
        reportPiles();
        List<AshardalonView.Goal> goalsNow = ViewBuilder.goals(position);
        if (!goalsNow.equals(goals)) {
            goals = goalsNow;
            listener.accept(new AshardalonEvent.GoalsChanged(goals));
        }
    }

    private static boolean update(long[] reported, int index, long now) {
        boolean changed = reported[index] != now;
        reported[index] = now;
        return changed;
    }

    private static long mix(long sum, long value) {
        return Long.rotateLeft((sum + value + 1) * MIX, Integer.SIZE);
    }

    private void reportTiles() {
        Board board = position.board;
        for (int tile = 0; tile < board.count(); tile++) {
            long looks = (long) board.door(tile) << Squares.SIDES | board.unexplored(tile);
            for (int side = 0; side < Squares.SIDES; side++) {
                looks = looks * 2 + (board.linked(tile, side) < 0 ? 0 : 1);
            }
            looks = looks * 4 + (board.lock(tile) == 0 ? 0 : 2) + (Bits.has(board.chamber(), tile) ? 1 : 0);
            if (update(tiles, tile, looks)) {
                listener.accept(new AshardalonEvent.TileChanged(ViewBuilder.tile(position, tile)));
            }
        }
    }

    private void reportFigures() {
        EventEmitter names = position.events;
        for (long rest = position.figures.party() | position.figures.onMap(); rest != 0; rest = Bits.rest(rest)) {
            int figure = Bits.first(rest);
            boolean hero = Figures.isHero(figure);
            int maxHp = position.maxHp(figure);
            int armorClass = Stat.armorClass(position, position.probe(figure), figure, -1);
            int speed = hero ? Stat.speed(position, position.probe(figure), figure) : 0;
            int surge = hero ? Stat.surgeValue(position, figure) : 0;
            if (update(stats, figure, mix(mix(mix(mix(0, maxHp), armorClass), speed), surge))) {
                listener.accept(new AshardalonEvent.StatsChanged(names.id(figure), maxHp, armorClass, speed, surge));
            }
            if (!hero) {
                reportController(figure);
            } else if (update(actions, figure, ViewBuilder.actionsLeft(position, figure))) {
                listener.accept(new AshardalonEvent.ActionsChanged(names.id(figure), (int) actions[figure]));
            }
        }
    }

    private void reportController(int figure) {
        int piece = position.figures.piece(figure);
        int holder = position.pieces.holder(piece);
        boolean ofChamber = position.pieces.is(piece, Pieces.OF_CHAMBER);
        if (update(controllers, figure, holder * 2L + (ofChamber ? 1 : 0))) {
            listener.accept(new AshardalonEvent.ControllerChanged(
                    position.events.id(figure), position.events.optionalId(holder), ofChamber));
        }
    }

    private void reportPiles() {
        Pieces pieces = position.pieces;
        Arrays.fill(pilesNow, 0);
        for (int deck = 0; deck < position.rules.deckNames.size(); deck++) {
            pilesNow[Piles.FIRST_DISCARDS + deck] = mix(0, pieces.deck(deck).size());
        }
        for (int piece = 0; piece < position.rules.pieces.length; piece++) {
            if (pieces.zone(piece) >= Pieces.DISCARDS) {
                count(Piles.of(pieces, piece), piece);
            }
        }
        for (int i = 0; i < pieces.queued(); i++) {
            count(Piles.number(Pile.CONTROLLED, pieces.holder(pieces.queue(i))), pieces.queue(i));
        }
        ViewBuilder view = null;
        for (int pile = 0; pile < piles.length; pile++) {
            if (update(piles, pile, pilesNow[pile])) {
                view = view == null ? new ViewBuilder(position) : view;
                listener.accept(
                        pile < Piles.FIRST_DISCARDS
                                ? pileChanged(view, pile)
                                : new AshardalonEvent.DeckChanged(view.deck(pile - Piles.FIRST_DISCARDS)));
            }
        }
    }

    private void count(int pile, int piece) {
        if (pile != Piles.NONE) {
            int flipped = position.pieces.is(piece, Pieces.FLIPPED) ? 1 : 0;
            pilesNow[pile] = mix(pilesNow[pile], position.pieces.card(piece).index() * 2L + flipped);
        }
    }

    private AshardalonEvent pileChanged(ViewBuilder view, int pile) {
        List<String> cards = new ArrayList<>();
        List<String> flipped = new ArrayList<>();
        for (AshardalonView.Card card : view.pile(Piles.pile(pile), Piles.seat(pile))) {
            cards.add(card.id());
            if (!card.faceUp()) {
                flipped.add(card.id());
            }
        }
        return new AshardalonEvent.PileChanged(
                Piles.pile(pile), position.events.optionalId(Piles.seat(pile)), cards, flipped);
    }
}
