package io.dungeonsim.ashardalon.internal.turn;

import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.board.TileLayout;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.effects.Doors;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.monsters.Spawn;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.GameMetric;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import org.jspecify.annotations.Nullable;

/** The Exploration Phase, and all other laying of tiles. */
public final class Exploration {
    static final Effect PHASE = Exploration::explore;

    private static final int EDGE_CHOSEN = 1;
    private static final int EXPLORED = 2;

    private Exploration() {}

    /** Who lays a tile, which settles whether it brings a monster or an encounter. */
    enum LaidBy implements Effect {
        HERO,
        /** The tile beyond a Long Hallway that a hero laid. */
        HALLWAY,
        CARD,
        /** A card that lays a tile with no monster. */
        CARD_WITHOUT_MONSTER;

        /** Deals with the frame's tile, which has just been laid. */
        @Override
        public int run(Position position, Frame frame) {
            Card card = position.rules.cards[position.board.layout(frame.tile).card()];
            if (frame.step == 0) {
                boolean black = card.tile().triangle() == AshardalonView.Triangle.BLACK
                        || card.tile().triangle() == AshardalonView.Triangle.RED;
                if (black && (this == HALLWAY || (this == HERO && position.settings.encounterOnBlackTile()))) {
                    position.turn.setEncounterDue(true);
                }
                if (card.tile().leadsTo() >= 0) {
                    Chambers.lay(position, frame.tile, card.tile().leadsTo());
                }
                Trigger.TILE_LAID.fire(position, frame, position.player(frame), -1);
                return 1;
            }
            if (frame.step == 1) {
                if (card.tile().leadsTo() >= 0) {
                    Trigger.CHAMBER_REVEALED.fire(position, frame, position.player(frame), -1);
                } else if (this != CARD_WITHOUT_MONSTER && !frame.cancelled) {
                    position.call(Spawn.ON_NEW_TILE, frame);
                }
                return card.tile().hallway() ? 2 : DONE;
            }
            int far = Squares.opposite(position.board.layout(frame.tile).entry());
            if (Bits.has(position.board.unexplored(frame.tile), far)) {
                int edge = frame.tile * Squares.SIDES + far;
                (this == HERO ? HALLWAY : this).lay(position, frame, position.pieces.draw(Decks.TILES), edge);
            }
            return DONE;
        }

        void lay(Position position, Frame frame, int piece, int edge) {
            if (piece >= 0) {
                int tile = place(position, piece, edge);
                position.call(this, frame).tile = tile;
            }
        }
    }

    /** Joins a tile to an unexplored edge, triangle first, and returns its number. */
    public static int place(Position position, int piece, int edge) {
        int from = edge / Squares.SIDES;
        int side = edge % Squares.SIDES;
        // A tile is drawn as if laid northwards, so the side is also its number of quarter turns.
        TileLayout layout = position.pieces.card(piece).tile().layouts().get(side);
        int tile = position.board.lay(
                layout, position.board.column(from) + Squares.dx(side), position.board.row(from) + Squares.dy(side));
        position.pieces.play(piece, Pieces.NOBODY);
        position.count(GameMetric.TILES, 1);
        position.events.tile(tile);
        if (position.rules.adventure.doors() && layout.door() != 0) {
            Doors.close(position, tile, layout.door());
        }
        return tile;
    }

    /** Returns the sides, as bits, that a hero on a square would have to explore. */
    public static int sidesFrom(Position position, int square) {
        int sides = position.board.unexplored(Squares.tile(square));
        for (int side = 0; side < Squares.SIDES && !position.settings.exploreFromTile(); side++) {
            sides &= (Squares.edge(side) & Squares.mask(square)) == 0 ? ~(1 << side) : -1;
        }
        return sides;
    }

    private static int explore(Position position, Frame frame) {
        int hero = frame.self;
        if (frame.step == 0) {
            if (Bits.has(position.party.escaped(), hero)) {
                return Effect.DONE;
            }
            position.enter(Phase.EXPLORATION);
            if (position.figures.stands(hero)
                    && position.pieces.deck(Decks.TILES).size() > 0) {
                offerEdges(position, hero);
            }
            position.ask(frame, Question.EDGE, hero);
            frame.step = EDGE_CHOSEN;
            if (!position.goesOn(frame)) {
                return EDGE_CHOSEN;
            }
        }
        if (frame.step == EDGE_CHOSEN && frame.chosen() >= 0) {
            position.turn.setEncounterDue(false);
            LaidBy.HERO.lay(position, frame, position.pieces.draw(Decks.TILES), frame.chosen());
            return EXPLORED;
        }
        Trigger.EXPLORATION_END.fire(position, frame, hero, -1);
        return Effect.DONE;
    }

    private static void offerEdges(Position position, int hero) {
        int own = position.figures.tile(hero);
        int sides = sidesFrom(position, position.figures.square(hero));
        long watched = 0;
        for (int token = 0; token < position.tokens.count(); token++) {
            if (position.tokens.card(token).token().explores()
                    && position.pieces.holds(hero, position.tokens.piece(token))) {
                watched |= Bits.of(Squares.tile(position.tokens.place(token)));
            }
        }
        position.choice.offerEdges(own, Bits.has(watched, own) ? 0 : sides);
        for (long rest = watched; rest != 0; rest = Bits.rest(rest)) {
            position.choice.offerEdges(Bits.first(rest), position.board.unexplored(Bits.first(rest)));
        }
        if (sides == 0) {
            position.choice.offer(MoveCode.SKIP);
        }
    }

    /**
     * Lays a tile at an unexplored edge of one of the tiles {@code at}.
     *
     * @param named the tile to lay; with none, one is drawn from the deck
     * @param side the only side allowed, or -1
     * @param then an effect that knows the new tile as {@code there}
     */
    public record AddTile(
            Selector at, @Nullable Card named, int deck, boolean bottom, int side, boolean monster, Effect then)
            implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            if (frame.step == 0) {
                for (long rest = possible(position, frame) ? at.best(position, frame) : 0;
                        rest != 0;
                        rest = Bits.rest(rest)) {
                    int sides = position.board.unexplored(Bits.first(rest));
                    position.choice.offerEdges(Bits.first(rest), side < 0 ? sides : sides & 1 << side);
                }
                position.ask(frame, Question.EDGE, -1);
                return EDGE_CHOSEN;
            }
            if (frame.chosen() >= 0) {
                int drawn = named != null
                        ? spare(position, named)
                        : bottom ? position.pieces.drawBottom(deck) : position.pieces.draw(deck);
                (monster ? LaidBy.CARD : LaidBy.CARD_WITHOUT_MONSTER).lay(position, frame, drawn, frame.chosen());
                position.call(then, frame).tile = position.board.count() - 1;
            }
            return DONE;
        }

        private static int spare(Position position, Card tile) {
            int aside = position.pieces.find(tile, Pieces.OUT);
            return aside >= 0 ? aside : position.pieces.find(tile, Pieces.DECK);
        }

        @Override
        public boolean possible(Position position, Frame frame) {
            boolean supplied = named == null ? position.pieces.deck(deck).size() > 0 : spare(position, named) >= 0;
            return supplied && at.all(position, frame) != 0;
        }
    }
}
