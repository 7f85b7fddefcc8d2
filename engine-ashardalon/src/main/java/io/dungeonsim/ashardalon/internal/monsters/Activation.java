package io.dungeonsim.ashardalon.internal.monsters;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Position;

/** Runs the tactics of a set of figures, one after another. */
public enum Activation implements Effect {
    INSTANCE;

    private static final int NEXT = 0;
    private static final int ANNOUNCED = 1;

    public static void of(Position position, Frame caller, long figures) {
        if (figures != 0) {
            position.call(INSTANCE, caller).remaining = figures;
        }
    }

    @Override
    public int run(Position position, Frame frame) {
        if (frame.step == NEXT) {
            frame.remaining &= position.figures.onMap();
            if (frame.remaining == 0) {
                return DONE;
            }
            frame.subject = frame.next();
            frame.cancelled = false;
            position.events.activated(frame.subject);
            if (Bits.has(position.figures.monsters(), frame.subject)) {
                Trigger.MONSTER_ACTIVATING.fire(position, frame, frame.subject, -1);
            }
            if (position.stack.hasCalled()) {
                return ANNOUNCED;
            }
        }
        int figure = frame.subject;
        if (!frame.cancelled && Bits.has(position.figures.onMap(), figure)) {
            if (position.figures.hp(figure) == 0
                    && position.figures.card(figure).hasSecondSide()) {
                Card secondSide = position.rules.card(
                        position.figures.card(figure).stats().secondSide());
                position.events.transformed(figure, secondSide);
                position.figures.turnTo(figure, secondSide);
            }
            Effect tactics = position.abilities(position.figures.card(figure)).tactics();
            if (frame.remaining == 0) {
                frame.become(tactics);
                frame.piece = position.figures.piece(figure);
                frame.self = figure;
                return tactics.run(position, frame);
            }
            position.callAs(tactics, frame, position.figures.piece(figure), figure);
        }
        return frame.remaining == 0 ? DONE : NEXT;
    }
}
