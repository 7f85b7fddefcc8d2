package io.dungeonsim.ashardalon.internal.adventure;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.state.Deck;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.turn.Exploration;
import org.jspecify.annotations.Nullable;

/** Laying out a chamber, and playing its card. */
public final class Chambers {
    private Chambers() {}

    /** Lays tiles of a family on each unexplored edge of an entrance, and on those of the large tile if it comes up. */
    public static void lay(Table table, int entrance, int family) {
        table.board.entrance = 1L << entrance;
        table.board.chamber = 1L << entrance;
        for (long growing = 1L << entrance; growing != 0; ) {
            int from = Bits.first(growing);
            growing = Bits.rest(growing);
            // Left, ahead, right, as seen on entering.
            for (int turn = 1; turn < Squares.SIDES; turn++) {
                int side = (table.board.layout(from).entry() + turn) % Squares.SIDES;
                int piece = Bits.has(table.board.unexplored(from), side) ? table.pieces.draw(family) : -1;
                if (piece >= 0) {
                    long tile = 1L << Exploration.place(table, piece, from * Squares.SIDES + side);
                    table.board.chamber |= tile;
                    growing |= table.pieces.card(piece).large ? tile : 0;
                }
            }
        }
    }

    /** Returns the living monsters that a chamber was filled with. */
    public static long monsters(Table table) {
        long found = 0;
        for (long rest = table.figures.monsters; rest != 0; rest = Bits.rest(rest)) {
            boolean marked = table.pieces.is(table.figures.piece(Bits.first(rest)), Pieces.OF_CHAMBER);
            found |= marked ? Long.lowestOneBit(rest) : 0;
        }
        return found;
    }

    /** Plays a chamber card: the one named, or else the top of the deck. */
    public record Play(@Nullable Card named) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            int piece = named == null ? table.pieces.draw(Deck.CHAMBERS) : named.copies > 0 ? named.first : -1;
            if (piece >= 0 && !table.pieces.inPlay(piece)) {
                table.journal.drawn(piece);
                table.gain(piece, Pieces.NOBODY);
                table.party.chamberCard = piece;
                table.callAs(table.pieces.card(piece).effect, frame, piece, table.turn.active);
            }
            return DONE;
        }
    }
}
