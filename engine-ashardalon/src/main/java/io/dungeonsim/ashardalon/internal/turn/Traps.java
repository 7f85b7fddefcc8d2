package io.dungeonsim.ashardalon.internal.turn;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.combat.Experience;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Rolls;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;

/** Disabling traps and hazards. */
public final class Traps {
    /** A roll by {@code self} to disable the frame's piece. */
    public static final Op DISABLE = Traps::disable;

    /** A roll by {@code self} to disable the trap whose attack is being answered, if it is one. */
    public static final Op DISABLE_ATTACKER = (table, frame) -> {
        int trap = frame.roll < 0 ? -1 : table.agenda.frame(frame.roll).piece;
        if (trap >= 0 && table.pieces.card(trap).kind == CardKind.TRAP && table.pieces.card(trap).difficulty > 0) {
            table.callAs(DISABLE, frame, trap, table.player(frame));
        }
        return Op.DONE;
    };

    private Traps() {}

    /** Returns the copy of a card that has a marker on a hero's tile. */
    static int under(Table table, int hero, Card card) {
        int piece = card.first;
        while (!Bits.has(table.tokens.tiles(piece), table.figures.tile(hero))) {
            piece++;
        }
        return piece;
    }

    private static int disable(Table table, Frame frame) {
        if (frame.step == 0) {
            int need = table.pieces.card(frame.piece).difficulty - Stat.DISABLE.of(table, frame, frame.self);
            Rolls.roll(table, frame, Rolls.Purpose.DISABLE, frame.self, need);
            return 1;
        }
        if (Rolls.succeeded(frame) && table.pieces.inPlay(frame.piece)) {
            table.discard(frame.piece);
        }
        if (frame.die == Dice.FACES) {
            table.call(Experience.OFFER_LEVEL, frame).subject = frame.self;
        }
        return Op.DONE;
    }
}
