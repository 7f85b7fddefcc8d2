package io.dungeonsim.ashardalon.internal.monsters;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.effects.Landing;
import io.dungeonsim.ashardalon.internal.effects.Noun;
import io.dungeonsim.ashardalon.internal.effects.Place;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.effects.SquareSearch;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import java.util.List;
import java.util.function.Predicate;

/**
 * Brings figures into play: those of a drawn monster card, or of a villain, villager or object. The frame's subject
 * is the hero who draws and controls the card.
 *
 * @param named the cards to pick from at random, among those not in play; if empty, a monster card is drawn
 * @param wanted what a drawn card should be
 * @param insist whether to draw until a card is wanted; if not, an unwanted card is replaced once
 * @param ofChamber whether the figures count as the chamber's monsters
 */
public record Spawn(Place at, List<Card> named, Predicate<Card> wanted, boolean insist, boolean ofChamber)
        implements Effect {
    /** The monster of a new tile, which is the frame's. */
    public static final Spawn ON_NEW_TILE =
            new Spawn(new Place(Landing.SCORCH, Selector.of(Noun.Kind.THERE)), List.of(), card -> true, false, false);

    private static final int DRAW = 1;
    private static final int DRAWN = 2;
    private static final int LAND = 3;
    private static final int LAND_ANOTHER = 4;

    @Override
    public int run(Position position, Frame frame) {
        do {
            frame.step = step(position, frame);
        } while (position.goesOn(frame));
        return frame.step;
    }

    private int step(Position position, Frame frame) {
        return switch (frame.step) {
            case 0 -> begin(position, frame);
            case DRAW -> draw(position, frame);
            case DRAWN -> findSquare(position, frame);
            default -> land(position, frame);
        };
    }

    @Override
    public boolean possible(Position position, Frame frame) {
        return at.exists(position, frame);
    }

    private int begin(Position position, Frame frame) {
        if (ofChamber) {
            position.party.markChamberFilled();
        }
        if (!at.exists(position, frame) || !position.figures.hasRoom()) {
            return DONE;
        }
        frame.subject = frame.subject < 0 ? position.player(frame) : frame.subject;
        if (named.isEmpty()) {
            Trigger.WOULD_DRAW_MONSTER.fire(position, frame, frame.subject, -1);
            return DRAW;
        }
        List<Card> free =
                named.stream().filter(card -> spare(position, card) >= 0).collect(toUnmodifiableList());
        if (free.isEmpty()) {
            return DONE;
        }
        frame.drawn = spare(position, free.get(free.size() == 1 ? 0 : position.dice.pick(free.size())));
        position.pieces.move(frame.drawn, Pieces.DRAWN);
        position.events.drawn(frame.drawn);
        return DRAWN;
    }

    private static int spare(Position position, Card card) {
        for (int piece = card.first(); piece < card.first() + card.copies(); piece++) {
            int zone = position.pieces.zone(piece);
            if (zone == Pieces.OUT ? !position.pieces.is(piece, Pieces.DEFEATED) : zone <= Pieces.DISCARDS) {
                return piece;
            }
        }
        return -1;
    }

    private int draw(Position position, Frame frame) {
        frame.drawn = drawFor(position, frame.subject);
        if (frame.drawn >= 0 && !wanted.test(position.pieces.card(frame.drawn))) {
            position.discard(frame.drawn);
            frame.drawn = drawFor(position, frame.subject);
        }
        if (frame.drawn < 0) {
            return DONE;
        }
        Trigger.MONSTER_DRAWN.fire(position, frame, frame.subject, -1);
        return DRAWN;
    }

    /** Draws past the cards that the seat already controls. Returns -1 if no other is left. */
    private int drawFor(Position position, int seat) {
        for (int piece : position.rules.deckPieces[Decks.MONSTERS]) {
            int zone = position.pieces.zone(piece);
            if ((zone == Pieces.DECK || zone == Pieces.DISCARDS) && suits(position, piece, seat)) {
                int drawn = position.draw(Decks.MONSTERS);
                while (!suits(position, drawn, seat)) {
                    position.discard(drawn);
                    drawn = position.draw(Decks.MONSTERS);
                }
                return drawn;
            }
        }
        return -1;
    }

    private boolean suits(Position position, int piece, int seat) {
        Card card = position.pieces.card(piece);
        return position.pieces.held(card, seat) < 0 && (!insist || wanted.test(card));
    }

    private int findSquare(Position position, Frame frame) {
        if (frame.cancelled) {
            position.discard(frame.drawn);
            return DONE;
        }
        search(position, frame, at.landing(), at.anchors(position, frame));
        return LAND;
    }

    // The player who controls the card chooses the square.
    private static void search(Position position, Frame frame, Landing landing, long anchors) {
        int size = position.pieces.card(frame.drawn).size();
        Frame search = SquareSearch.forNewFigure(landing, anchors, size).call(position, frame);
        search.self = frame.subject;
        search.piece = frame.drawn;
    }

    private int land(Position position, Frame frame) {
        Card card = position.pieces.card(frame.drawn);
        boolean landed = frame.chosen() >= 0 && position.figures.hasRoom();
        if (frame.step == LAND && !landed) {
            position.discard(frame.drawn);
            return DONE;
        }
        if (frame.step == LAND) {
            int controller = card.kind() == CardKind.MONSTER ? frame.subject : Pieces.NOBODY;
            if (card.kind() == CardKind.MONSTER) {
                position.pieces.enqueue(frame.drawn, controller);
            }
            position.gain(frame.drawn, controller);
            position.pieces.set(frame.drawn, Pieces.OF_CHAMBER, ofChamber && card.isMonster());
        }
        if (landed) {
            int figure = position.figures.add(frame.drawn);
            position.figures.put(figure, frame.chosen());
            position.events.appeared(figure);
            frame.remaining |= 1L << figure;
        }
        int first = Bits.first(frame.remaining);
        if (landed && Long.bitCount(frame.remaining) < card.stats().figures()) {
            search(position, frame, Landing.BESIDE, 1L << first);
            return LAND_ANOTHER;
        }
        if (!Effect.NOTHING.equals(position.abilities(card).effect())) {
            position.callAs(position.abilities(card).effect(), frame, frame.drawn, first);
        }
        if (card.isMonster()) {
            while (frame.remaining != 0) {
                Trigger.MONSTER_PLACED.fire(position, frame, frame.next(), -1);
            }
            Trigger.MONSTER_ARRIVED.fire(position, frame, first, -1);
        }
        return DONE;
    }

    /** Has each player in turn, from the active one, draw a monster. */
    public record Fill(Spawn each) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            for (int i = 0; i < position.seats(); i++) {
                position.call(each, frame).subject = (position.turn.active() + i) % position.seats();
            }
            return DONE;
        }
    }

    /** Takes the subject, a monster, off the map for no reward, and draws another in its place. */
    public record Replace(Spawn ordinary, Spawn ofChamber) implements Effect {
        public static Replace create() {
            Place spot = new Place(Landing.SPOT, Selector.of(Noun.Kind.TARGET));
            return new Replace(
                    new Spawn(spot, List.of(), card -> true, false, false),
                    new Spawn(spot, List.of(), card -> true, false, true));
        }

        @Override
        public int run(Position position, Frame frame) {
            int figure = frame.subject;
            if (Bits.has(position.figures.monsters() & ~position.figures.villains(), figure)) {
                int piece = position.figures.piece(figure);
                position.call(position.pieces.is(piece, Pieces.OF_CHAMBER) ? ofChamber : ordinary, frame).target =
                        figure;
                position.events.removed(figure);
                position.figures.remove(figure);
                if (position.figures.ofPiece(piece) == 0) {
                    position.discard(piece);
                }
            }
            return DONE;
        }
    }
}
