package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Roll;
import java.util.List;

/** Rolls the die, and holds the effects that branch on the result. */
public final class Rolls {

    private static final Effect ANNOUNCE_20 = (position, frame) -> {
        Roll roll = position.stack.frame(frame.rollSlot).roll;
        if (roll.die() == Dice.FACES && Figures.isHero(roll.roller())) {
            Trigger.NATURAL_20.fire(position, frame, roll.roller(), -1);
        }
        return Effect.DONE;
    };

    private Rolls() {}

    /** Rolls into a frame. Reactions may change the face, so the frame reads it at its next step. */
    public static void roll(Position position, Frame frame, Roll.Purpose purpose, int roller, int need) {
        roll(position, frame, new Roll(purpose, roller, need, 0, 0, false));
    }

    public static void roll(Position position, Frame frame, Roll unrolled) {
        frame.roll = unrolled;
        frame.rollSlot = frame.slot;
        again(position, frame, frame, true);
    }

    /** Rolls the die of the frame {@code rolling} anew. With {@code announce}, cards can answer the new face. */
    static void again(Position position, Frame caller, Frame rolling, boolean announce) {
        Roll roll = rolling.roll.withDie(position.dice.roll(rolling));
        rolling.roll = roll;
        position.events.rolled(roll);
        if (announce) {
            Frame origin = position.settings.revision().rerollsCanBeRerolled() ? rolling : caller;
            Trigger.DIE_ROLLED.fire(position, caller, origin, roll.roller(), -1);
            if (roll.die() == Dice.FACES || position.stack.hasCalled()) {
                position.call(ANNOUNCE_20, caller);
            }
        }
    }

    /** A roll by {@code self} against a number. */
    public record Check(int need, Effect success, Effect failure) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            if (frame.step == 0) {
                // In a trigger about a hero, such as the end of a fallen hero's phase, that hero rolls.
                boolean aboutHero = frame.originSlot >= 0 && Figures.isHero(frame.target);
                roll(position, frame, Roll.Purpose.SAVE, aboutHero ? frame.target : frame.self, need);
                return 1;
            }
            position.callUnlessEmpty(frame.roll.succeeded() ? success : failure, frame);
            return DONE;
        }
    }

    /** A d20 table, with an effect for each face from 1. */
    public record Lookup(List<Effect> faces) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            if (frame.step == 0) {
                roll(position, frame, Roll.Purpose.TABLE, frame.self, 0);
                return 1;
            }
            position.call(faces.get(frame.roll.die() - 1), frame);
            return DONE;
        }
    }
}
