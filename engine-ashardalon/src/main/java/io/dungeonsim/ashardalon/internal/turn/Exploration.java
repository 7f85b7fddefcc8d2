package io.dungeonsim.ashardalon.internal.turn;

import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.adventure.Chambers;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Layout;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.monsters.Spawn;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Deck;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tally;
import org.jspecify.annotations.Nullable;

/** The Exploration Phase, and all other laying of tiles. */
public final class Exploration {
    static final Op PHASE = Exploration::explore;

    private static final int EDGE_CHOSEN = 1;
    private static final int EXPLORED = 2;

    private Exploration() {}

    /** Who lays a tile, which settles whether it brings a monster or an encounter. */
    enum Layer implements Op {
        HERO,
        /** The tile beyond a Long Hallway that a hero laid. */
        HALLWAY,
        CARD,
        /** A card that lays a tile with no monster. */
        QUIET_CARD;

        /** Deals with the frame's tile, which has just been laid. */
        @Override
        public int run(Table table, Frame frame) {
            Card card = table.box.cards[table.board.layout(frame.tile).card()];
            if (frame.step == 0) {
                boolean black =
                        card.triangle == AshardalonView.Triangle.BLACK || card.triangle == AshardalonView.Triangle.RED;
                table.turn.encounterDue |=
                        black && (this == HALLWAY || (this == HERO && table.settings.encounterOnBlackTile()));
                if (card.leadsTo >= 0) {
                    Chambers.lay(table, frame.tile, card.leadsTo);
                }
                Trigger.TILE_LAID.fire(table, frame, table.player(frame), -1);
                return 1;
            }
            if (frame.step == 1) {
                if (card.leadsTo >= 0) {
                    Trigger.CHAMBER_REVEALED.fire(table, frame, table.player(frame), -1);
                } else if (this != QUIET_CARD && !frame.cancelled) {
                    table.call(Spawn.ON_NEW_TILE, frame);
                }
                return card.hallway ? 2 : DONE;
            }
            int far = Squares.opposite(table.board.layout(frame.tile).entry());
            if (Bits.has(table.board.unexplored(frame.tile), far)) {
                int edge = frame.tile * Squares.SIDES + far;
                (this == HERO ? HALLWAY : this).lay(table, frame, table.pieces.draw(Deck.TILES), edge);
            }
            return DONE;
        }

        void lay(Table table, Frame frame, int piece, int edge) {
            if (piece >= 0) {
                int tile = place(table, piece, edge);
                table.call(this, frame).tile = tile;
            }
        }
    }

    /** Joins a tile to an unexplored edge, triangle first, and returns its number. */
    public static int place(Table table, int piece, int edge) {
        int from = edge / Squares.SIDES;
        int side = edge % Squares.SIDES;
        // A tile is drawn as if laid northwards, so the side is also its number of quarter turns.
        Layout layout = table.pieces.card(piece).layouts.get(side);
        int tile = table.board.lay(
                layout, table.board.column(from) + Squares.dx(side), table.board.row(from) + Squares.dy(side));
        table.pieces.play(piece, Pieces.NOBODY);
        table.count(Tally.TILES, 1);
        table.journal.tile(tile);
        if (table.box.adventure.doors() && layout.door() != 0) {
            Doors.close(table, tile, layout.door());
        }
        return tile;
    }

    /** Returns the sides, as bits, that a hero on a square would have to explore. */
    public static int sidesFrom(Table table, int square) {
        int sides = table.board.unexplored(Squares.tile(square));
        for (int side = 0; side < Squares.SIDES && !table.settings.exploreFromTile(); side++) {
            sides &= (Squares.edge(side) & Squares.mask(square)) == 0 ? ~(1 << side) : -1;
        }
        return sides;
    }

    private static int explore(Table table, Frame frame) {
        int hero = frame.self;
        if (frame.step == 0) {
            if (Bits.has(table.party.escaped, hero)) {
                return Op.DONE;
            }
            table.enter(Phase.EXPLORATION);
            if (table.figures.stands(hero) && table.pieces.deck(Deck.TILES).size() > 0) {
                offerEdges(table, hero);
            }
            table.ask(frame, Question.EDGE, hero);
            return EDGE_CHOSEN;
        }
        if (frame.step == EDGE_CHOSEN && frame.chosen() >= 0) {
            table.turn.encounterDue = false;
            Layer.HERO.lay(table, frame, table.pieces.draw(Deck.TILES), frame.chosen());
            return EXPLORED;
        }
        Trigger.EXPLORATION_END.fire(table, frame, hero, -1);
        return Op.DONE;
    }

    private static void offerEdges(Table table, int hero) {
        int own = table.figures.tile(hero);
        int sides = sidesFrom(table, table.figures.square(hero));
        long watched = 0;
        for (int token = 0; token < table.tokens.count(); token++) {
            if (table.tokens.card(token).explores && table.pieces.holds(hero, table.tokens.piece(token))) {
                watched |= Bits.of(Squares.tile(table.tokens.place(token)));
            }
        }
        table.choice.offerEdges(own, Bits.has(watched, own) ? 0 : sides);
        for (long rest = watched; rest != 0; rest = Bits.rest(rest)) {
            table.choice.offerEdges(Bits.first(rest), table.board.unexplored(Bits.first(rest)));
        }
        if (sides == 0) {
            table.choice.offer(Code.SKIP);
        }
    }

    /**
     * Lays a tile at an unexplored edge of one of some tiles.
     *
     * @param named the tile to lay; with none, one is drawn from the deck
     * @param side the only side allowed, or -1
     * @param then an effect that knows the new tile as {@code there}
     */
    public record AddTile(
            Selector at, @Nullable Card named, int deck, boolean bottom, int side, boolean monster, Op then)
            implements Op {
        @Override
        public int run(Table table, Frame frame) {
            if (frame.step == 0) {
                for (long rest = possible(table, frame) ? at.best(table, frame) : 0;
                        rest != 0;
                        rest = Bits.rest(rest)) {
                    int sides = table.board.unexplored(Bits.first(rest));
                    table.choice.offerEdges(Bits.first(rest), side < 0 ? sides : sides & 1 << side);
                }
                table.ask(frame, Question.EDGE, -1);
                return EDGE_CHOSEN;
            }
            if (frame.chosen() >= 0) {
                int drawn = named != null
                        ? spare(table, named)
                        : bottom ? table.pieces.drawBottom(deck) : table.pieces.draw(deck);
                (monster ? Layer.CARD : Layer.QUIET_CARD).lay(table, frame, drawn, frame.chosen());
                table.call(then, frame).tile = table.board.count() - 1;
            }
            return DONE;
        }

        private static int spare(Table table, Card tile) {
            int aside = table.pieces.find(tile, Pieces.OUT);
            return aside >= 0 ? aside : table.pieces.find(tile, Pieces.DECK);
        }

        @Override
        public boolean possible(Table table, Frame frame) {
            boolean supplied = named == null ? table.pieces.deck(deck).size() > 0 : spare(table, named) >= 0;
            return supplied && at.all(table, frame) != 0;
        }
    }
}
