package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * One piece's standing change to a number.
 *
 * @param item whether it is an item bonus to attack or defence, of which only the best counts
 * @param about the figures whose number it changes
 * @param against the opponents that it applies to; with none, any
 */
public record Modifier(
        int piece,
        int amount,
        boolean item,
        Selector about,
        @Nullable Selector against,
        Quantity condition) {

    /** Returns how many times it applies: once for each token that the figure bears, or else once. */
    int times(Table table, Frame frame) {
        frame.piece = piece;
        frame.self = table.owner(piece);
        CardKind kind = table.pieces.card(piece).kind;
        boolean applies = (kind != CardKind.TREASURE || table.figures.hp(frame.self) > 0)
                && about.has(table, frame, frame.target)
                && (against == null || against.has(table, frame, frame.other))
                && condition.holds(table, frame);
        if (applies && kind == CardKind.TOKEN) {
            return Math.max(1, table.tokens.countAt(piece, Tokens.onHero(frame.target)));
        }
        return applies ? 1 : 0;
    }
}
