package io.dungeonsim.ashardalon.internal.combat;

import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Roll;
import org.jspecify.annotations.Nullable;

/**
 * An attack on each figure selected, or on those picked.
 *
 * @param by who attacks; null for a trap or an event
 * @param picks how many different targets may be picked; all after the first are optional
 */
public record Attack(Selector targets, @Nullable Selector by, int picks, AttackRoll attackRoll) implements Effect {
    private static final int PICKED = 1;
    private static final int ROLLING = 2;

    @Override
    public int run(Position position, Frame frame) {
        if (frame.step == ROLLING) {
            return rollNext(position, frame);
        }
        if (frame.step == 0) {
            long attacker = by == null ? 0 : by.all(position, frame) & position.figures.onMap();
            frame.subject = attacker == 0 ? -1 : Bits.first(attacker);
            if (by != null && !canAttack(position, frame.subject)) {
                return DONE;
            }
            long found = targets.best(position, frame, position.figures.onMap());
            if (targets.picksOne() && (Bits.rest(found) != 0 || targets.pick == Selector.Pick.MAYBE)) {
                targets.ask(position, frame, found);
                return PICKED;
            }
            frame.remaining = found;
        } else if (frame.chosen() >= 0) {
            frame.remaining |= 1L << frame.chosen();
            if (Long.bitCount(frame.remaining) < picks) {
                position.choice.offerAll(
                        MoveCode.FIGURE, targets.best(position, frame, position.figures.onMap() & ~frame.remaining));
                position.choice.offer(MoveCode.SKIP);
                position.ask(frame, Question.TARGET, frame.self);
                return PICKED;
            }
        }
        if (Bits.has(position.figures.monsters(), frame.subject)
                && Long.bitCount(frame.remaining & position.figures.party()) > 1) {
            Trigger.TARGETED.fire(position, frame, frame.subject, frame.subject);
            return ROLLING;
        }
        return rollNext(position, frame);
    }

    // A villain that waits to turn over is at 0 hit points, and may still be made to attack.
    private static boolean canAttack(Position position, int figure) {
        return Figures.isHero(figure) ? position.figures.stands(figure) : Bits.has(position.figures.onMap(), figure);
    }

    private int rollNext(Position position, Frame frame) {
        if (frame.remaining == 0 || (by != null && !canAttack(position, frame.subject))) {
            return DONE;
        }
        int target = frame.next();
        if (frame.remaining == 0 && attackRoll.numbers().rolls() == 1) {
            Roll roll = frame.roll;
            frame.target = target;
            frame.other = frame.subject;
            frame.become(attackRoll);
            frame.roll = roll;
            return attackRoll.run(position, frame);
        }
        for (int i = 0; i < attackRoll.numbers().rolls(); i++) {
            Frame called = position.call(attackRoll, frame);
            called.target = target;
            called.other = frame.subject;
            called.roll = frame.roll;
        }
        return frame.remaining == 0 ? DONE : ROLLING;
    }

    @Override
    public boolean possible(Position position, Frame frame) {
        return targets.any(position, frame, position.figures.onMap());
    }
}
