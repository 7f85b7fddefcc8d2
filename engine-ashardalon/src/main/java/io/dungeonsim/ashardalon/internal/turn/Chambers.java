package io.dungeonsim.ashardalon.internal.turn;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Position;
import org.jspecify.annotations.Nullable;

/** Laying out a chamber, and playing its card. */
public final class Chambers {
    private Chambers() {}

    /** Lays tiles of a family on each unexplored edge of an entrance, and on those of the large tile if it comes up. */
    public static void lay(Position position, int entrance, int family) {
        position.board.beginChamber(entrance);
        for (long growing = 1L << entrance; growing != 0; ) {
            int from = Bits.first(growing);
            growing = Bits.rest(growing);
            // Left, ahead, right, as seen on entering.
            for (int turn = 1; turn < Squares.SIDES; turn++) {
                int side = (position.board.layout(from).entry() + turn) % Squares.SIDES;
                int piece = Bits.has(position.board.unexplored(from), side) ? position.pieces.draw(family) : -1;
                if (piece >= 0) {
                    long tile = 1L << Exploration.place(position, piece, from * Squares.SIDES + side);
                    position.board.extendChamber(tile);
                    growing |= position.pieces.card(piece).tile().large() ? tile : 0;
                }
            }
        }
    }

    /** Plays a chamber card: the one named, or else the top of the deck. */
    public record Play(@Nullable Card named) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            int piece = named == null ? position.pieces.draw(Decks.CHAMBERS) : named.copies() > 0 ? named.first() : -1;
            if (piece >= 0 && !position.pieces.inPlay(piece)) {
                position.events.drawn(piece);
                position.party.playChamberCard(piece);
                position.callAs(
                        position.abilities(position.pieces.card(piece)).effect(), frame, piece, position.turn.active());
            }
            return DONE;
        }
    }
}
