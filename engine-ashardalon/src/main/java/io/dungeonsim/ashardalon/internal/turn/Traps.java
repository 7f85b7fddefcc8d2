package io.dungeonsim.ashardalon.internal.turn;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.combat.Experience;
import io.dungeonsim.ashardalon.internal.effects.Rolls;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Roll;

/** Disabling traps and hazards. */
public final class Traps {
    /** A roll by {@code self} to disable the frame's piece. */
    public static final Effect DISABLE = Traps::disable;

    /** A roll by {@code self} to disable the trap whose attack is being answered, if it is one. */
    public static final Effect DISABLE_ATTACKER = (position, frame) -> {
        int trap = frame.rollSlot < 0 ? -1 : position.stack.frame(frame.rollSlot).piece;
        if (trap >= 0
                && position.pieces.card(trap).kind() == CardKind.TRAP
                && position.pieces.card(trap).difficulty() > 0) {
            position.callAs(DISABLE, frame, trap, position.player(frame));
        }
        return Effect.DONE;
    };

    private Traps() {}

    /** Returns the copy of a card that has a marker on a hero's tile. */
    static int under(Position position, int hero, Card card) {
        int piece = card.first();
        while (!Bits.has(position.tokens.tiles(piece), position.figures.tile(hero))) {
            piece++;
        }
        return piece;
    }

    private static int disable(Position position, Frame frame) {
        if (frame.step == 0) {
            int need = position.pieces.card(frame.piece).difficulty() - Stat.DISABLE.of(position, frame, frame.self);
            Rolls.roll(position, frame, Roll.Purpose.DISABLE, frame.self, need);
            return 1;
        }
        if (frame.roll.succeeded() && position.pieces.inPlay(frame.piece)) {
            position.discard(frame.piece);
        }
        if (frame.roll.die() == Dice.FACES) {
            position.call(Experience.OFFER_LEVEL, frame).subject = frame.self;
        }
        return Effect.DONE;
    }
}
