package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;
import java.util.List;

/** The die, and the effects that branch on it. */
public final class Rolls {
    /** Why the die is rolled. */
    public enum Purpose {
        ATTACK,
        DISABLE,
        UNLOCK,
        POISON,
        SAVE,
        TABLE,
        VILLAGER
    }

    private static final Op NATURAL = (table, frame) -> {
        Frame roll = table.agenda.frame(frame.roll);
        if (roll.die == Dice.FACES && Figures.isHero(roll.roller)) {
            Trigger.NATURAL_20.fire(table, frame, roll.roller, -1);
        }
        return Op.DONE;
    };

    private Rolls() {}

    /** Rolls into a frame. Reactions may change the face, so the frame reads it at its next step. */
    public static void roll(Table table, Frame frame, Purpose purpose, int roller, int need) {
        frame.purpose = purpose;
        frame.roller = roller;
        frame.need = need;
        frame.roll = frame.slot;
        again(table, frame, frame, true);
    }

    /** Rolls a frame's die anew, for a caller that answers one of its triggers. */
    static void again(Table table, Frame caller, Frame roll, boolean announce) {
        roll.die = table.dice.roll();
        table.journal.rolled(roll);
        if (announce) {
            Frame origin = table.settings.revision().rerollsCanBeRerolled() ? roll : caller;
            Trigger.DIE_ROLLED.fire(table, caller, origin, roll.roller, -1);
            if (roll.die == Dice.FACES || table.agenda.hasCalled()) {
                table.call(NATURAL, caller);
            }
        }
    }

    public static boolean succeeded(Frame roll) {
        return roll.die >= roll.need;
    }

    /** A roll by {@code self} against a number. */
    public record Check(int need, Op success, Op failure) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            if (frame.step == 0) {
                // In a trigger about a hero, such as the end of a fallen hero's phase, that hero rolls.
                boolean aboutHero = frame.origin >= 0 && Figures.isHero(frame.target);
                roll(table, frame, Purpose.SAVE, aboutHero ? frame.target : frame.self, need);
                return 1;
            }
            table.call(succeeded(frame) ? success : failure, frame);
            return DONE;
        }
    }

    /** A d20 table, with an effect for each face from 1. */
    public record Lookup(List<Op> faces) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            if (frame.step == 0) {
                roll(table, frame, Purpose.TABLE, frame.self, 0);
                return 1;
            }
            table.call(faces.get(frame.die - 1), frame);
            return DONE;
        }
    }

    /** Turns over one of several face-down things, of which one is the prize. No die is rolled. */
    public record Lot(Quantity oneIn, Op prize, Op blank) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            frame.op = table.dice.lot(Math.max(1, oneIn.value(table, frame))) == 0 ? prize : blank;
            return 0;
        }
    }
}
