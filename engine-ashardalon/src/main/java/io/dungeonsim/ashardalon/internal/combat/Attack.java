package io.dungeonsim.ashardalon.internal.combat;

import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;
import org.jspecify.annotations.Nullable;

/**
 * An attack on each figure selected, or on those picked.
 *
 * @param by who attacks; null for a trap or an event
 * @param picks how many different targets may be picked; all after the first are optional
 */
public record Attack(Selector targets, Selector.@Nullable Source by, int picks, Strike strike) implements Op {
    private static final int PICKED = 1;
    private static final int STRIKING = 2;

    @Override
    public int run(Table table, Frame frame) {
        if (frame.step == STRIKING) {
            return strikeNext(table, frame);
        }
        if (frame.step == 0) {
            long attacker = by == null ? 0 : by.of(table, frame) & table.figures.onMap;
            frame.subject = attacker == 0 ? -1 : Bits.first(attacker);
            if (by != null && !canAttack(table, frame.subject)) {
                return DONE;
            }
            long found = targets.best(table, frame, table.figures.onMap);
            if (targets.picksOne() && (Bits.rest(found) != 0 || targets.pick == Selector.Pick.MAYBE)) {
                targets.ask(table, frame, found);
                return PICKED;
            }
            frame.remaining = found;
        } else if (frame.chosen() >= 0) {
            frame.remaining |= 1L << frame.chosen();
            if (Long.bitCount(frame.remaining) < picks) {
                table.choice.offerAll(Code.FIGURE, targets.best(table, frame, table.figures.onMap & ~frame.remaining));
                table.choice.offer(Code.SKIP);
                table.ask(frame, Question.TARGET, frame.self);
                return PICKED;
            }
        }
        if (Bits.has(table.figures.monsters, frame.subject)
                && Long.bitCount(frame.remaining & table.figures.party) > 1) {
            Trigger.TARGETED.fire(table, frame, frame.subject, frame.subject);
            return STRIKING;
        }
        return strikeNext(table, frame);
    }

    // A villain that waits to turn over is at 0 hit points, and may still be made to attack.
    private static boolean canAttack(Table table, int figure) {
        return Figures.isHero(figure) ? table.figures.stands(figure) : Bits.has(table.figures.onMap, figure);
    }

    private int strikeNext(Table table, Frame frame) {
        if (frame.remaining == 0 || (by != null && !canAttack(table, frame.subject))) {
            return DONE;
        }
        int target = frame.next();
        for (int i = 0; i < strike.numbers().rolls(); i++) {
            Frame roll = table.call(strike, frame);
            roll.target = target;
            roll.other = frame.subject;
            roll.die = frame.die;
        }
        return frame.remaining == 0 ? DONE : STRIKING;
    }

    @Override
    public boolean possible(Table table, Frame frame) {
        return (targets.all(table, frame) & table.figures.onMap) != 0;
    }
}
