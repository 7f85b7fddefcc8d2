package io.dungeonsim.ashardalon.internal.monsters;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Flow;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Place;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Deck;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Table;
import java.util.List;
import java.util.function.Predicate;

/**
 * Brings figures into play: those of a drawn monster card, or of a villain, villager or object. In its frame the subject
 * is the seat that draws and controls the card.
 *
 * @param named the cards of which one that is not in play is taken at random; with none, a monster card is drawn
 * @param wanted what a drawn card should be
 * @param insist whether to draw until a card is wanted; if not, an unwanted card is replaced once
 * @param ofChamber whether the figures count as the chamber's monsters
 */
public record Spawn(Place at, List<Card> named, Predicate<Card> wanted, boolean insist, boolean ofChamber)
        implements Op {
    /** The monster of a new tile, which is the frame's. */
    public static final Spawn ON_NEW_TILE = new Spawn(
            new Place(Place.Landing.SCORCH, Selector.of(Selector.Domain.TILES, (table, frame) -> Bits.of(frame.tile))),
            List.of(),
            card -> true,
            false,
            false);

    private static final int DRAW = 1;
    private static final int DRAWN = 2;
    private static final int LAND = 3;
    private static final int LAND_ANOTHER = 4;

    @Override
    public int run(Table table, Frame frame) {
        return switch (frame.step) {
            case 0 -> begin(table, frame);
            case DRAW -> draw(table, frame);
            case DRAWN -> findSquare(table, frame);
            default -> land(table, frame);
        };
    }

    @Override
    public boolean possible(Table table, Frame frame) {
        return at.exists(table, frame);
    }

    private int begin(Table table, Frame frame) {
        table.party.chamberFilled |= ofChamber;
        if (!at.exists(table, frame) || !table.figures.hasRoom()) {
            return DONE;
        }
        frame.subject = frame.subject < 0 ? table.player(frame) : frame.subject;
        if (named.isEmpty()) {
            Trigger.WOULD_DRAW_MONSTER.fire(table, frame, frame.subject, -1);
            return DRAW;
        }
        List<Card> free = named.stream().filter(card -> spare(table, card) >= 0).toList();
        if (free.isEmpty()) {
            return DONE;
        }
        frame.drawn = spare(table, free.get(free.size() == 1 ? 0 : table.dice.lot(free.size())));
        table.pieces.move(frame.drawn, Pieces.DRAWN);
        table.journal.drawn(frame.drawn);
        return DRAWN;
    }

    private static int spare(Table table, Card card) {
        for (int piece = card.first; piece < card.first + card.copies; piece++) {
            int zone = table.pieces.zone(piece);
            if (zone == Pieces.OUT ? !table.pieces.is(piece, Pieces.DEFEATED) : zone <= Pieces.DISCARDS) {
                return piece;
            }
        }
        return -1;
    }

    private int draw(Table table, Frame frame) {
        frame.drawn = drawFor(table, frame.subject);
        if (frame.drawn >= 0 && !wanted.test(table.pieces.card(frame.drawn))) {
            table.discard(frame.drawn);
            frame.drawn = drawFor(table, frame.subject);
        }
        if (frame.drawn < 0) {
            return DONE;
        }
        Trigger.MONSTER_DRAWN.fire(table, frame, frame.subject, -1);
        return DRAWN;
    }

    /** Draws past the cards that the seat already controls. Returns -1 if no other is left. */
    private int drawFor(Table table, int seat) {
        for (int piece : table.box.deckPieces[Deck.MONSTERS]) {
            int zone = table.pieces.zone(piece);
            if ((zone == Pieces.DECK || zone == Pieces.DISCARDS) && suits(table, piece, seat)) {
                int drawn = table.draw(Deck.MONSTERS);
                while (!suits(table, drawn, seat)) {
                    table.discard(drawn);
                    drawn = table.draw(Deck.MONSTERS);
                }
                return drawn;
            }
        }
        return -1;
    }

    private boolean suits(Table table, int piece, int seat) {
        Card card = table.pieces.card(piece);
        return table.pieces.held(card, seat) < 0 && (!insist || wanted.test(card));
    }

    private int findSquare(Table table, Frame frame) {
        if (frame.cancelled) {
            table.discard(frame.drawn);
            return DONE;
        }
        placedByController(frame, at.find(table, frame, Place.NEWCOMER, table.pieces.card(frame.drawn).size));
        return LAND;
    }

    private static void placedByController(Frame frame, Frame search) {
        search.self = frame.subject;
        search.piece = frame.drawn;
    }

    private int land(Table table, Frame frame) {
        Card card = table.pieces.card(frame.drawn);
        boolean landed = frame.chosen() >= 0 && table.figures.hasRoom();
        if (frame.step == LAND && !landed) {
            table.discard(frame.drawn);
            return DONE;
        }
        if (frame.step == LAND) {
            int controller = card.kind == CardKind.MONSTER ? frame.subject : Pieces.NOBODY;
            if (card.kind == CardKind.MONSTER) {
                table.pieces.enqueue(frame.drawn, controller);
            }
            table.gain(frame.drawn, controller);
            table.pieces.set(frame.drawn, Pieces.OF_CHAMBER, ofChamber && card.isMonster());
        }
        if (landed) {
            int figure = table.figures.add(frame.drawn);
            table.figures.put(figure, frame.chosen());
            table.journal.appeared(figure);
            frame.remaining |= 1L << figure;
        }
        int first = Bits.first(frame.remaining);
        if (landed && Long.bitCount(frame.remaining) < card.figures) {
            placedByController(frame, Place.Landing.BESIDE.find(table, frame, 1L << first, Place.NEWCOMER, card.size));
            return LAND_ANOTHER;
        }
        if (!card.effect.equals(Flow.NOTHING)) {
            table.callAs(card.effect, frame, frame.drawn, first);
        }
        if (card.isMonster()) {
            while (frame.remaining != 0) {
                Trigger.MONSTER_PLACED.fire(table, frame, frame.next(), -1);
            }
            Trigger.MONSTER_ARRIVED.fire(table, frame, first, -1);
        }
        return DONE;
    }

    /** Has each player in turn, from the active one, draw a monster. */
    public record Fill(Spawn each) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            for (int i = 0; i < table.seats(); i++) {
                table.call(each, frame).subject = (table.turn.active + i) % table.seats();
            }
            return DONE;
        }
    }

    /** Takes the subject, a monster, off the map for no reward, and draws another in its place. */
    public record Replace(Spawn ordinary, Spawn ofChamber) implements Op {
        public static Replace create() {
            Place spot = new Place(
                    Place.Landing.SPOT, Selector.of(Selector.Domain.FIGURES, (table, frame) -> Bits.of(frame.target)));
            return new Replace(
                    new Spawn(spot, List.of(), card -> true, false, false),
                    new Spawn(spot, List.of(), card -> true, false, true));
        }

        @Override
        public int run(Table table, Frame frame) {
            int figure = frame.subject;
            if (Bits.has(table.figures.monsters & ~table.figures.villains, figure)) {
                int piece = table.figures.piece(figure);
                table.call(table.pieces.is(piece, Pieces.OF_CHAMBER) ? ofChamber : ordinary, frame).target = figure;
                table.journal.removed(figure);
                table.figures.remove(figure);
                if (table.figures.ofPiece(piece) == 0) {
                    table.discard(piece);
                }
            }
            return DONE;
        }
    }
}
