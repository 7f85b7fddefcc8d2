package io.dungeonsim.ashardalon.internal.monsters;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;

/** Has figures follow their tactics, one after another. They are the frame's {@code remaining}. */
public enum Activation implements Op {
    INSTANCE;

    private static final int NEXT = 0;
    private static final int ANNOUNCED = 1;

    public static void of(Table table, Frame caller, long figures) {
        if (figures != 0) {
            table.call(INSTANCE, caller).remaining = figures;
        }
    }

    @Override
    public int run(Table table, Frame frame) {
        if (frame.step == NEXT) {
            frame.remaining &= table.figures.onMap;
            if (frame.remaining == 0) {
                return DONE;
            }
            frame.subject = frame.next();
            frame.cancelled = false;
            table.journal.activated(frame.subject);
            if (Bits.has(table.figures.monsters, frame.subject)) {
                Trigger.MONSTER_ACTIVATING.fire(table, frame, frame.subject, -1);
            }
            if (table.agenda.hasCalled()) {
                return ANNOUNCED;
            }
        }
        int figure = frame.subject;
        if (!frame.cancelled && Bits.has(table.figures.onMap, figure)) {
            Card secondSide = table.figures.card(figure).secondSide;
            if (secondSide != null && table.figures.hp(figure) == 0) {
                table.journal.transformed(figure, secondSide);
                table.figures.turnTo(figure, secondSide);
            }
            table.callAs(table.figures.card(figure).tactics, frame, table.figures.piece(figure), figure);
        }
        return frame.remaining == 0 ? DONE : NEXT;
    }
}
