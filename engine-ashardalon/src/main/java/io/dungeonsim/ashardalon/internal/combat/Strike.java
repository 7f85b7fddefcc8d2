package io.dungeonsim.ashardalon.internal.combat;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Flow;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Quantity;
import io.dungeonsim.ashardalon.internal.effects.Rolls;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;

/**
 * One attack roll and all that follows from it. In its frame, {@code target} is attacked by {@code other}, {@code count}
 * is the armor class, {@code amount} the damage, and {@code cancelled} means that a hit was turned into a miss.
 */
public record Strike(Card card, Op.Numbers numbers, Quantity extraBonus, Quantity extraDamage, Op onHit, Op onMiss)
        implements Op {
    private static final int ROLLED = 1;
    private static final int REROLLED = 2;
    private static final int SETTLED = 3;
    private static final int SOFTENED = 4;

    public static boolean hits(Frame strike) {
        return !strike.cancelled && (strike.die == Dice.FACES || Rolls.succeeded(strike));
    }

    /** Returns whether a frame's roll was set by a card, so that it cannot be rolled again. */
    public static boolean isFixed(Frame strike) {
        return strike.op instanceof Strike && strike.remaining != 0;
    }

    @Override
    public int run(Table table, Frame frame) {
        // Each stage goes straight on to the next unless a card may answer it.
        int step = frame.step;
        if (step == 0) {
            if (!Bits.has(table.figures.onMap, frame.target)) {
                return DONE;
            }
            roll(table, frame);
            step = ROLLED;
        }
        if (step == ROLLED && !table.agenda.hasCalled()) {
            if (!hits(frame)) {
                Trigger.WOULD_MISS.fire(table, frame, frame.target, frame.other);
            }
            step = REROLLED;
        }
        if (step == REROLLED && !table.agenda.hasCalled()) {
            if (hits(frame)) {
                Trigger.WOULD_HIT.fire(table, frame, frame.target, frame.other);
            }
            step = SETTLED;
        }
        if (step == SETTLED && !table.agenda.hasCalled()) {
            table.journal.attacked(frame, card, numbers.name(), hits(frame));
            frame.amount = hits(frame) ? frame.amount + damage(table, frame) : numbers.miss();
            if (frame.amount > 0 && table.figures.hp(frame.target) > 0) {
                Trigger.WOULD_DAMAGE.fire(table, frame, frame.target, frame.other);
            }
            step = SOFTENED;
        }
        return table.agenda.hasCalled() ? step : finish(table, frame);
    }

    private void roll(Table table, Frame frame) {
        frame.roll = frame.slot;
        frame.count = Stat.armorClass(table, frame, frame.target, frame.other);
        int bonus = bonus(table, frame, frame.other, frame.target);
        if (frame.die == 0) {
            Rolls.roll(table, frame, Rolls.Purpose.ATTACK, frame.other, frame.count - bonus);
        } else {
            frame.purpose = Rolls.Purpose.ATTACK;
            frame.need = frame.count - bonus;
            frame.remaining = 1;
        }
    }

    /** Returns all that is added to the die. The attacker is -1 for a trap or an event. */
    public int bonus(Table table, Frame frame, int attacker, int target) {
        return numbers.bonus()
                + frame.bonus
                + extraBonus.value(table, frame)
                + (attacker < 0 ? 0 : Stat.ATTACK.of(table, frame, attacker, target));
    }

    private int damage(Table table, Frame frame) {
        int damage = numbers.damage() + extraDamage.value(table, frame);
        if (frame.other >= 0) {
            damage += Stat.DAMAGE.of(table, frame, frame.other, frame.target);
        }
        boolean critical = frame.die == Dice.FACES && Bits.has(table.party.veterans, frame.other);
        return damage + (critical ? table.settings.criticalDamage() : 0);
    }

    private int finish(Table table, Frame frame) {
        Health.damage(table, frame, frame.target, frame.amount, card);
        Op rider = hits(frame) ? onHit : onMiss;
        if (!rider.equals(Flow.NOTHING)) {
            table.call(rider, frame);
        }
        if (!hits(frame)) {
            Trigger.MISSED.fire(table, frame, frame.target, frame.other);
        }
        if (frame.die == Dice.FACES && Figures.isHero(frame.other)) {
            table.call(Experience.OFFER_LEVEL, frame).subject = frame.other;
        }
        return DONE;
    }
}
