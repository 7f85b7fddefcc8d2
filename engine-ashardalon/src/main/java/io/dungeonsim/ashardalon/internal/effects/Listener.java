package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Table;
import org.jspecify.annotations.Nullable;

/**
 * One piece's answer to a trigger.
 *
 * @param about the figures that the trigger must be about; with none, any
 * @param optional whether it is a reaction, which its holder may decline and cannot use while down
 */
public record Listener(
        int piece, @Nullable Selector about, Quantity condition, boolean optional, Card.After after, Op effect) {

    /** Returns whether it answers the trigger of a frame, whose piece and {@code self} become its own. */
    boolean applies(Table table, Frame frame) {
        if ((optional || after == Card.After.FLIP) && table.pieces.is(piece, Pieces.FLIPPED)) {
            return false;
        }
        frame.piece = piece;
        frame.self = table.owner(piece);
        boolean held = table.pieces.holder(piece) != Pieces.NOBODY;
        return !(optional && held && !table.figures.stands(frame.self))
                && (about == null || about.has(table, frame, frame.target))
                && condition.holds(table, frame)
                && effect.possible(table, frame);
    }
}
